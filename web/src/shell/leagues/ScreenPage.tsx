import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "../../shared/Page";
import { Problem } from "../../ui/Form";
import { PagePending } from "../Lazy";
import { LocalOnly } from "../LinkCard";
import { useStayAwake } from "../play/stayAwake";
import { qrPath } from "./paths";
import { progressOf, roleWorth } from "./progress";
import { Standings } from "./Standings";
import { TableCard } from "./TableCard";
import { type OpenLeague, useLeague } from "./useLeague";
import "./league.css";
import "./screen.css";

const POLL_MS = 2000;
const PAGE_MS = 8000;
const PAGE_OVERLAP = 0.85;

/** What does not fit is shown a page at a time, unless the keyboard's focus is on it. */
function Paged({ title, children }: { title: string; children: ComponentChildren }) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const box = ref.current;
      if (!box || box === document.activeElement) return;
      const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
      box.scrollTo({ top: atEnd ? 0 : box.scrollTop + box.clientHeight * PAGE_OVERLAP });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section ref={ref} class="screen-paged stack" tabIndex={0} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Screen({ league, game, problem }: OpenLeague & { problem?: string }) {
  useTitle(league.name);
  useStayAwake(true);
  const round = league.rounds.at(-1);
  const inviting = !league.locked && !league.finished;
  const invitation = inviting && (
    <div class="screen-invitation">
      <img src={qrPath(league)} alt="QR code of the league’s link" />
      <p>
        <span class="eyebrow">Scan to enter</span>
        <span class="screen-link">{league.link.replace(/^https?:\/\/|#.*/g, "")}</span>
      </p>
    </div>
  );
  return (
    <main class="screen">
      <header>
        <div class="page-heading">
          <p class="eyebrow">League · {game.title}</p>
          <h1>
            <a href={`/l/${league.code}`}>{league.name}</a>
          </h1>
          <p class="league-progress">{progressOf(league)}</p>
          <Problem>{problem}</Problem>
        </div>
        {round && invitation}
      </header>
      {round ? (
        <Paged title={`Round ${round.number}`}>
          {game.roles.length > 0 && <p class="soft">{roleWorth(round, game.roles)}</p>}
          <ul class="league-tables plain-list">
            {round.tables.map((table) => (
              <TableCard key={table.code} table={table} game={game} live />
            ))}
          </ul>
        </Paged>
      ) : (
        <div class="screen-welcome stack">
          {invitation}
          {inviting && league.link_is_local && <LocalOnly />}
        </div>
      )}
      <Paged title={round ? "Standings" : "Entrants"}>
        {round ? (
          <Standings league={league} />
        ) : (
          <ul class="screen-entrants row plain-list">
            {league.standings.map(({ player, label }) => (
              <li key={player} class="panel" dir="auto">
                {label}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </main>
  );
}

/** `/l/CODE/screen`, for a projector. It never leaves for a table, whoever is signed in. */
export default function ScreenPage({ code }: { code: string }) {
  const loaded = useLeague(code, () => POLL_MS);
  if (!loaded.value) return <PagePending of={loaded} />;
  return <Screen {...loaded.value} problem={loaded.error?.message} />;
}

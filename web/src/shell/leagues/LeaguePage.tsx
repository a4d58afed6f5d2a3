import { useEffect, useState } from "preact/hooks";
import type { League, LeagueStanding, LeagueTable, OwnLeagueTable } from "../../generated/api";
import { Page } from "../../shared/Page";
import { LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Form";
import { Tabs, tabPanel } from "../../ui/Tabs";
import { useMedia } from "../../ui/useMedia";
import { PagePending } from "../Lazy";
import { PushSwitch } from "../push/PushSwitch";
import { HowItWorks, Invitation } from "./About";
import { EntrantDialog } from "./EntrantDialog";
import { Organising } from "./Organising";
import { organises, progressOf, stillPlaying } from "./progress";
import { Rounds } from "./Rounds";
import { RulingDialog } from "./RulingDialog";
import { Standings } from "./Standings";
import { type OpenLeague, useLeague } from "./useLeague";
import { usePulse } from "./usePulse";
import { YourPart } from "./YourPart";
import "./league.css";

const TABS = [
  { id: "standings", label: "Standings" },
  { id: "tables", label: "Tables" },
];

/** The pulse tells of results and entries at once. Only the organiser follows each move. */
function pollMs(league: League): number {
  return organises(league) ? 3000 : 30_000;
}

function Contents({
  table,
  problem,
  ...opened
}: OpenLeague & { table: OwnLeagueTable | null; problem?: string }) {
  const { league, game } = opened;
  const organising = organises(league);
  const wide = useMedia("(min-width: 900px)");
  const [tab, setTab] = useState(
    organising && stillPlaying(league).length ? "tables" : "standings",
  );
  const [picked, pick] = useState<LeagueStanding | null>(null);
  const [ruled, rule] = useState<LeagueTable | null>(null);
  const begun = league.rounds.length > 0;
  const inviting = !league.locked && !league.finished;
  const inviteFirst = organising && !begun;
  const yourPart = !league.finished && <YourPart {...opened} table={table} />;
  const playing = league.your_status !== null;
  const standings = <Standings league={league} onPick={organising ? pick : undefined} />;
  const rounds = <Rounds {...opened} onPick={rule} />;
  const tools = (
    <LinkButton kind="quiet" href="/leagues">
      My leagues
    </LinkButton>
  );

  return (
    <Page wide class="league" title={league.name} eyebrow={`League · ${game.title}`} tools={tools}>
      <p class="league-progress" role="status">
        {progressOf(league)}
      </p>
      <div class="league-columns">
        <div class="stack">
          {organising && <Organising {...opened} onOpened={() => setTab("tables")} />}
          {(playing || !organising) && yourPart}
          {inviting && inviteFirst && <Invitation {...opened} />}
          {begun && wide && rounds}
        </div>
        <div class="stack">
          {begun && !wide ? (
            <>
              <Tabs label="The league" tabs={TABS} current={tab} onChange={setTab} />
              <div class="stack" {...tabPanel(tab)}>
                {tab === "tables" ? rounds : standings}
              </div>
            </>
          ) : (
            <section class="panel stack">
              <h2>{begun ? "Standings" : "Entrants"}</h2>
              {standings}
            </section>
          )}
          {organising && !playing && yourPart}
          {league.your_status === "in" && !league.finished && (
            <section class="panel stack" aria-label="Notifications">
              <PushSwitch />
            </section>
          )}
          {inviting && !inviteFirst && <Invitation {...opened} />}
          <HowItWorks {...opened} />
        </div>
      </div>
      {problem && (
        <div class="league-offline panel">
          <Problem>{problem}</Problem>
        </div>
      )}
      {ruled && <RulingDialog {...opened} table={ruled} onClose={() => rule(null)} />}
      {picked && <EntrantDialog {...opened} entrant={picked} onClose={() => pick(null)} />}
    </Page>
  );
}

function LeagueAt({ code }: { code: string }) {
  const loaded = useLeague(code, pollMs);
  const pulse = usePulse(code);
  const shown = loaded.value?.league.revision;
  useEffect(() => {
    if (pulse && shown && (pulse.revision !== shown || loaded.error)) loaded.retry();
  }, [pulse]);
  if (!loaded.value) return <PagePending of={loaded} />;
  return (
    <Contents {...loaded.value} table={pulse?.table ?? null} problem={loaded.error?.message} />
  );
}

/** `/l/CODE`, for entrants, the organiser and anyone who looks on. */
export default function LeaguePage({ code }: { code: string }) {
  return <LeagueAt key={code} code={code} />;
}

/** Where a Beat my deal link leads. */

import { useLocation, useRoute } from "preact-iso";
import type { Deal, State } from "../../generated/api";
import { request } from "../../shared/api";
import { Page } from "../../shared/Page";
import { useTask } from "../../shared/useTask";
import { counted, listed } from "../../shared/wording";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Form";
import { useLoaded } from "../../ui/useLoaded";
import { findGame, type Game, levelName } from "../catalogue";
import { rulesInForce } from "../houseRules";
import { chosenName, ensurePlayer } from "../identity";
import { PagePending } from "../Lazy";
import { NameForm } from "../NameForm";
import { NotFound } from "../NotFound";
import { DealBoard } from "./DealBoard";

function Challenge({ deal }: { deal: Deal }) {
  const first = deal.board.find(({ original }) => original);
  if (!first || first.you) return null;
  const name = <bdi>{first.name}</bdi>;
  return (
    <p class="deal-challenge">
      {first.turns === null ? (
        <>{name} did not solve this one. Can you?</>
      ) : (
        <>
          {name} solved it in {counted(first.turns, "turn")}. Can you do better?
        </>
      )}
    </p>
  );
}

function Terms({ deal, game }: { deal: Deal; game: Game }) {
  const bots = [...new Set(deal.bots)].map((level) =>
    counted(deal.bots.filter((one) => one === level).length, `${levelName(level)} bot`),
  );
  const rules = rulesInForce(game, deal.options).map(({ title }) => title);
  const role = game.roles[deal.seat];
  return (
    <p>
      You get the very same deal, against {listed(bots)}. {role && `You are the ${role}. `}
      {deal.against_people && "Bots take the seats that people had. "}
      {rules.length > 0 && `House rules: ${listed(rules)}. `}
      It is a repeat, so it is not rated.
    </p>
  );
}

function Start({ deal }: { deal: Deal }) {
  const { route } = useLocation();
  const { run, problem } = useTask();
  const unfinished = deal.board.some(({ you, result }) => you && result === "unfinished");

  async function start() {
    await ensurePlayer();
    const { code } = await request<State>("POST", "/api/tables", {
      game: deal.game,
      deal_of: deal.code,
    });
    route(`/t/${code}`);
  }

  if (!chosenName() && !deal.met) return <NameForm submit="Deal me in" onNamed={start} />;
  return (
    <>
      {deal.table && (
        <LinkButton kind="primary" href={`/t/${deal.table}`}>
          {unfinished ? "Go on with your game" : "See your game"}
        </LinkButton>
      )}
      <Button kind={deal.table ? undefined : "primary"} onClick={() => run(start)}>
        {deal.met ? "Play it again" : "Deal me in"}
      </Button>
      <Problem>{problem}</Problem>
      {deal.met && <p class="soft small">Only your first game with this deal counts.</p>}
    </>
  );
}

export default function DealPage() {
  const { code = "" } = useRoute().params;
  const path = `/api/deals/${encodeURIComponent(code)}`;
  const loaded = useLoaded(() => request<Deal>("GET", path), code);
  const deal = loaded.value;
  if (!deal) return <PagePending of={loaded} />;
  const game = findGame(deal.game);
  if (!game) return <NotFound />;
  return (
    <Page title="Beat my deal" eyebrow={game.title}>
      <div class="paper stack">
        <Challenge deal={deal} />
        <Terms deal={deal} game={game} />
        <Start deal={deal} />
      </div>
      <section class="panel stack">
        <h2>Who solved it</h2>
        <DealBoard deal={deal} />
      </section>
      <LinkButton kind="quiet" href={`/rules/${game.id}`}>
        Read the rules
      </LinkButton>
    </Page>
  );
}

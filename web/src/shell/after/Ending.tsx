import Chart from "~icons/lucide/chart-line";
import Eye from "~icons/lucide/eye";
import Cap from "~icons/lucide/graduation-cap";
import Film from "~icons/lucide/history";
import House from "~icons/lucide/house";
import { Page } from "../../shared/Page";
import { listed } from "../../shared/wording";
import { useTableContext } from "../../table/context";
import { Button, LinkButton } from "../../ui/Button";
import { BeatMyDeal, RepeatBoard } from "../deals/BeatMyDeal";
import { me } from "../identity";
import { AfterLeagueGame } from "../leagues/AtLeagueTable";
import type { OpenTable } from "../live/openTable";
import { ChatButton } from "../play/ChatButton";
import { OfflineNotice } from "../play/Notices";
import { ForYourRecord } from "../record/ForYourRecord";
import { Score } from "../Score";
import { NextGame } from "../slow/NextGame";
import { FairDeal } from "./FairDeal";
import { Rematch } from "./Rematch";
import { comingsAndGoings, outcome, programsAt } from "./result";
import "./ending.css";

export function Ending({ onLook, ...opened }: OpenTable & { onLook(): void }) {
  const { table } = useTableContext();
  const { game, module, connection } = opened;
  const { state } = opened.snapshot;
  const here = `/t/${state.code}`;
  const coached = state.seats.filter((seat) => seat.coached).map(({ label }) => label);
  const programs = programsAt(state);
  const eyebrow = (
    <>
      <span class="stamp">Case closed</span> {game.title}
      {state.repeat && " · Repeat"}
    </>
  );

  return (
    <Page
      wide
      class="ending"
      title={outcome(state)}
      eyebrow={eyebrow}
      tools={
        <>
          {state.last_move !== null && <NextGame code={state.code} />}
          <ChatButton {...opened} />
        </>
      }
    >
      <OfflineNotice connection={connection} />
      <div class="ending-columns">
        <div class="ending-next stack">
          <div class="ending-people" role="status">
            {programs && <p>{programs}</p>}
            {comingsAndGoings(state, me.value?.id).map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
          </div>
          {state.league ? <AfterLeagueGame place={state.league} /> : <Rematch {...opened} />}
          <div class="tiles ending-look-back">
            {game.review && (
              <LinkButton icon={Chart} href={`${here}/review`}>
                Review
              </LinkButton>
            )}
            <LinkButton icon={Film} href={`${here}/replay`}>
              Replay
            </LinkButton>
            {game.deals && state.seat !== null && <BeatMyDeal state={state} />}
          </div>
        </div>
        <div class="ending-record stack">
          <ForYourRecord state={state} game={game} />
        </div>
        <div class="ending-story stack">
          {state.repeat?.deal && <RepeatBoard code={state.repeat.deal} table={state.code} />}
          <module.Ending table={table} />
          {coached.length > 0 && (
            <p class="soft">
              <Cap /> {listed(coached)} had hints from the coach.
              {state.options.rated === true && " In the ratings, that counts as last place."}
            </p>
          )}
        </div>
        <div class="ending-extras stack">
          {state.options.tutorial === true && module.guide && (
            <LinkButton kind="primary" href={`/guide/${game.id}`}>
              Read next: {module.guide.title}
            </LinkButton>
          )}
          {state.score && !state.league && <Score score={state.score} seats={state.seats} />}
          <FairDeal state={state} />
          <div class="tiles">
            <Button icon={Eye} onClick={onLook}>
              Look at the table
            </Button>
            <LinkButton icon={House} href="/">
              Home
            </LinkButton>
          </div>
        </div>
      </div>
    </Page>
  );
}

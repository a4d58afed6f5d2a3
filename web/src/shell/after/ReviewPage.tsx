import { useSignal } from "@preact/signals";
import { useLocation } from "preact-iso";
import Back from "~icons/lucide/arrow-left";
import type { Replay } from "../../generated/api";
import { Page } from "../../shared/Page";
import { shortNames } from "../../shared/shortNames";
import { TableContext } from "../../table/context";
import { useSource } from "../../table/source";
import { LinkButton } from "../../ui/Button";
import { Failed, Waiting } from "../../ui/States";
import { useLoaded } from "../../ui/useLoaded";
import { Finished, type FinishedGame, seatIn, tableAt } from "./Finished";
import { type Judged, ReviewSummary } from "./ReviewSummary";
import "./review.css";

function SeatReview({ state, game, module, seat }: FinishedGame & { seat: number }) {
  const notes = useSignal({});
  const source = useSource();
  const load = () =>
    Promise.all([
      source.fetch<Replay>("/replay?as=all"),
      source.fetch<Judged>(`/review?seat=${seat}`),
    ]);
  const { value, error, retry } = useLoaded(load, null);
  if (!game.review) return <Failed message="This game has no review." />;
  if (error) return <Failed message={error.message} retry={retry} />;
  if (!value) return <Waiting>Going over the evidence…</Waiting>;

  const [replay, review] = value;
  const table = tableAt(state, replay, -1, null);
  const linkTo = (seq: number) => `${source.page}/replay?as=${seat}&at=${seq}&review=${seat}`;
  return (
    <TableContext.Provider value={{ table, game: module, notes }}>
      <ReviewSummary review={review} linkTo={linkTo} />
      {module.Review && (
        <module.Review table={table} seat={seat} own={seat === state.seat} review={review} />
      )}
    </TableContext.Provider>
  );
}

function Reviewed(finished: FinishedGame) {
  const { state, game } = finished;
  const { query, route } = useLocation();
  const seat = seatIn(state, query.seat) ?? state.seat ?? 0;
  const here = useSource().page;
  const short = shortNames(state.seats.map(({ label }) => label));
  const back = (
    <LinkButton kind="quiet" icon={Back} href={here}>
      Result
    </LinkButton>
  );

  return (
    <Page
      wide
      class="review"
      title={seat === state.seat ? "Your review" : `${short[seat]}’s review`}
      eyebrow={state.seats[seat]?.coached ? `${game.title} · coached` : game.title}
      tools={back}
    >
      <select
        class="review-seat"
        aria-label="Through the eyes of"
        value={seat}
        onChange={(event) => route(`${here}/review?seat=${event.currentTarget.value}`, true)}
      >
        {state.seats.map(({ label }, place) => (
          <option key={label} value={place}>
            {label}
          </option>
        ))}
      </select>
      <SeatReview key={seat} {...finished} seat={seat} />
    </Page>
  );
}

export default function ReviewPage({ code }: { code?: string }) {
  return <Finished code={code}>{(finished) => <Reviewed {...finished} />}</Finished>;
}

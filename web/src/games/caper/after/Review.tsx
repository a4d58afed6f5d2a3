import Check from "~icons/lucide/check";
import Bulb from "~icons/lucide/lightbulb";
import type { CaperReview, Event, Moment, Verdict, View } from "../../../generated/caper";
import type { ReviewProps } from "../../../table/module";
import { LineChart } from "../../../ui/LineChart";
import { seatColour } from "../../../ui/SeatBadge";
import { Grid } from "../Grid";
import { line } from "../lines";
import { piecesOn } from "../Scene";
import { Guess } from "../Tiles";
import { type Caper, ROUNDS } from "../table";
import "./after.css";

const count = (number: number) => number.toLocaleString("en");

function worth(measure: Verdict["measure"], value: number): string {
  if (measure === "bits")
    return `was expected to cut the Capers to 1 in ${(2 ** value).toFixed(1)}`;
  const percent = value > 0 && value < 0.005 ? "under 1" : Math.round(100 * value);
  return `put the chance of ${measure === "catch" ? "a catch" : "winning"} at ${percent}%`;
}

function Judged({ verdict }: { verdict: Verdict }) {
  const { measure, played, best, best_move: move } = verdict;
  return (
    <p class="caper-verdict small">
      {move ? <Bulb /> : <Check />}
      <span>
        This {worth(measure, played)}.{" "}
        {move ? (
          <>
            Better: <b>{move.includes(" ") ? `“${move}”` : move.toUpperCase()}</b>, which{" "}
            {worth(measure, best)}.
          </>
        ) : (
          <b>Well played.</b>
        )}
      </span>
    </p>
  );
}

function Step({ table, moment, step }: { table: Caper; moment: Moment; step: number }) {
  const event = table.events[moment.seq - 1];
  const { possible, everyday, examples, verdict } = moment;
  const others = possible - examples.length;
  return (
    <li class="stack">
      <p>
        <span class="eyebrow">Step {step}</span> {event && line(event, table)?.text}
      </p>
      {event?.type === "guessed" && <Guess word={event.word} marks={event.marks} />}
      {verdict && <Judged verdict={verdict} />}
      <details open={possible <= examples.length}>
        <summary>
          {count(possible)} {possible === 1 ? "Caper" : "Capers"} possible, {count(everyday)}{" "}
          everyday
        </summary>
        <p class="small">
          {examples.join(", ").toUpperCase()}
          {others > 0 && ` and ${count(others)} more`}
        </p>
      </details>
    </li>
  );
}

function heading(round: number): string {
  if (ROUNDS.includes(round)) return `Round ${round}`;
  return round ? "The last two guesses" : "The deal";
}

export function Review({ table, review }: ReviewProps<View, Event, CaperReview>) {
  const { view } = table;
  const { moments } = review;
  const series = (name: string, key: "possible" | "everyday", seat: number) => ({
    name,
    colour: seatColour(seat),
    points: moments.map((moment, step) => [step, moment[key]] as const),
  });
  return (
    <div class="caper-review">
      <section class="stack">
        <h2>The hunt for {view.caper?.toUpperCase()}</h2>
        <p class="soft">
          Each move is judged by what the Detective could know when it was made, with everyday words
          taken as likelier than rare ones.
        </p>
        <LineChart
          title="Capers still possible after each step"
          xLabel="Step"
          yLabel="Capers still possible"
          log
          series={[series("In the dictionary", "possible", 0), series("Everyday", "everyday", 1)]}
        />
        <Grid words={view.grid} look={(card) => ({ theft: piecesOn(view, card).theft })} />
      </section>
      <div class="stack">
        {[...new Set(moments.map(({ round }) => round))].map((round) => (
          <section key={round} class="paper stack">
            <h2>{heading(round)}</h2>
            <ol class="caper-steps plain-list">
              {moments.map(
                (moment, step) =>
                  moment.round === round && (
                    <Step key={moment.seq} table={table} moment={moment} step={step} />
                  ),
              )}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}

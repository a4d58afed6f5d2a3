/** The details under a review's summary: missed cards with their proofs, and each accusation. */

import type { ComponentChildren } from "preact";
import Check from "~icons/lucide/check";
import Cross from "~icons/lucide/x";
import type { Attempt, Event, SecretsReview, Shot, View } from "../../generated/secrets";
import { percent } from "../../shared/wording";
import type { ReviewProps } from "../../table/module";
import { useSource } from "../../table/source";
import { LinkButton } from "../../ui/Button";
import { LineChart } from "../../ui/LineChart";
import { seatColour } from "../../ui/SeatBadge";
import { letter } from "./deck";
import "./review.css";

type Props = ReviewProps<View, Event, SecretsReview>;

export function Review(props: Props) {
  return (
    <div class="secrets-review">
      <Misses {...props} />
      <Accusations {...props} />
      <Hiding {...props} />
    </div>
  );
}

function cardOf({ table }: Props, { target, slot }: Shot): string {
  return `${table.name(target)}’s card ${letter(slot)}`;
}

function Misses(props: Props) {
  const { misses } = props.review;
  return (
    <section class="stack">
      <h2>Sure things missed</h2>
      {misses.length ? (
        <ol class="plain-list stack">
          {misses.map(({ seq, round, shot, proof }) => (
            <li key={`${shot.target} ${shot.time}`} class="secrets-moment panel">
              <p>
                <b>
                  {cardOf(props, shot)} had to be the {shot.time}.
                </b>
              </p>
              <RoundLink {...props} round={round} seq={seq} />
              <ol class="secrets-proof plain-list small" aria-label="How it could be known">
                {proof.map((step) => (
                  <li key={`${step.seq} ${step.text}`}>
                    <span class="soft">Round {step.round}</span> <span>{step.text}</span>
                  </li>
                ))}
              </ol>
            </li>
          ))}
        </ol>
      ) : (
        <Nothing>No certain accusation was passed over for a worse move.</Nothing>
      )}
    </section>
  );
}

function Accusations(props: Props) {
  const { attempts } = props.review;
  const who = props.own ? "You" : props.table.name(props.seat);
  const right = attempts.filter(({ correct }) => correct).length;
  return (
    <section class="stack">
      <h2>Accusations</h2>
      {attempts.length ? (
        <>
          <p class="soft">
            {who} got {right} of {attempts.length} right. Each bar is the chance by the clues.
          </p>
          <ol class="plain-list stack">
            {attempts.map((attempt) => (
              <li key={attempt.seq} class="secrets-moment panel">
                <div>
                  <p>
                    {cardOf(props, attempt.shot)} as the {attempt.shot.time}
                  </p>
                  <Chance {...attempt} />
                </div>
                <RoundLink {...props} round={attempt.round} seq={attempt.seq} />
              </li>
            ))}
          </ol>
        </>
      ) : (
        <Nothing>{who} made no accusation.</Nothing>
      )}
    </section>
  );
}

function Hiding({ table, review }: Props) {
  return (
    <section class="stack">
      <h2>Who stayed hidden</h2>
      <p class="soft">
        The lower a line falls, the more the clues gave away of that player’s cards.
      </p>
      <LineChart
        title="How many ways each player’s cards could still lie"
        xLabel="Round"
        yLabel="Possibilities"
        log
        series={review.layouts.map((counts, player) => ({
          name: table.name(player),
          colour: seatColour(player),
          points: counts.map((count, round) => [round, count] as const),
        }))}
      />
      <p class="small soft">
        In a round, everyone has one turn. The chances on this page go by the clues alone, so a good
        read of an opponent’s habits can beat them.
      </p>
    </section>
  );
}

function Chance({ shot: { odds }, correct }: Attempt) {
  const words = odds === 1 ? "certain" : odds === 0 ? "impossible" : `${percent(odds)}%`;
  return (
    <p class="secrets-odds" data-correct={correct}>
      <span class="secrets-bar" style={{ "--odds": `${odds * 100}%` }} />
      <span>
        <span class="sr-only">Chance: </span>
        {words}
      </span>
      <b>
        {correct ? <Check /> : <Cross />} {correct ? "Right" : "Wrong"}
      </b>
    </p>
  );
}

function RoundLink({ seat, round, seq }: Props & { round: number; seq: number }) {
  return (
    <LinkButton href={`${useSource().page}/replay?as=${seat}&at=${seq}&review=${seat}`}>
      <span class="sr-only">Replay </span>Round {round}
    </LinkButton>
  );
}

function Nothing({ children }: { children: ComponentChildren }) {
  return <p class="panel soft">{children}</p>;
}

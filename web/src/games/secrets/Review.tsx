import type { ComponentChildren } from "preact";
import Check from "~icons/lucide/check";
import Cross from "~icons/lucide/x";
import type { Attempt, Event, SecretsReview, Shot, View } from "../../generated/secrets";
import type { ReviewProps } from "../../table/module";
import { LinkButton } from "../../ui/Button";
import { LineChart } from "../../ui/LineChart";
import { seatColour } from "../../ui/SeatBadge";
import { Empty } from "../../ui/States";
import { letter } from "./deck";
import "./results.css";

export function Review({ table, seat, review }: ReviewProps<View, Event, SecretsReview>) {
  const { attempts, misses, layouts } = review;
  const naming = ({ target, slot, time }: Shot) =>
    `${table.name(target)}’s card ${letter(slot)} as the ${time}`;
  const replay = (seq: number) => `/t/${table.code}/replay?as=${seat}&at=${seq}`;
  const expected = attempts.reduce((sum, { shot }) => sum + shot.odds, 0);
  const right = attempts.filter(({ correct }) => correct).length;

  return (
    <div class="secrets-review">
      <section class="stack">
        <h2>Accusations</h2>
        {attempts.length ? (
          <>
            <p class="soft">
              {right} of {attempts.length} right, where the odds promised {expected.toFixed(1)}.
            </p>
            <ol class="plain-list stack">
              {attempts.map((attempt) => (
                <Moment key={attempt.seq} round={attempt.round} href={replay(attempt.seq - 1)}>
                  <p>Named {naming(attempt.shot)}.</p>
                  <Odds {...attempt} />
                  {attempt.likeliest.odds > attempt.shot.odds + 0.05 && (
                    <p class="small soft">
                      Likelier: {naming(attempt.likeliest)} ({odds(attempt.likeliest)}).
                    </p>
                  )}
                </Moment>
              ))}
            </ol>
          </>
        ) : (
          <Empty title="No accusations">{table.name(seat)} never pointed a finger.</Empty>
        )}
      </section>
      <section class="stack">
        <h2>Sure things missed</h2>
        {misses.length ? (
          <ol class="plain-list stack">
            {misses.map(({ seq, round, shot }) => (
              <Moment key={seq} round={round} href={replay(seq)}>
                <p>Naming {naming(shot)} was certain to be right.</p>
              </Moment>
            ))}
          </ol>
        ) : (
          <Empty icon={Check} title="None missed">
            No turn went by with a certain accusation left on the table.
          </Empty>
        )}
      </section>
      <section class="stack">
        <h2>Who stayed hidden</h2>
        <LineChart
          title="Layouts that each player could still have had, by the public answers"
          xLabel="Round"
          yLabel="Layouts"
          log
          series={layouts.map((counts, player) => ({
            name: table.name(player),
            colour: seatColour(player),
            points: counts.map((count, round) => [round, count] as const),
          }))}
        />
        <p class="small soft">
          The odds on this page take every starting layout, and every order of a cover or a shuffle,
          as equally likely. A good read of an opponent’s habits can beat them.
        </p>
      </section>
    </div>
  );
}

function odds(shot: Shot): string {
  if (shot.odds === 1) return "certain";
  if (shot.odds === 0) return "impossible";
  return `${Math.min(99, Math.max(1, Math.round(shot.odds * 100)))}%`;
}

function Odds({ shot, correct }: Attempt) {
  return (
    <p class="secrets-odds" data-correct={correct}>
      <span class="secrets-bar" style={{ "--odds": `${shot.odds * 100}%` }} />
      <span>
        <span class="sr-only">Odds: </span>
        {odds(shot)}
      </span>
      <b>
        {correct ? <Check /> : <Cross />} {correct ? "Right" : "Wrong"}
      </b>
    </p>
  );
}

interface MomentProps {
  round: number;
  href: string;
  children: ComponentChildren;
}

function Moment({ round, href, children }: MomentProps) {
  return (
    <li class="secrets-moment panel">
      <div>{children}</div>
      <LinkButton href={href}>
        <span class="sr-only">Replay </span>Round {round}
      </LinkButton>
    </li>
  );
}

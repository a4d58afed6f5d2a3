/** Who could have known the answer when, and when they accused. */

import type { StashReview } from "../../../generated/stash";
import { PlayerBadge } from "../../../table/PlayerBadge";
import { LineChart, type Series } from "../../../ui/LineChart";
import { seatColour } from "../../../ui/SeatBadge";
import { subject, useStash } from "../table";

export function Race({ review }: { review: StashReview }) {
  const table = useStash();
  const series = review.players.map((player): Series => {
    const points = player.stashes.map((left, turn) => [turn, left] as const);
    const at = player.accused && points[player.accused.turn];
    const marks = at ? [{ at, label: "accused" }] : [];
    return { name: subject(table, player.seat), colour: seatColour(player.seat), points, marks };
  });
  return (
    <section class="panel stack">
      <h2>Closing in</h2>
      <p class="soft">
        How many answers each player’s evidence still allowed. At 1 it is certain. A ring is an
        accusation.
      </p>
      <LineChart
        title="Possible answers, turn by turn"
        xLabel="Turn"
        yLabel="Answers"
        series={series}
        log
      />
      <table class="stash-race">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Could know</th>
            <th scope="col">Accused</th>
          </tr>
        </thead>
        <tbody>
          {review.players.map(({ seat, certain, accused, correct, stashes }) => (
            <tr key={seat}>
              <th scope="row">
                <PlayerBadge seat={seat} /> <bdi>{subject(table, seat)}</bdi>
              </th>
              <td>{certain ? `Turn ${certain.turn}` : `No: ${stashes.at(-1)} left`}</td>
              <td>{accused ? `Turn ${accused.turn}, ${correct ? "right" : "wrong"}` : "No"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

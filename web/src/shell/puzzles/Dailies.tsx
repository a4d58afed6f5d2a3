import Tick from "~icons/lucide/check";
import Onward from "~icons/lucide/chevron-right";
import Flame from "~icons/lucide/flame";
import Pencil from "~icons/lucide/pencil";
import Cross from "~icons/lucide/x";
import type { PuzzleDay } from "../../generated/api";
import { Grade } from "./Grade";
import { addressOf, gamesWithPuzzles, STATUS_NAMES, type Status, useOverview } from "./overview";
import "./dailies.css";

const SIGNS = { new: null, started: Pencil, clean: Tick, helped: Tick, failed: Cross };

export function StatusSign({ status }: { status: Status }) {
  const Sign = SIGNS[status];
  return (
    <span class="puzzle-status" data-status={status}>
      {Sign && <Sign />}
      <span class="sr-only">{STATUS_NAMES[status]}</span>
    </span>
  );
}

/** A link to each of a day's puzzles. Until the `day` is known, they lead to today's. */
export function DayTiles({ day }: { day: PuzzleDay | undefined }) {
  return (
    <ul class="day-tiles plain-list">
      {gamesWithPuzzles().map((game) => {
        const entry = day?.puzzles.find((one) => one.game === game.id);
        return (
          <li key={game.id}>
            <a href={entry ? addressOf(entry) : `/puzzles/${game.id}`} data-daily={game.id}>
              <game.icon />
              <span>{game.title}</span>
              {entry && <StatusSign status={entry.status} />}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

/** The top of the home page. It has its full size before its data comes, so that nothing moves. */
export function Dailies() {
  const overview = useOverview().value;
  if (!gamesWithPuzzles().length) return null;
  return (
    <section class="dailies" aria-labelledby="dailies">
      <div class="dailies-head">
        <h2 id="dailies">Today’s puzzles</h2>
        {overview && <Grade grade={overview.today.grade} />}
        <a href="/puzzles">
          {overview?.streak ? (
            <>
              <Flame /> {overview.streak}-day streak
            </>
          ) : (
            "More puzzles"
          )}
          <Onward />
        </a>
      </div>
      <DayTiles day={overview?.today} />
    </section>
  );
}

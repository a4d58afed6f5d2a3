import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { PuzzleEntry } from "../../generated/api";
import { request } from "../../shared/api";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { dayName } from "./days";
import { GameRow } from "./GameRow";
import { addressOf } from "./overview";

const SHOWN_AT_FIRST = 3;

export function Misses({ misses }: { misses: PuzzleEntry[] }) {
  const { route } = useLocation();
  const { run } = useTask(toast);
  const [all, showAll] = useState(false);

  /** The new go begins before the page opens, which would otherwise show the answer. */
  async function retry(miss: PuzzleEntry) {
    await request("POST", `/api/puzzles/${miss.id}/retry`);
    route(addressOf(miss));
  }

  return (
    <section class="panel stack">
      <h2>Worth another go</h2>
      <ul class="puzzle-rows plain-list">
        {misses.slice(0, all ? undefined : SHOWN_AT_FIRST).map((miss) => (
          <GameRow key={miss.id} {...miss} note={miss.date ? dayName(miss.date) : "Practice"}>
            {(title) => (
              <Button onClick={() => run(() => retry(miss))}>
                Retry<span class="sr-only"> {title}</span>
              </Button>
            )}
          </GameRow>
        ))}
      </ul>
      {!all && misses.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" onClick={() => showAll(true)}>
          Show more
        </Button>
      )}
    </section>
  );
}

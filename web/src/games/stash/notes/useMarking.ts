/** What the Notes panel and the quick case share: the clue beside the sheet, and marking squares. */

import { useLayoutEffect } from "preact/hooks";
import { type Clue, cluesOf } from "../clues";
import { useStash } from "../table";
import { useCursor } from "./cursor";
import { type Address, cycled } from "./marks";
import { typeWith } from "./typing";
import { useWriting } from "./useSheet";

/** Every clue, and the one that the player has stepped to, or else the latest. */
export function useClueInView(): { clues: Clue[]; clue: Clue | undefined } {
  const table = useStash();
  const cursor = useCursor();
  const clues = cluesOf(table);

  // Your own question is the one that you want to see next.
  const ownLatest = clues.findLast((one) => one.type !== "question" || one.asker === table.seat);
  useLayoutEffect(() => {
    cursor.earlier.value = null;
  }, [ownLatest?.seq]);

  return { clues, clue: clues.find(({ seq }) => seq === cursor.earlier.value) ?? clues.at(-1) };
}

/** Handlers for a `Sheet` that the player writes in. */
export function useMarking() {
  const cursor = useCursor();
  const { change } = useWriting();
  const square = cursor.square.value;
  return {
    square,
    move(address: Address) {
      cursor.square.value = address;
    },
    /** The first tap only chooses a square, since the rows are too low to be sure of. */
    press(card: string, column: string) {
      if (card === square?.card && column === square.column) change(square, cycled);
    },
    type: typeWith(change),
    /** For every touch or key in the notes, so that no dialog opens over the next one. */
    used() {
      cursor.usedAt = performance.now();
    },
  };
}

/** The puzzle's sheet: a page for the cards as they lie now, and one for before the cover. */

import type { SecretsPuzzle, SecretsPuzzleMarks } from "../../../generated/secrets";
import { BACK_OFFICE, FRONT_LINE, letter, RED_HERRING, SLOTS, TIMES } from "../deck";
import { circled, joined, type Marks, NO_MARKS } from "../notes/marks";

export type Clue = SecretsPuzzle["clues"][number];
export type Side = "before" | "now";

/** The cover's place among the clues, or -1. */
export function coverAt(puzzle: SecretsPuzzle): number {
  return puzzle.clues.findIndex(({ type }) => type === "covered");
}

export function coveredSlots(puzzle: SecretsPuzzle): readonly number[] {
  return puzzle.clues.flatMap((clue) => (clue.type === "covered" ? clue.slots : []));
}

export function sideOf(puzzle: SecretsPuzzle, clue: number): Side {
  return clue < coverAt(puzzle) ? "before" : "now";
}

/** As the marks and the hints name it. A card that was not covered is the same on both pages. */
export function cardOn(puzzle: SecretsPuzzle, side: Side, slot: number): string {
  const moved = side === "before" && coveredSlots(puzzle).includes(slot);
  return moved ? `old ${letter(slot)}` : letter(slot);
}

export function pageOf(puzzle: SecretsPuzzle, marks: SecretsPuzzleMarks, side: Side): Marks {
  return SLOTS.map((slot) => marks.struck?.[cardOn(puzzle, side, slot)] ?? []);
}

export function withPage(
  puzzle: SecretsPuzzle,
  marks: SecretsPuzzleMarks,
  side: Side,
  page: Marks,
): SecretsPuzzleMarks {
  const written = page.map((times, slot) => [cardOn(puzzle, side, slot), times]);
  return { struck: { ...marks.struck, ...Object.fromEntries(written) } };
}

export function timesLeft(page: Marks, slot: number): number[] {
  return TIMES.filter((time) => !page[slot]?.includes(time));
}

/** A card that was not covered lies on both pages, so its Time is struck out on both. */
export function withCircle(
  puzzle: SecretsPuzzle,
  marks: SecretsPuzzleMarks,
  side: Side,
  slot: number,
  time: number,
): SecretsPuzzleMarks {
  const onBoth = !coveredSlots(puzzle).includes(slot);
  const sides: Side[] = onBoth ? ["before", "now"] : [side];
  return sides.reduce(
    (sofar, one) => withPage(puzzle, sofar, one, circled(pageOf(puzzle, sofar, one), slot, time)),
    marks,
  );
}

/** Comparing two cards is left to the player. */
function rulesOut(clue: Clue, prints: readonly number[], slot: number, time: number): boolean {
  switch (clue.type) {
    case "dusted":
      return FRONT_LINE.includes(slot) && clue.slots.includes(slot) !== prints.includes(time);
    case "informed": {
      const row: readonly number[] = { front: FRONT_LINE, back: BACK_OFFICE, neither: [] }[
        clue.row
      ];
      return time === clue.time && !row.includes(slot);
    }
    case "shook_down":
      return (slot === clue.slot) !== (time === clue.time);
    case "accused":
      return slot === clue.slot && (time === clue.time || time === RED_HERRING);
    default:
      return false;
  }
}

/** The clues that by themselves rule out something not yet struck, each with the sheet after it. */
export function unnoted(puzzle: SecretsPuzzle, marks: SecretsPuzzleMarks) {
  return puzzle.clues.flatMap((clue, number) => {
    const side = sideOf(puzzle, number);
    const page = pageOf(puzzle, marks, side);
    const strikes = NO_MARKS.map((_, slot) =>
      timesLeft(page, slot).filter((time) => rulesOut(clue, puzzle.prints, slot, time)),
    );
    if (!strikes.some((times) => times.length)) return [];
    return { number, side, marks: withPage(puzzle, marks, side, joined(page, strikes)) };
  });
}

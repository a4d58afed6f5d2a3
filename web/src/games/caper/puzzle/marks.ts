/** The player's marks: letters ringed and struck out, and the five tiles. */

import type { CaperPuzzleMarks } from "../../../generated/caper";

export type Marks = Required<CaperPuzzleMarks>;

export const EMPTY = ".";
export const NO_TILES = EMPTY.repeat(5);

export function whole(marks: CaperPuzzleMarks): Marks {
  return {
    ringed: marks.ringed ?? "",
    struck: marks.struck ?? "",
    placed: marks.placed ?? NO_TILES,
  };
}

/** As in a game's notes: struck out, then ringed, then unmarked. */
export function cycled(marks: Marks, letter: string): Marks {
  const { ringed, struck } = marks;
  if (ringed.includes(letter)) return { ...marks, ringed: ringed.replace(letter, "") };
  if (!struck.includes(letter)) return { ...marks, struck: struck + letter };
  return { ...marks, ringed: ringed + letter, struck: struck.replace(letter, "") };
}

export function withTile(marks: Marks, place: number, letter: string): Marks {
  return { ...marks, placed: [...marks.placed].with(place, letter).join("") };
}

/** Delete takes the letter under the cursor, or else the one before it. */
export function deletedAt(marks: Marks, cursor: number): number {
  return (marks.placed[cursor] ?? EMPTY) === EMPTY ? Math.max(cursor - 1, 0) : cursor;
}

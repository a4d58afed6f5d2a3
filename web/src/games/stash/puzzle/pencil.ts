/** The sheet as the player sees it: their own marks, over what the assistant has pencilled in. */

import { CARDS, faceOf } from "../deck";
import { cellOf, type Mark, type NotesDocument, STASH } from "../notes/marks";
import type { Square } from "../notes/Sign";
import { cluesAt, type Puzzle } from "./puzzle";

/** The hand, the passes and the cards shown; and each clue's number where it means "one of these". */
function seen(puzzle: Puzzle, card: string, seat: number): { mark: Mark | null; groups: number[] } {
  if (seat === puzzle.me) return { mark: puzzle.hand.includes(card) ? "has" : "not", groups: [] };
  let mark: Mark | null = null;
  const groups = [];
  for (const at of cluesAt(puzzle, card, seat)) {
    const clue = puzzle.clues[at];
    if (clue?.type !== "question") continue;
    if (clue.shower !== seat) mark = "not";
    else if (clue.shown) mark = "has";
    else groups.push(at + 1);
  }
  return { mark, groups };
}

export function sheetOf(puzzle: Puzzle, notes: NotesDocument) {
  const own = (card: string, column: string) => cellOf(notes, card, column);
  const circled = (card: string) => own(card, STASH).mark === "has";
  const held = (card: string) =>
    puzzle.players.some(
      (_, seat) => (own(card, String(seat)).mark ?? seen(puzzle, card, seat).mark) === "has",
    );

  return {
    /** A card that is placed is pencilled out of the rest of its row. */
    read(card: string, { id }: { id: string }): Square {
      const cell = own(card, id);
      if (!notes.assistant) return cell;
      const given = seen(puzzle, card, Number(id));
      const pencilled = given.mark ?? (held(card) || circled(card) ? "not" : null);
      return {
        mark: cell.mark ?? pencilled,
        groups: [...new Set([...given.groups, ...cell.groups])].sort((a, b) => a - b),
        byAssistant: !cell.mark && pencilled !== null,
      };
    },
    verdict(card: string): Mark | null {
      const out = notes.assistant && (held(card) || CARDS[faceOf(card).kind].some(circled));
      return own(card, STASH).mark ?? (out ? "not" : null);
    },
  };
}

export type PuzzleSheet = ReturnType<typeof sheetOf>;

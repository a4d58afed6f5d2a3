/** The marks that one tap writes. They copy what the table said, and deduce nothing from it. */

import { type Clue, isComplete } from "../clues";
import { DECK } from "../deck";
import type { Column } from "./columns";
import {
  type Address,
  cellOf,
  type Edit,
  freeGroup,
  groupsIn,
  type Mark,
  type NotesDocument,
  withEdit,
  written,
} from "./marks";

export interface Entry {
  /** Its key in the document's `noted`. */
  key: string;
  marks: (Address & { mark: Mark })[];
  oneOf?: OneOf[];
}

/** A player showed one of these cards, and this viewer did not see which. */
interface OneOf {
  column: string;
  cards: readonly string[];
}

export function entryOfHand(seat: number, hand: readonly string[]): Entry {
  const column = String(seat);
  return {
    key: "hand",
    marks: DECK.map((card) => ({ card, column, mark: hand.includes(card) ? "has" : "not" })),
  };
}

/** `null` until a question has had all its answers. */
export function entryOfClue(clue: Clue, columns: readonly Column[]): Entry | null {
  if (!isComplete(clue)) return null;
  const key = String(clue.seq);
  if (clue.type === "peeked") {
    const column = columns.find(({ corner }) => corner === clue.location)?.id;
    return column && clue.card ? { key, marks: [{ card: clue.card, column, mark: "has" }] } : null;
  }
  const { cards, passed, showings } = clue;
  const marks = passed.flatMap((seat) =>
    cards.map((card) => ({ card, column: String(seat), mark: "not" as Mark })),
  );
  const oneOf: OneOf[] = [];
  for (const { seat, card } of showings) {
    if (card) marks.push({ card, column: String(seat), mark: "has" });
    else oneOf.push({ column: String(seat), cards });
  }
  return { key, marks, oneOf };
}

/** Whether some number in the column stands on these cards, and on no others. */
function hasGroup(notes: NotesDocument, { column, cards }: OneOf): boolean {
  return groupsIn(notes, column).some((group) =>
    DECK.every(
      (card) => cellOf(notes, card, column).groups.includes(group) === cards.includes(card),
    ),
  );
}

/** Noted with a tap, or already on the sheet. `markAt` includes the assistant's marks. */
export function isNoted(
  notes: NotesDocument,
  { key, marks, oneOf = [] }: Entry,
  markAt: (address: Address) => Mark | null,
): boolean {
  if (notes.noted?.[key]) return true;
  return (
    marks.every((one) => markAt(one) === one.mark) && oneOf.every((one) => hasGroup(notes, one))
  );
}

export function editOf(notes: NotesDocument, { key, marks, oneOf = [] }: Entry): Edit {
  const cells: Edit["cells"] = marks.map(({ card, column, mark }) => ({
    card,
    column,
    cell: { ...cellOf(notes, card, column), mark },
  }));
  for (const { column, cards } of oneOf.filter((one) => !hasGroup(notes, one))) {
    const group = freeGroup(notes, column);
    for (const card of cards) {
      cells.push({ card, column, cell: written(cellOf(notes, card, column), group) });
    }
  }
  return { cells, noted: { [key]: true } };
}

/** One edit that writes the entries in turn, so that each group gets a number of its own. */
export function editOfAll(notes: NotesDocument, entries: readonly Entry[]): Edit {
  return entries.reduce<Edit>(
    (all, entry) => {
      const next = editOf(withEdit(notes, all), entry);
      return { cells: [...all.cells, ...next.cells], noted: { ...all.noted, ...next.noted } };
    },
    { cells: [] },
  );
}

/** The cards on which the player's own tick or cross says the opposite of the entry. */
export function contradicted(notes: NotesDocument, { marks }: Entry): string[] {
  const wrong = marks.filter(({ card, column, mark }) => {
    return cellOf(notes, card, column).mark === (mark === "has" ? "not" : "has");
  });
  return [...new Set(wrong.map(({ card }) => card))];
}

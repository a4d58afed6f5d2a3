/** The notes document, as the server stores it and the review reads it. */

export type Mark = "has" | "not" | "maybe";

export interface Cell {
  mark: Mark | null;
  /** Cells in a column that share a number are "one of these". */
  groups: number[];
}

export interface NotesDocument {
  /** `null` until the player has touched the switch. */
  assistant: boolean | null;
  /** The player's own marks, by card and column. The assistant's are never stored. */
  marks: Record<string, Record<string, Cell>>;
}

/** A mark, or the number of a group. */
export type Pen = Mark | number;

/** The column of a card's name: struck out (`not`), or circled as the answer (`has`). */
export const STASH = "stash";

export const BLANK: Cell = { mark: null, groups: [] };
export const NO_NOTES: NotesDocument = { assistant: null, marks: {} };

export function cellOf(notes: NotesDocument, card: string, column: string): Cell {
  return { ...BLANK, ...notes.marks?.[card]?.[column] };
}

export function withCell(notes: NotesDocument, card: string, column: string, cell: Cell) {
  const { [column]: _, ...others } = notes.marks?.[card] ?? {};
  const row = cell.mark || cell.groups.length ? { ...others, [column]: cell } : others;
  return { ...notes, marks: { ...notes.marks, [card]: row } };
}

/** A pen writes its symbol, or rubs it out if it is already there. */
export function written(cell: Cell, pen: Pen): Cell {
  if (typeof pen === "string") return { ...cell, mark: cell.mark === pen ? null : pen };
  const others = cell.groups.filter((group) => group !== pen);
  return { ...cell, groups: cell.groups.includes(pen) ? others : [...others, pen].sort() };
}

/** A name goes from plain to struck out, to circled, and back. */
export function cycled({ mark }: Cell): Cell {
  return { mark: mark === null ? "not" : mark === "not" ? "has" : null, groups: [] };
}

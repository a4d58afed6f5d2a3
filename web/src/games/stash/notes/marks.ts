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
  /** What the player has noted with one tap: "hand", or the `seq` of a question or a look. */
  noted: Record<string, true>;
}

export interface Address {
  card: string;
  column: string;
}

/** One change to the notes, which Undo takes back as a whole. */
export interface Edit {
  cells: (Address & { cell: Cell })[];
  /** Keys of the document's `noted`, to set or to clear. */
  noted?: Record<string, boolean>;
}

/** A mark, or the number of a group. */
export type Pen = Mark | number;

/** The column of a card's name: struck out (`not`), or circled as the answer (`has`). */
export const STASH = "stash";

export const BLANK: Cell = { mark: null, groups: [] };
export const NO_NOTES: NotesDocument = { assistant: null, marks: {}, noted: {} };

export function cellOf(notes: NotesDocument, card: string, column: string): Cell {
  return { ...BLANK, ...notes.marks?.[card]?.[column] };
}

function withCell(notes: NotesDocument, card: string, column: string, cell: Cell): NotesDocument {
  const { [column]: _, ...others } = notes.marks?.[card] ?? {};
  const row = cell.mark || cell.groups.length ? { ...others, [column]: cell } : others;
  return { ...notes, marks: { ...notes.marks, [card]: row } };
}

export function withEdit(notes: NotesDocument, { cells, noted }: Edit): NotesDocument {
  const marked = cells.reduce((all, one) => withCell(all, one.card, one.column, one.cell), notes);
  if (!noted) return marked;
  const kept = Object.entries({ ...notes.noted, ...noted }).filter(([, value]) => value);
  return { ...marked, noted: Object.fromEntries(kept.map(([key]) => [key, true])) };
}

/** The edit that puts back what `edit` is about to change. */
export function reversed(notes: NotesDocument, { cells, noted }: Edit): Edit {
  return {
    cells: cells.map(({ card, column }) => ({ card, column, cell: cellOf(notes, card, column) })),
    noted:
      noted && Object.fromEntries(Object.keys(noted).map((key) => [key, !!notes.noted?.[key]])),
  };
}

/** A pen writes its symbol, or rubs it out if it is already there. */
export function written(cell: Cell, pen: Pen): Cell {
  if (typeof pen === "string") return { ...cell, mark: cell.mark === pen ? null : pen };
  const others = cell.groups.filter((group) => group !== pen);
  const groups = cell.groups.includes(pen) ? others : [...others, pen].sort((a, b) => a - b);
  return { ...cell, groups };
}

/** A mark goes from blank to a cross, to a tick, and back. */
export function cycled(cell: Cell): Cell {
  return { ...cell, mark: cell.mark === null ? "not" : cell.mark === "not" ? "has" : null };
}

/** The group numbers in a column, in order. */
export function groupsIn(notes: NotesDocument, column: string): number[] {
  const all = Object.keys(notes.marks ?? {}).flatMap((card) => cellOf(notes, card, column).groups);
  return [...new Set(all)].sort((a, b) => a - b);
}

export function freeGroup(notes: NotesDocument, column: string): number {
  const used = groupsIn(notes, column);
  let group = 1;
  while (used.includes(group)) group++;
  return group;
}

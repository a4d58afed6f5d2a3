import { listed } from "../../../shared/wording";
import { useDraft } from "../../../table/draft";
import { useNotes } from "../../../table/notes";
import { announce, toast } from "../../../ui/Toast";
import { type Clue, cluesOf } from "../clues";
import { DECK, spoken } from "../deck";
import { type Stash, useStash } from "../table";
import { type Column, columnsOf } from "./columns";
import { useCursor } from "./cursor";
import {
  type Address,
  type Cell,
  cellOf,
  type Edit,
  type Mark,
  NO_NOTES,
  type NotesDocument,
  reversed,
  STASH,
  withEdit,
} from "./marks";
import { contradicted, type Entry, editOfAll, entryOfClue, entryOfHand, isNoted } from "./noting";

const SIGNS: Record<string, Mark> = { y: "has", n: "not" };

function assistantsMark(
  { view, replay }: Stash,
  card: string,
  { id, corner }: Column,
): Mark | null {
  if (corner) return view.corners[corner] === card ? "has" : null;
  if (replay && !view.hand && view.hands?.[Number(id)]?.includes(card)) return "has";
  return SIGNS[view.marks[Number(id)]?.[DECK.indexOf(card)] ?? ""] ?? null;
}

/** The server keeps notes for seats alone, so a spectator's stay in their browser tab. */
function useDocument(): ReturnType<typeof useNotes<NotesDocument>> {
  const { seat } = useStash();
  const stored = useNotes(NO_NOTES);
  const [local, setLocal] = useDraft("notes", NO_NOTES, "game");
  return seat === null ? [local, (change) => setLocal(change(local))] : stored;
}

/** The player's notes, with the assistant's marks showing wherever they have made none. */
export function useSheet() {
  const table = useStash();
  const [notes] = useDocument();
  const assistant = table.replay || (notes.assistant ?? table.options.tutorial === true);
  const columns = columnsOf(table);
  const { board, hand, face_up: faceUp } = table.view;

  function read(card: string, column: Column) {
    if (faceUp.includes(card)) return { mark: "not" as Mark, groups: [], byAssistant: false };
    const own = cellOf(notes, card, column.id);
    // A quick case shows the hand nowhere but on the sheet.
    const held = !board && column.id === String(table.seat) && hand?.includes(card);
    const helped = held ? "has" : assistant ? assistantsMark(table, card, column) : null;
    const pencilled = own.mark ? null : helped;
    return { mark: own.mark ?? pencilled, groups: own.groups, byAssistant: pencilled !== null };
  }

  return {
    notes,
    assistant,
    columns,
    read,
    faceUp,
    verdict: (card: string) => (faceUp.includes(card) ? "not" : cellOf(notes, card, STASH).mark),
    marked: (card: string, mark: Mark) =>
      columns.filter((column) => read(card, column).mark === mark),
  };
}

/** What is not on the sheet yet: the hand, and clues, oldest first. */
export function useUnnoted(): { hand: Entry | null; clues: (Entry & { clue: Clue })[] } {
  const table = useStash();
  const { notes, columns, read } = useSheet();
  if (table.replay) return { hand: null, clues: [] };

  function markAt({ card, column }: Address) {
    const found = columns[Number(column)];
    return found ? read(card, found).mark : null;
  }

  const { seat, view } = table;
  const hand = seat !== null && view.hand ? entryOfHand(seat, view.hand) : null;
  // The assistant ticks a hand without crossing out the rest, and that is noted enough.
  const ticks = hand && { ...hand, marks: hand.marks.filter(({ mark }) => mark === "has") };
  return {
    hand: ticks && !isNoted(notes, ticks, markAt) ? hand : null,
    clues: cluesOf(table).flatMap((clue) => {
      const entry = entryOfClue(clue, columns);
      return entry && !isNoted(notes, entry, markAt) ? { ...entry, clue } : [];
    }),
  };
}

/** The ways to change the notes. Each but the switch is one step for Undo. */
export function useWriting() {
  const { undos } = useCursor();
  const [, update] = useDocument();
  const { view } = useStash();

  function apply(plan: (notes: NotesDocument) => Edit) {
    update((notes) => {
      const edit = plan(notes);
      undos.value = [...undos.peek(), reversed(notes, edit)];
      return withEdit(notes, edit);
    });
  }

  return {
    change({ card, column }: Address, change: (cell: Cell) => Cell) {
      if (view.face_up.includes(card)) return;
      apply((notes) => ({ cells: [{ card, column, cell: change(cellOf(notes, card, column)) }] }));
    },
    note(...entries: Entry[]) {
      apply((notes) => {
        const wrong = new Set(entries.flatMap((entry) => contradicted(notes, entry)).map(spoken));
        if (wrong.size) toast(`That corrected your notes on ${listed(wrong)}.`);
        else announce("Noted.");
        return editOfAll(notes, entries);
      });
    },
    undo() {
      const edit = undos.peek().at(-1);
      undos.value = undos.peek().slice(0, -1);
      if (edit) update((notes) => withEdit(notes, edit));
    },
    setAssistant: (on: boolean) => update((notes) => ({ ...notes, assistant: on })),
  };
}

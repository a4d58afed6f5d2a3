import { useNotes } from "../../../table/notes";
import { DECK } from "../deck";
import { type Stash, useStash } from "../table";
import { type Column, columnsOf } from "./columns";
import { cellOf, type Mark, NO_NOTES, STASH } from "./marks";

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

/** The player's notes, with the assistant's marks showing wherever they have made none. */
export function useSheet() {
  const table = useStash();
  const [notes, update] = useNotes(NO_NOTES);
  const assistant = table.replay || (notes.assistant ?? table.options.tutorial === true);
  const columns = columnsOf(table);

  function read(card: string, column: Column) {
    const own = cellOf(notes, card, column.id);
    const pencilled = assistant && !own.mark ? assistantsMark(table, card, column) : null;
    return { mark: own.mark ?? pencilled, groups: own.groups, byAssistant: pencilled !== null };
  }

  return {
    update,
    assistant,
    columns,
    read,
    verdict: (card: string) => cellOf(notes, card, STASH).mark,
    marked: (card: string, mark: Mark) =>
      columns.filter((column) => read(card, column).mark === mark),
  };
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Deductions } from "../../../generated/secrets";
import { useAssist } from "../../../table/assist";
import { useNotes } from "../../../table/notes";
import { TIMES } from "../deck";
import type { Secrets } from "../table";
import { follow, type Marks, mixesAfter, place, toggled } from "./marks";

/** Stored on the server for good. `seq` is the moment at which `struck` was last written. */
const BLANK = { assistant: false, struck: {} as Marks, seq: 0 };

export interface Notebook {
  assistant: boolean;
  setAssistant(on: boolean): void;
  /** Who has struck a Time out. The assistant's marks never replace the player's own. */
  struckBy(seat: number, slot: number, time: number): "you" | "assistant" | null;
  left(seat: number, slot: number): number[];
  toggle(seat: number, slot: number, time: number): void;
}

export const NotebookContext = createContext<Notebook | null>(null);

/** `null` for a spectator and in a replay. */
export const useNotebook = (): Notebook | null => useContext(NotebookContext);

export function useOpenNotebook(table: Secrets): Notebook | null {
  const [notes, update] = useNotes(BLANK);
  const deductions = useAssist<Deductions>(notes.assistant);
  if (table.readOnly) return null;

  const mixes = notes.assistant ? mixesAfter(table.events, notes.seq) : [];
  const marks = mixes.reduce(follow, notes.struck);
  // The assistant's answer may be a moment old, and a mix since then has undone it.
  const unsettled = mixesAfter(table.events, deductions?.seq ?? table.seq).map((mix) => mix.seat);

  function struckBy(seat: number, slot: number, time: number) {
    const current = notes.assistant && !unsettled.includes(seat);
    const possible = current ? deductions?.possible[seat]?.[slot] : undefined;
    if (possible && !possible.includes(time)) return "assistant";
    return marks[place(seat, slot)]?.includes(time) ? "you" : null;
  }

  return {
    assistant: notes.assistant,
    setAssistant: (assistant) =>
      update((kept) =>
        assistant ? { ...kept, assistant } : { assistant, struck: marks, seq: table.seq },
      ),
    struckBy,
    left: (seat, slot) => TIMES.filter((time) => !struckBy(seat, slot, time)),
    toggle: (seat, slot, time) =>
      update((kept) => ({
        ...kept,
        struck: toggled(marks, place(seat, slot), time),
        seq: table.seq,
      })),
  };
}

/** The current case, saved in this browser at each change, with its versions for Undo and Redo. */

import { signal } from "@preact/signals";
import type { CaseFile } from "../generated/api";
import { stored } from "../shared/stored";
import { announce, toast } from "../ui/Toast";
import type { Entry } from "./entries";

const UNDO_STEPS = 30;
/** Browsers give a site about five million characters. */
const UNDO_CHARACTERS = 1_000_000;

interface Version {
  file: CaseFile;
  change: string;
}

/** A stored format: a field may be added, but never renamed or dropped. */
interface SavedCase {
  file: CaseFile | null;
  past: Version[];
  /** What Undo took back, the latest last. */
  undone?: Version[];
}

export const savedCase = stored<SavedCase>("companion", { file: null, past: [] });

/** The entry that was saved last, and the case that this made. */
export const justSaved = signal<{ file: CaseFile; place: number } | null>(null);

/** `change` says what happened, such as "Added entry 4". */
export function save(next: CaseFile, change: string): void {
  const { file, past } = savedCase.peek();
  const steps = file ? [...past, { file, change }].slice(-UNDO_STEPS) : [];
  while (steps.length > 1 && JSON.stringify(steps).length > UNDO_CHARACTERS) steps.shift();
  savedCase.value = { file: next, past: steps };
  announce(`${change}.`);
}

export function undo(): void {
  const { file, past, undone = [] } = savedCase.peek();
  const last = past.at(-1);
  if (!last || !file) return;
  savedCase.value = {
    file: last.file,
    past: past.slice(0, -1),
    undone: [...undone, { ...last, file }],
  };
  toast(`Took back “${last.change}”.`);
}

export function redo(): void {
  const { file, past, undone = [] } = savedCase.peek();
  const next = undone.at(-1);
  if (!next || !file) return;
  savedCase.value = {
    file: next.file,
    past: [...past, { ...next, file }],
    undone: undone.slice(0, -1),
  };
  toast(`Brought back “${next.change}”.`);
}

function saveEntry(file: CaseFile, place: number, change: string): void {
  save(file, change);
  justSaved.value = { file, place };
}

export function add(file: CaseFile, entry: Entry, place = file.log.length): void {
  saveEntry(
    { ...file, log: file.log.toSpliced(place, 0, entry) },
    place,
    `Added entry ${place + 1}`,
  );
}

export function replace(file: CaseFile, entry: Entry, place: number): void {
  saveEntry({ ...file, log: file.log.with(place, entry) }, place, `Changed entry ${place + 1}`);
}

export function remove(file: CaseFile, place: number): void {
  save({ ...file, log: file.log.toSpliced(place, 1) }, `Removed entry ${place + 1}`);
}

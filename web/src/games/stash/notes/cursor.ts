/** Where the player is in their notes. It lasts as long as the table is on the page. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { showPanel } from "../../../table/panels";
import { type Address, type Edit, STASH } from "./marks";

export class Cursor {
  /** The square that the pens write in. */
  readonly square = signal<Address | null>(null);
  /** The `seq` of the earlier clue that is beside the sheet, or `null` to follow the latest. */
  readonly earlier = signal<number | null>(null);
  /** The edits that Undo would make, the next one last. */
  readonly undos = signal<Edit[]>([]);
  /** When a finger, the mouse or a key was last used in the notes, by `performance.now()`. */
  usedAt = Number.NEGATIVE_INFINITY;

  /** Puts aside whichever dialog would hide the notes. */
  putDialogAside: () => void = () => {};

  /** `panel` is the one that holds the sheet. */
  constructor(private readonly panel: string) {}

  goToSheet(): void {
    this.putDialogAside();
    showPanel(this.panel);
  }

  goToRow(card: string): void {
    this.square.value = { card, column: STASH };
    this.goToSheet();
  }

  goToClue(seq: number | null): void {
    this.earlier.value = seq;
    this.square.value = null;
    this.goToSheet();
  }
}

/** `null` away from the table, where there is no sheet to go to. */
export const CursorContext = createContext<Cursor | null>(null);

export function useCursor(): Cursor {
  const cursor = useContext(CursorContext);
  if (!cursor) throw new Error("This component belongs inside The Stash's table.");
  return cursor;
}

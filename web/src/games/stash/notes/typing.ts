/** The pens, on a keyboard. */

import { type Address, BLANK, type Cell, type Pen, STASH, written } from "./marks";

const KEYS: Record<string, Pen> = {
  y: "has",
  n: "not",
  x: "not",
  m: "maybe",
  "?": "maybe",
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((group) => [group, group])),
};

export type Change = (square: Address, change: (cell: Cell) => Cell) => void;

export function typeWith(change: Change) {
  return (address: Address, event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const pen = KEYS[event.key.toLowerCase()];
    if (["Backspace", "Delete"].includes(event.key)) change(address, () => BLANK);
    else if (pen && (address.column !== STASH || pen === "has" || pen === "not")) {
      change(address, (cell) => written(cell, pen));
    }
  };
}

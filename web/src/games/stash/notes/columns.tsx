import type { ComponentChildren } from "preact";
import { PawnBadge, RoomBadge } from "../Cards";
import { inside } from "../deck";
import { type Stash, subject } from "../table";

/** Somewhere a card can be, other than the stash. */
export interface Column {
  /** Its index: the seats come first, then any corner cards. */
  id: string;
  name: string;
  badge: ComponentChildren;
  cards: number;
  /** The room, for a corner card. */
  corner?: string;
}

export function columnsOf(table: Stash): Column[] {
  const { hand_sizes, corners } = table.view;
  const seats = hand_sizes.map((cards, seat) => ({
    name: subject(table, seat),
    badge: <PawnBadge seat={seat} />,
    cards,
  }));
  const faceDown = Object.keys(corners).map((corner) => ({
    name: `The card ${inside(corner)}`,
    badge: <RoomBadge room={corner} />,
    cards: 1,
    corner,
  }));
  return [...seats, ...faceDown].map((column, index) => ({ ...column, id: String(index) }));
}

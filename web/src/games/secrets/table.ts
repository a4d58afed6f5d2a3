/** The shell's table with this game's types, and the ways in which screens read it. */

import type { Event, Opened, PlayerView, View } from "../../generated/secrets";
import { useTable } from "../../table/context";
import type { Table } from "../../table/module";

export type Secrets = Table<View, Event>;

export interface AccuseOffer {
  seat: [number];
  slot: number[];
}

export interface UseOffer {
  card: [number];
  badge: [boolean];
  seat: [number];
  slot?: number[];
  slots?: [number, number][];
  time?: number[];
  swap?: boolean[];
}

export interface CoverOffer {
  from: number[][];
  to: number[][];
}

export const useSecrets = (): Secrets => useTable<View, Event>();

export function offersOf<O>(table: Secrets, type: string): O[] {
  return table.offers.filter((offer) => offer.type === type) as O[];
}

export function usesOf(table: Secrets, card: number, badge: boolean): UseOffer[] {
  const uses = offersOf<UseOffer>(table, "use");
  return uses.filter((offer) => offer.card[0] === card && offer.badge[0] === badge);
}

export function canAccuse(table: Secrets, seat: number, slot: number): boolean {
  const offers = offersOf<AccuseOffer>(table, "accuse");
  return offers.some((offer) => offer.seat[0] === seat && offer.slot.includes(slot));
}

export function opening(table: Secrets): Opened {
  return table.events[0] as Opened;
}

export function playerAt(table: Secrets, seat: number): PlayerView {
  return table.view.players[seat] as PlayerView;
}

export function teamsOf(table: Secrets): number[][] {
  const seats = table.players.map((_, seat) => seat);
  if (seats.length < 4) return seats.map((seat) => [seat]);
  return [0, 1].map((side) => seats.filter((seat) => seat % 2 === side));
}

export function onMySide(table: Secrets, seat: number): boolean {
  return teamsOf(table).some((team) => team.includes(seat) && team.includes(table.seat ?? -1));
}

/** Everyone but the viewer: opponents in turn order, then a partner, next to the viewer's hand. */
export function others(table: Secrets): number[] {
  const count = table.players.length;
  if (table.seat === null) return teamsOf(table).flat();
  const first = table.seat + 1;
  const seats = Array.from({ length: count - 1 }, (_, step) => (first + step) % count);
  return seats.sort((a, b) => Number(onMySide(table, a)) - Number(onMySide(table, b)));
}

/** "your" or "Ben’s". */
export function whose(table: Secrets, seat: number): string {
  return isMe(table, seat) ? "your" : `${table.name(seat)}’s`;
}

export function isMe(table: Secrets, seat: number): boolean {
  return seat === table.seat && !table.replay;
}

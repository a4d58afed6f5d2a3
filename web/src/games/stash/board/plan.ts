/** Where things are drawn. One square of the plan is `UNIT` across. */

import type { Plan, Room } from "../../../generated/stash";
import type { Stash, Told } from "../table";

export type Point = readonly [number, number];

export const UNIT = 10;
const PITCH = 14.5;
const NAME_HEIGHT = 12;

export const planOf = (table: Stash): Plan => (table.events[0] as Told<"opened">).plan;
export const roomsOf = (table: Stash): Room[] => planOf(table).rooms;

export const centreOf = ([x, y]: Point): Point => [(x + 0.5) * UNIT, (y + 0.5) * UNIT];

export function boxOf(room: Room) {
  const { x, y, width, height } = room;
  return { x: x * UNIT, y: y * UNIT, width: width * UNIT, height: height * UNIT };
}

/**
 * Pieces line the bottom of a room from the corners inwards, which leaves its emblem clear.
 * Further rows rise, but never over its name.
 */
export function spotIn(room: Room, index: number, count: number): Point {
  const { x, y, width, height } = boxOf(room);
  const perRow = Math.max(1, Math.floor(width / PITCH));
  const rows = Math.ceil(count / perRow);
  const rise = Math.min(PITCH, (height - NAME_HEIGHT - PITCH - 1) / Math.max(1, rows - 1));
  const place = index % perRow;
  const inset = 1 + PITCH / 2 + Math.floor(place / 2) * PITCH;
  return [
    place % 2 ? x + width - inset : x + inset,
    y + height - 1 - PITCH / 2 - Math.floor(index / perRow) * rise,
  ];
}

/** Pawns on one corridor square stand in a ring, so that each shows. */
export function spotOn(square: Point, index: number, count: number): Point {
  const [x, y] = centreOf(square);
  if (count === 1) return [x, y];
  const angle = (2 * Math.PI * index) / count;
  const radius = 2.5 + count / 2;
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** The room with the closest door as the crow flies: a landmark, not a route. */
export function nearestRoom(rooms: readonly Room[], [x, y]: Point): string {
  const away = ({ doors }: Room) =>
    Math.min(...doors.map(({ outside }) => Math.hypot(outside[0] - x, outside[1] - y)));
  return rooms.reduce((best, room) => (away(room) < away(best) ? room : best)).id;
}

/** The Times that a player has struck out on hidden cards. */

import type { Event } from "../../../generated/secrets";
import type { Numbered } from "../../../table/module";

/** Keyed by `place(seat, slot)`. */
export type Marks = Record<string, number[]>;

export function place(seat: number, slot: number): string {
  return `${seat}:${slot}`;
}

interface Mix {
  seat: number;
  emptied: readonly number[];
  filled: readonly number[];
}

/** The covers and shuffles after `seq`. */
export function mixesAfter(events: readonly Numbered<Event>[], seq: number): Mix[] {
  return events.slice(seq).flatMap((event): Mix[] => {
    if (event.type === "covered") return [event];
    if (event.type !== "shuffled") return [];
    return [{ seat: event.target, emptied: event.slots, filled: event.slots }];
  });
}

/** After a mix, a Time stays struck out only if it was struck out on every card that was mixed. */
export function follow(marks: Marks, { seat, emptied, filled }: Mix): Marks {
  const common = emptied
    .map((slot) => marks[place(seat, slot)] ?? [])
    .reduce((kept, struck) => kept.filter((time) => struck.includes(time)));
  const next = { ...marks };
  for (const slot of emptied) delete next[place(seat, slot)];
  for (const slot of filled) next[place(seat, slot)] = common;
  return next;
}

export function toggled(marks: Marks, where: string, time: number): Marks {
  const struck = marks[where] ?? [];
  const next = struck.includes(time) ? struck.filter((other) => other !== time) : [...struck, time];
  return { ...marks, [where]: next };
}

/** What a list says of a table. */

import type { Summary } from "../../generated/api";
import { counted } from "../../shared/wording";
import { timeLeft } from "../../ui/timeLeft";
import { isInvitation } from "./urgency";

export function verdictOf(table: Summary): string {
  const { status, seat, seats, winners } = table;
  if (status === "waiting") {
    if (isInvitation(table)) return "Are you in?";
    const free = seats.filter(({ name }) => name === null).length;
    if (free) return `${counted(free, "seat")} free`;
    return seats.some(({ awaited }) => awaited) ? "Waiting" : "Ready";
  }
  if (status === "playing") {
    if (seat === null) return "Watch";
    if (seats[seat]?.stand_in) return "A bot stands in";
    return table.your_move ? "Your move" : "Playing";
  }
  if (table.unseen_result) return "See the result";
  if (!winners.length) return "Unsolved";
  return seat !== null && winners.includes(seat) ? "Won" : "Lost";
}

export function paceOf({ status, days, seconds }: Summary): string | undefined {
  if (!days || status === "over") return;
  return seconds === null ? `${counted(days, "day")} a turn` : `${timeLeft(seconds).long} left`;
}

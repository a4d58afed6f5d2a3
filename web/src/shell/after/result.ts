/** What the end screen says about the people at the table. */

import type { SeatInfo, State } from "../../generated/api";
import { listed } from "../../shared/wording";

/** What a bot did with a seat after its player had gone is not that player's win. */
export function outcome({ winners, seat, seats }: State): string {
  const stayed = winners.filter((one) => !seats[one]?.left);
  const bots = winners.length - stayed.length;
  if (!winners.length) return "Nobody wins";
  if (!stayed.length) return bots > 1 ? "Bots win" : "A bot wins";
  const names = stayed.filter((one) => one !== seat).map((one) => seats[one]?.label ?? "");
  if (names.length < stayed.length) names.unshift("You");
  else if (winners.length === 1) return `${names[0]} wins`;
  if (bots) names.push(bots > 1 ? "bots" : "a bot");
  return `${listed(names)} win`;
}

function absenceInLeague({ label, left, removed }: SeatInfo, won: boolean): string | null {
  if (!left) return null;
  const cause = removed ? `The organiser removed ${label}.` : `${label} left, or never played.`;
  return `${cause} ${won ? "A bot won in that seat." : "A bot took that seat."}`;
}

function absence({ label, left, removed, declined }: SeatInfo, won: boolean): string | null {
  if (left && removed) {
    return won
      ? `The host removed ${label}, and a bot won in that seat.`
      : `The host removed ${label}, and a bot took that seat.`;
  }
  if (left) {
    return won
      ? `${label} left, and a bot won in that seat.`
      : `${label} left, and a bot took that seat.`;
  }
  if (removed) return `The host has removed ${label}.`;
  return declined ? `${label} is not playing again.` : null;
}

/** Which seats were somebody's own bot, if any were. */
export function programsAt({ seats }: State): string | null {
  const names = seats.filter(({ program }) => program).map(({ label }) => label);
  if (!names.length) return null;
  return names.length > 1 ? `${listed(names)} are programs.` : `${names[0]} is a program.`;
}

/** Which of the others have gone, will not play again, or want to. */
export function comingsAndGoings(state: State, you: string | undefined): string[] {
  const about = state.league ? absenceInLeague : absence;
  const sentences = state.seats.flatMap((info, seat) =>
    seat === state.seat ? [] : (about(info, state.winners.includes(seat)) ?? []),
  );
  const line = state.benched.filter(({ player }) => player !== you).map(({ label }) => label);
  if (line.length === 1) sentences.push(`${line[0]} is in line to play.`);
  if (line.length > 1) sentences.push(`${listed(line)} are in line to play.`);
  return sentences;
}

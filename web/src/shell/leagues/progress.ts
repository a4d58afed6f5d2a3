/** How far a league and its tables have come, in words. */

import type { League, LeagueRound, LeagueTable } from "../../generated/api";
import { counted, listed } from "../../shared/wording";
import { me } from "../identity";

export function organises({ organiser }: League): boolean {
  return organiser !== null && organiser.player === me.value?.id;
}

export function stillPlaying({ rounds }: League): LeagueTable[] {
  return rounds.at(-1)?.tables.filter(({ status }) => status === "playing") ?? [];
}

export function progressOf(league: League): string {
  const round = league.rounds.length;
  const playing = stillPlaying(league).length;
  const leaders = league.standings.filter(({ place, points }) => place === 1 && points > 0);
  if (league.finished) {
    const names = listed(leaders.map(({ label }) => label));
    if (!leaders.length) return "The league has finished.";
    return leaders.length > 1 ? `${names} share the title.` : `${names} has won the league.`;
  }
  if (!round) return `${counted(league.standings.length, "person has", "people have")} entered.`;
  if (!playing) return `Round ${round} is over.`;
  return `Round ${round} has ${counted(playing, "table")} still playing.`;
}

/** Where the visitor stands, if they are in the standings. */
export function ownStanding({ standings }: League): string | undefined {
  const own = standings.find(({ player }) => player === me.value?.id);
  if (!own) return;
  if (standings.every(({ points }) => points === 0)) return "Nobody has any points yet.";
  const points = counted(own.points, "point");
  return standings.some((other) => other !== own && other.place === own.place)
    ? `You share place ${own.place}, with ${points}.`
    : `You are in place ${own.place}, with ${points}.`;
}

export function roleWorth({ role_points }: LeagueRound, roles: readonly string[]): string {
  const worth = role_points.map((points, seat) => `${points} points as the ${roles[seat]}`);
  return worth.length ? `A win is worth ${listed(worth)}.` : "";
}

function asPlayed({ status, seats, winners_as_played }: LeagueTable): string {
  if (status === "ended") return "The organiser ended this game.";
  if (status === "closed") return "The site’s operator closed this table.";
  if (status === "abandoned") return "Every player left.";
  const names = listed(winners_as_played.map((seat) => seats[seat]?.label ?? ""));
  return names ? `At the table, ${names} won.` : "At the table, no player won.";
}

/** What the seats and their points do not tell about a game that is over. */
export function remarksOn(table: LeagueTable): string[] {
  const { status, corrected, counts, drawn, winners, seats } = table;
  const remarks = corrected || status !== "finished" ? [asPlayed(table)] : [];
  if (corrected) remarks.push("The organiser has corrected the result.");
  if (!counts) remarks.push("It does not count.");
  else if (!drawn && !winners.length)
    remarks.push("A bot won in the seat of someone who had gone.");
  else if (drawn && seats.some(({ points }) => points > 0)) remarks.push("It counts as a draw.");
  return remarks;
}

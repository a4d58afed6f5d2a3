import type { PuzzleEntry, PuzzleOverview } from "../../generated/api";
import { request } from "../../shared/api";
import { type Loaded, useLoaded } from "../../ui/useLoaded";
import { type Game, games } from "../catalogue";
import { me } from "../identity";
import { useToday } from "./days";

export type Status = PuzzleEntry["status"];

export const STATUS_NAMES: Record<Status, string> = {
  new: "Not begun",
  started: "Begun",
  clean: "Solved",
  helped: "Solved with help",
  failed: "Unsolved",
};

export function gamesWithPuzzles(): Game[] {
  return games.value.filter((game) => game.loadPuzzle);
}

/** An id is its game, a hyphen, and a date or a place in the practice series. */
export function addressOf({ id, game }: { id: string; game: string }): string {
  return `/puzzles/${game}/${id.slice(game.length + 1)}`;
}

/** Asked for again on a new day, and for a new player. */
export function useOverview(): Loaded<PuzzleOverview> {
  const today = useToday();
  const load = () => request<PuzzleOverview>("GET", `/api/puzzles?today=${today}`);
  return useLoaded(load, `${today} ${me.value?.id}`);
}

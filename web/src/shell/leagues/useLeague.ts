import { useEffect, useRef, useState } from "preact/hooks";
import type { League } from "../../generated/api";
import { ApiError, type Method, request } from "../../shared/api";
import { guardTaps } from "../../ui/tapGuard";
import type { Loaded } from "../../ui/useLoaded";
import { findGame, type Game } from "../catalogue";
import { leaguePath } from "./paths";

export interface OpenLeague {
  league: League;
  game: Game;
  /** Asks something of the league, and shows it as it then is. */
  send(method: Method, rest: string, body?: object): Promise<void>;
}

/** A revision begins with a number that rises with each change. */
function isOlder(one: League, other: League): boolean {
  return Number.parseInt(one.revision, 10) < Number.parseInt(other.revision, 10);
}

/** Reads the league at once, and then as often as `everyMs` says while the page is in view. */
export function useLeague(code: string, everyMs: (league: League) => number): Loaded<OpenLeague> {
  const [{ league, error }, show] = useState<{ league?: League; error?: Error }>({});
  const latest = useRef(league);

  async function send(method: Method, rest: string, body?: object) {
    const answer = await request<League>(method, leaguePath(code, rest), body);
    if (latest.current && isOlder(answer, latest.current)) return;
    if (latest.current && answer.revision !== latest.current.revision) guardTaps(method !== "GET");
    latest.current = answer;
    show({ league: answer });
  }

  function retry() {
    send("GET", "").catch((error: Error) => {
      const gone = error instanceof ApiError && !error.passing;
      show({ league: gone ? undefined : latest.current, error });
    });
  }

  useEffect(retry, []);
  useEffect(() => {
    if (!league) return;
    const timer = setInterval(() => document.hidden || retry(), everyMs(league));
    return () => clearInterval(timer);
  }, [league]);

  const game = league && findGame(league.game);
  return { value: league && game && { league, game, send }, error, retry };
}

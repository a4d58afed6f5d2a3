/** Tells an entrant who has wandered off from their league that a table waits for them. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import Close from "~icons/lucide/x";
import type { OwnPulse, WaitingTable } from "../../generated/api";
import { IconButton, LinkButton } from "../../ui/Button";
import { announce } from "../../ui/Toast";
import { guardTaps } from "../../ui/tapGuard";
import { me } from "../identity";
import { usePolled } from "../usePolled";
import { buzz, roundBegun, useGoingToTable } from "./useGoingToTable";
import "./table-call.css";

const POLL_MS = 3000;
/** A league's pages follow it themselves, and the companion works without a server. */
const NOT_CALLED = /^\/(l\/|companion)/;
/** Pages on which nothing is lost by leaving. */
const LEFT_UNASKED = /^\/($|games|guide|leaderboard|leagues|p\/|puzzles|rules|credits|d\/)/;

/** The page shows one of a league's tables, and follows that league itself. */
export const atLeagueTable = signal(false);
/** Tables that this page has opened or waved away. A pulse may be older than that. */
const answered = signal<readonly string[]>([]);

function answer(code: string): void {
  if (!answered.peek().includes(code)) answered.value = [...answered.peek(), code];
}

function Banner({ table: { code, place, league } }: { table: WaitingTable }) {
  useEffect(() => {
    guardTaps(true);
    announce(roundBegun(place));
    buzz();
  }, []);
  return (
    <aside class="table-call" aria-label="Your league">
      <p>
        <strong dir="auto">{league}</strong>
        Round {place.round} has begun.
      </p>
      <LinkButton kind="primary" href={`/t/${code}`}>
        Go to table {place.table}
      </LinkButton>
      <IconButton icon={Close} label="Not now" onClick={() => answer(code)} />
    </aside>
  );
}

function Listener({ path }: { path: string }) {
  const pulse = usePolled<OwnPulse>("/api/me/leagues/pulse", POLL_MS, (one) => one.in_live_league);
  const table = pulse.value?.waiting.find(({ code }) => !answered.value.includes(code));
  const going = table && !table.slow && LEFT_UNASKED.test(path) ? table : null;
  useGoingToTable(going);
  return table && !going ? <Banner key={table.code} table={table} /> : null;
}

export function TableCall() {
  const { path } = useLocation();
  const opened = path.match(/^\/t\/(\w+)/)?.[1]?.toUpperCase();
  useEffect(() => void (opened && answer(opened)), [opened]);
  const player = me.value?.id;
  if (!player || atLeagueTable.value || NOT_CALLED.test(path)) return null;
  return <Listener key={player} path={path} />;
}

import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { LeaguePlace } from "../../generated/api";
import { toast } from "../../ui/Toast";
import { guardTaps } from "../../ui/tapGuard";
import { useStillness } from "./useStillness";

export function roundBegun({ round, table }: LeaguePlace): string {
  return `Round ${round} has begun. You are at table ${table}.`;
}

export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
}

/** Given a table, this says so, and goes there once nobody is touching the page. */
export function useGoingToTable(table: { code: string; place: LeaguePlace } | null): void {
  const { route } = useLocation();
  const onceStill = useStillness();
  useEffect(() => {
    if (!table) return;
    toast(roundBegun(table.place));
    buzz();
    return onceStill(() => {
      guardTaps(true);
      route(`/t/${table.code}`);
    });
  }, [table?.code]);
}

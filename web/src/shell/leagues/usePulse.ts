import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { LeaguePulse } from "../../generated/api";
import { toast } from "../../ui/Toast";
import { guardTaps } from "../../ui/tapGuard";
import { usePolled } from "../usePolled";
import { leaguePath } from "./paths";
import { useStillness } from "./useStillness";

const POLL_MS = 2000;

/** Follows a league. When it seats you at a table that you have not seen, this goes there. */
export function usePulse(code: string): LeaguePulse | undefined {
  const { route } = useLocation();
  const onceStill = useStillness();
  const pulse = usePolled<LeaguePulse>(leaguePath(code, "/pulse"), POLL_MS).value;
  const table = pulse?.table?.expected ? pulse.table : null;
  useEffect(() => {
    if (!table) return;
    toast(`Round ${table.place.round} has begun. You are at table ${table.place.table}.`);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
    return onceStill(() => {
      guardTaps(true);
      route(`/t/${table.code}`);
    });
  }, [table?.code]);
  return pulse;
}

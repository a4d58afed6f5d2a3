import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { LeaguePulse } from "../../generated/api";
import { usePolled } from "../usePolled";
import { leaguePath } from "./paths";
import { useGoingToTable } from "./useGoingToTable";

const POLL_MS = 2000;

/** Of the league that was last followed. */
export const latestRevision = signal("");

/** Follows a league. When it seats you at a table that you have not seen, this goes there. */
export function usePulse(code: string): LeaguePulse | undefined {
  const pulse = usePolled<LeaguePulse>(leaguePath(code, "/pulse"), POLL_MS).value;
  useGoingToTable(pulse?.table?.expected ? pulse.table : null);
  useEffect(() => {
    if (pulse) latestRevision.value = pulse.revision;
  }, [pulse?.revision]);
  return pulse;
}

import { useEffect } from "preact/hooks";
import type { TableConnection } from "../live/connection";
import { checkPush, dismissNotifications, pushOn } from "./subscription";

/** The server pushes nothing to someone who is connected, so a hidden tab lets go of its table. */
export function useLooking(connection: TableConnection, code: string): void {
  useEffect(() => {
    function follow() {
      if (!document.hidden) void dismissNotifications(code);
      else if (pushOn.value) connection.rest();
    }
    void checkPush().then(follow);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, [connection]);
}

import { useLayoutEffect, useMemo } from "preact/hooks";
import { Live } from "./live";

/** Stays connected to a table for as long as the component is shown. */
export function useLive(code: string): Live {
  const live = useMemo(() => new Live(code), [code]);
  useLayoutEffect(() => {
    // A phone that slept has a dead socket and a stopped clock, and no event says so.
    const wake = () => document.hidden || live.connect();
    live.connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    return () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      live.close();
    };
  }, [live]);
  return live;
}

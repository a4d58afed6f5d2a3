/** The player's own day. Dates are YYYY-MM-DD, as the server has them. */

import { useEffect, useState } from "preact/hooks";

const CHECK_MS = 15_000;

export function localDate(at = new Date()): string {
  const two = (part: number) => String(part).padStart(2, "0");
  return `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())}`;
}

/** It changes at midnight, and when a page that slept through midnight wakes. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate());
  useEffect(() => {
    const check = () => setToday(localDate());
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return today;
}

export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** "Fri 15 Jan", with the year if it is not this one. */
export function dayName(date: string): string {
  const year = date.slice(0, 4) === localDate().slice(0, 4) ? undefined : "numeric";
  return formatDate(date, { weekday: "short", day: "numeric", month: "short", year });
}

const AND = new Intl.ListFormat("en-GB");
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** "Ann, Ben and Cy" */
export function listed(items: Iterable<string | number>): string {
  return AND.format(Array.from(items, String));
}

/** "Ann, Ben or Cy" */
export function eitherOf(items: Iterable<string | number>): string {
  return OR.format(Array.from(items, String));
}

/** "1 step", "2 steps" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `at` is in seconds since 1970. */
export function ago(at: number): string {
  const minutes = Math.floor((Date.now() / 1000 - at) / 60);
  if (minutes < 1) return "just now";
  if (minutes < 60) return RELATIVE.format(-minutes, "minute");
  if (minutes < 24 * 60) return RELATIVE.format(-Math.floor(minutes / 60), "hour");
  return DATE.format(at * 1000);
}

export function timerName(seconds: number | null): string {
  return seconds === null ? "None" : `${seconds} s`;
}

/** Whole percentages, but rounding never makes a doubt look like a certainty. */
export function percent(odds: number): string {
  if (odds > 0 && odds < 0.005) return "<1";
  if (odds < 1 && odds >= 0.995) return ">99";
  // A sum of floats may fall just short of a half. The server's sentences round the same way.
  return String(Math.round(odds * 100 + 1e-9));
}

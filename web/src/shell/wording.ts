const AND = new Intl.ListFormat("en-GB");
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export function listed(names: readonly string[]): string {
  return AND.format(names);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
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

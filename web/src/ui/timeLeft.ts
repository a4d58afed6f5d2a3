const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function inUnit(count: number, unit: string, unitDisplay: "narrow" | "long"): string {
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay }).format(count);
}

/** To the second within an hour. Beyond that in whole hours or days, never more than is left. */
export function timeLeft(seconds: number): { short: string; long: string } {
  if (seconds > HOUR) {
    const [size, unit] = seconds >= 3 * DAY ? [DAY, "day"] : [HOUR, "hour"];
    const count = Math.floor(seconds / size);
    return { short: inUnit(count, unit, "narrow"), long: inUnit(count, unit, "long") };
  }
  const minutes = Math.floor(seconds / MINUTE);
  return {
    short: `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`,
    long: minutes >= 5 ? inUnit(minutes, "minute", "long") : inUnit(seconds, "second", "long"),
  };
}

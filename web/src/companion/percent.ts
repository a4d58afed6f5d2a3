/** Whole percentages, but rounding never makes a doubt look like a certainty. */
export function percent(odds: number): string {
  if (odds > 0 && odds < 0.005) return "<1";
  if (odds < 1 && odds >= 0.995) return ">99";
  return String(Math.round(odds * 100));
}

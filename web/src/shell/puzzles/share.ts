import type { PuzzleProgress, PuzzleView } from "../../generated/api";
import { formatDate } from "./days";
import { asClock } from "./stopwatch";

const MOST_BULBS = 5;

type Go = Pick<PuzzleProgress, "outcome" | "hints" | "tried" | "seconds" | "retries">;

/** A result to paste into a chat. It has counts alone, and so spoils nothing. */
export function resultText(
  title: string,
  { date, grade }: Pick<PuzzleView, "date" | "grade">,
  { outcome, hints, tried, seconds, retries }: Go,
  streak: number,
): string {
  const when = date ? formatDate(date, { dateStyle: "medium" }) : "Practice";
  const solved = outcome !== "failed";
  const bulbs = hints > MOST_BULBS ? `💡×${hints} ` : "💡".repeat(hints);
  const trail = `${bulbs}${"❌".repeat(tried.length)}${solved ? "✅" : "🏳️"}`;
  const facts = [
    solved && seconds !== null ? `${trail} ${asClock(seconds)}` : trail,
    retries > 0 && "On a retry",
    streak > 1 && `🔥 ${streak} days`,
  ];
  return [
    `Casenight · ${title} · ${when}`,
    "★".repeat(grade).padEnd(5, "☆"),
    facts.filter(Boolean).join(" · "),
  ].join("\n");
}

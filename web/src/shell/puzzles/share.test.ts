import { expect, test } from "vitest";
import { resultText } from "./share";

const daily = { date: "2027-01-15", grade: 4 };
const go = { outcome: "helped" as const, hints: 2, tried: ["heist"], seconds: 125, retries: 0 };

test("a shared result has counts, and none of the answers that were tried", () => {
  expect(resultText("Word Caper", daily, go, 3)).toBe(
    "Casenight · Word Caper · 15 Jan 2027\n★★★★☆\n💡💡❌✅ 2:05 · 🔥 3 days",
  );
});

test("a retry says that it is one, and a puzzle that was given up has no time", () => {
  const text = resultText("Word Caper", daily, { ...go, outcome: "failed", retries: 1 }, 0);
  expect(text.split("\n")[2]).toBe("💡💡❌🏳️ · On a retry");
});

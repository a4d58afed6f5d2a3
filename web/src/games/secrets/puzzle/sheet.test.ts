import { expect, test } from "vitest";
import type { SecretsPuzzle } from "../../../generated/secrets";
import { pageOf, timesLeft, unnoted, withCircle } from "./sheet";

const puzzle: SecretsPuzzle = {
  prints: [2, 3, 5, 8],
  clues: [
    { type: "dusted", slots: [0] },
    { type: "covered", slots: [0, 1, 3] },
    { type: "tailed", later: 0, earlier: 4 },
    { type: "accused", slot: 3, time: 2 },
  ],
};
const blank = { struck: {} };

test("a clue from before the cover marks the covered cards on that page only", () => {
  const [first] = unnoted(puzzle, blank);
  const marks = first?.marks ?? blank;
  expect(timesLeft(pageOf(puzzle, marks, "before"), 0)).toEqual([2, 3, 5, 8]);
  expect(timesLeft(pageOf(puzzle, marks, "now"), 0)).toHaveLength(8);
  expect(timesLeft(pageOf(puzzle, marks, "now"), 2)).toEqual([1, 4, 6, 7]);
  expect(unnoted(puzzle, marks).map(({ number }) => number)).toEqual([3]);
});

test("circling a card that stayed put strikes its Time out on both pages", () => {
  const marks = withCircle(puzzle, blank, "now", 4, 6);
  expect(pageOf(puzzle, marks, "before")[0]).toEqual([6]);
  expect(pageOf(puzzle, marks, "now")[0]).toEqual([6]);
});

test("circling a covered card leaves its Time open on the other page's covered cards", () => {
  const marks = withCircle(puzzle, blank, "now", 0, 6);
  expect(pageOf(puzzle, marks, "before")).toEqual([[], [], [6], [], [6]]);
});

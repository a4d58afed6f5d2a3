import { expect, test } from "vitest";
import { NO_NOTES } from "../notes/marks";
import { sheetOf } from "./pencil";
import type { Puzzle } from "./puzzle";

const puzzle: Puzzle = {
  players: ["You", "Ada", "Ben"].map((name) => ({ name, cards: 6, answers: true })),
  me: 0,
  hand: ["marcus"],
  clues: [
    {
      type: "question",
      asker: 0,
      cards: ["jun", "laptop", "kitchen"],
      passed: [1],
      shower: 2,
      shown: "jun",
    },
    {
      type: "question",
      asker: 1,
      cards: ["rosa", "laptop", "terrace"],
      passed: [],
      shower: 2,
      shown: null,
    },
    { type: "accusation", accuser: 1, cards: ["theo", "dynamite", "library"] },
  ],
};
const notes = { ...NO_NOTES, assistant: true };
const row = (card: string, sheet = sheetOf(puzzle, notes)) =>
  ["0", "1", "2"].map((id) => sheet.read(card, { id }).mark);

test("the assistant pencils in the hand, passes and cards shown, and nothing for an accusation", () => {
  expect(row("marcus")).toEqual(["has", "not", "not"]);
  expect(row("jun")).toEqual(["not", "not", "has"]);
  expect(row("kitchen")).toEqual(["not", "not", null]);
  expect(row("theo")).toEqual(["not", null, null]);
  expect(sheetOf(puzzle, notes).verdict("theo")).toBe(null);
});

test("a card shown to someone else puts the clue's number in its three squares", () => {
  const { read } = sheetOf(puzzle, notes);
  const groups = ["rosa", "laptop", "terrace", "kitchen"].map((c) => read(c, { id: "2" }).groups);
  expect(groups).toEqual([[2], [2], [2], []]);
});

test("circling a card crosses out its row, and the other names of its kind", () => {
  const marks = { rosa: { stash: { mark: "has" as const, groups: [] } } };
  const sheet = sheetOf(puzzle, { ...notes, marks });
  expect(row("rosa", sheet)).toEqual(["not", "not", "not"]);
  expect(["rosa", "theo", "laptop"].map(sheet.verdict)).toEqual(["has", "not", null]);
});

test("with the assistant off the sheet is blank", () => {
  expect(row("marcus", sheetOf(puzzle, { ...notes, assistant: false }))).toEqual([
    null,
    null,
    null,
  ]);
});

import { expect, test } from "vitest";
import { worthAsking, worthInWords } from "./worth";

test("the best question comes first, and one with nothing to tell is left out", () => {
  const questions = [0.4, 0, 1.2, 0.002].map((bits) => ({ cards: [], bits }));
  expect(worthAsking(questions).map(({ bits }) => bits)).toEqual([1.2, 0.4]);
});

test("bits are told as the share that is ruled out", () => {
  expect([0.42, 1.04, 2].map(worthInWords)).toEqual([
    "Rules out about a quarter",
    "Rules out about half",
    "Rules out about three quarters",
  ]);
});

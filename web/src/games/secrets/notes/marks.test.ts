import { expect, test } from "vitest";
import { follow, mixesAfter, toggled } from "./marks";

test("a mark survives a cover only if every mixed card had it", () => {
  const marks = { "1:0": [1, 2, 8], "1:1": [2, 8], "1:3": [2, 5], "1:4": [7], "0:0": [3] };
  expect(follow(marks, { seat: 1, emptied: [0, 1, 3], filled: [0, 2, 3] })).toEqual({
    "1:0": [2],
    "1:2": [2],
    "1:3": [2],
    "1:4": [7],
    "0:0": [3],
  });
});

test("a shuffle mixes its target's cards, and only once it has happened", () => {
  const shuffle = { type: "shuffled", seq: 1, seat: 1, target: 3, card: 7, badge: false } as const;
  const events = [{ ...shuffle, slots: [0, 4] as [number, number], swapped: null, partner: 3 }];
  expect(mixesAfter(events, 0)).toEqual([{ seat: 3, emptied: [0, 4], filled: [0, 4] }]);
  expect(mixesAfter(events, 1)).toEqual([]);
});

test("a second tap takes a mark back", () => {
  const once = toggled({}, "1:0", 4);
  expect(once).toEqual({ "1:0": [4] });
  expect(toggled(once, "1:0", 4)).toEqual({ "1:0": [] });
});

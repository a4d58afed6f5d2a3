import { expect, test } from "vitest";
import type { Room } from "../../../generated/stash";
import { boxOf, spotIn, spotOn } from "./plan";

const SMALLEST: Room = {
  id: "workshop",
  x: 0,
  y: 7,
  width: 6,
  height: 4,
  doors: [],
  passage: null,
};
const RADIUS = 7;

const spread = <T>(count: number, spot: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => spot(index));

test.each([1, 4, 5, 12])("%i pieces fit in the smallest room, each in its own spot", (count) => {
  const { x, y, width, height } = boxOf(SMALLEST);
  const spots = spread(count, (index) => spotIn(SMALLEST, index, count));
  expect(new Set(spots.map(String)).size).toBe(count);
  for (const [across, down] of spots) {
    expect(Math.abs(across - (x + width / 2))).toBeLessThanOrEqual(width / 2 - RADIUS);
    expect(Math.abs(down - (y + height / 2))).toBeLessThanOrEqual(height / 2 - RADIUS);
  }
});

test("pawns that share a square do not hide each other", () => {
  const spots = spread(6, (index) => spotOn([3, 3], index, 6).map(Math.round));
  expect(new Set(spots.map(String)).size).toBe(6);
});

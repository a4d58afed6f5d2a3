import { expect, test } from "vitest";
import { cycled, deletedAt, whole } from "./marks";

test("a letter is struck out, then ringed, then unmarked", () => {
  const struck = cycled(whole({ ringed: "a", struck: "", placed: "....." }), "k");
  const ringed = cycled(struck, "k");
  expect([struck.struck, ringed.struck, ringed.ringed]).toEqual(["k", "", "ak"]);
  expect(cycled(ringed, "k").ringed).toBe("a");
});

test("delete takes the letter under the cursor, or else the one before it", () => {
  const marks = whole({ ringed: "", struck: "", placed: "fl.me" });
  expect([0, 1, 2, 5].map((cursor) => deletedAt(marks, cursor))).toEqual([0, 1, 1, 4]);
});

import { expect, test } from "vitest";
import { timeLeft } from "./timeLeft";

test.each([
  [1, "0:01", "1 second"],
  [125, "2:05", "125 seconds"],
  [3599, "59:59", "59 minutes"],
  [86_399, "23h", "23 hours"],
  [172_799, "47h", "47 hours"],
  [604_799, "6d", "6 days"],
])("%i seconds read as %s, and never as more than is left", (seconds, short, long) => {
  expect(timeLeft(seconds)).toEqual({ short, long });
});

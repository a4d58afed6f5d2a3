import { expect, test } from "vitest";
import { readCode } from "./typedCode";

test.each([
  [" abcd-2345 ", "table", "ABCD2345"],
  ["ab cd 23 45", "table", "ABCD2345"],
  ["http://10.0.0.2:8000/t/abcd2345/review?seat=1", "table", "ABCD2345"],
  ["http://10.0.0.2:8000/l/abcd2345/screen", "table", "ABCD2345"],
  ["abcde-23456", "transfer", "ABCDE23456"],
  ["http://10.0.0.2:8000/identity#a-B_c", "transfer", "a-B_c"],
  ["Act add  AGE, aim áir", "key", "ACTADDAGEAIMAIR"],
  ["1. act 2. add 3. age 4. aim 5. air", "key", "ACTADDAGEAIMAIR"],
])("%s is a %s", (typed, kind, text) => {
  expect(readCode(typed)).toEqual({ kind, text });
});

test.each(["", "abcd234", "abcd23456", "act add age aim", "http://example.org/somewhere"])(
  "'%s' is no code",
  (typed) => expect(readCode(typed)).toBeNull(),
);

import { expect, test } from "vitest";
import { obstacle } from "./obstacle";

const able = { secure: true, push: true, apple: false, onHomeScreen: false, blocked: false };

test.each([
  [{ secure: false, push: false, apple: true }, "need HTTPS"],
  [{ push: false, apple: true }, "Add to Home Screen"],
  [{ push: false, apple: true, onHomeScreen: true }, "iOS 16.4"],
  [{ push: false }, "not private"],
  [{ blocked: true }, "site settings"],
])("with %o the page says what to do", (lack, advice) => {
  expect(obstacle({ ...able, ...lack })).toContain(advice);
});

test("an iPhone's Home Screen app meets no obstacle", () => {
  expect(obstacle({ ...able, apple: true, onHomeScreen: true })).toBeNull();
});

import { expect, test } from "vitest";
import type { SeatInfo, Summary } from "../../generated/api";
import { byUrgency } from "./urgency";
import { verdictOf } from "./verdict";

function table(fields: Partial<Summary>, own: Partial<SeatInfo> = {}, other = {}): Summary {
  const seats = [
    { name: "Ada", ...own },
    { name: "Bo", ...other },
  ];
  const usual = { status: "playing", seat: 0, winners: [], seconds: null, updated_at: 0 };
  return { ...usual, your_move: false, unseen_result: false, seats, ...fields } as Summary;
}

const invitation = table({ status: "waiting" }, { awaited: true });
const result = table({ status: "over", winners: [1], unseen_result: true });

test("a rematch is not called ready while it waits for somebody", () => {
  expect(verdictOf(invitation)).toBe("Are you in?");
  expect(verdictOf(table({ status: "waiting" }, {}, { awaited: true }))).toBe("Waiting");
  expect(verdictOf(table({ status: "waiting" }))).toBe("Ready");
});

test("a result is not given away before it is seen", () => {
  expect(verdictOf(result)).toBe("See the result");
  expect(verdictOf({ ...result, unseen_result: false })).toBe("Lost");
});

test("a game that a bot plays for you says so", () => {
  expect(verdictOf(table({}, { stand_in: true }))).toBe("A bot stands in");
  expect(verdictOf(table({}, {}, { stand_in: true }))).toBe("Playing");
});

test("results and invitations come after your move, and before games that go on", () => {
  const [running, move] = [table({ updated_at: 9 }), table({ your_move: true, seconds: 60 })];
  const sorted = [running, result, invitation, move].sort(byUrgency);
  expect(sorted).toEqual([move, result, invitation, running]);
});

import { describe, expect, it } from "vitest";
import type { State } from "../../generated/api";
import { outcome, programsAt } from "./result";

function ended(winners: number[], seat: number | null, left: number[] = []): State {
  const seats = ["Ada", "Bo", "Cy", "Di"].map((label, at) => ({ label, left: left.includes(at) }));
  return { winners, seat, seats } as State;
}

describe("the end screen's heading", () => {
  it.each([
    [ended([], 0), "Nobody wins"],
    [ended([0], 0), "You win"],
    [ended([1], 0), "Bo wins"],
    [ended([0, 2], 2), "You and Ada win"],
    [ended([0, 2], null), "Ada and Cy win"],
    [ended([1], 0, [1]), "A bot wins"],
    [ended([1, 3], 0, [1, 3]), "Bots win"],
    [ended([0, 2], 0, [2]), "You and a bot win"],
    [ended([0, 2], 1, [2]), "Ada and a bot win"],
  ])("credits only those who stayed (%#)", (state, heading) => {
    expect(outcome(state)).toBe(heading);
  });
});

it.each([
  [[], null],
  [["Bo"], "Bo is a program."],
  [["Bo", "Cy"], "Bo and Cy are programs."],
])("the end screen names the programs (%#)", (programs: string[], sentence) => {
  const seats = ["Ada", "Bo", "Cy"].map((label) => ({ label, program: programs.includes(label) }));
  expect(programsAt({ seats } as State)).toBe(sentence);
});

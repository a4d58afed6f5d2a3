import { expect, test } from "vitest";
import type { CaseFile } from "../generated/api";
import { deckOf } from "./deck";
import { buildsOn, type Entry } from "./entries";
import { marksOf } from "./marks";

const FILE: CaseFile = {
  deck: { who: ["Fox", "Owl", "Hare"], how: ["Net", "Trap", "Pit"] },
  players: ["Ann", "Ben", "Cy"].map((name) => ({ name, cards: 1 })),
  me: "Ann",
  hand: ["Fox"],
  face_up: ["Pit"],
  log: [],
};
const ASKED = { asker: "Ann", cards: ["Owl", "Net"], passed: ["Ben"], shower: "Cy", shown: "Net" };

function row(card: string, ...log: Entry[]) {
  const cells = marksOf({ ...FILE, log }, deckOf(FILE.deck, {}))(card);
  return cells.map(({ odds, clash }) => (clash ? "!" : (odds ?? "."))).join("");
}

test("what was entered is marked without the server, and nothing else is", () => {
  const rows = ["Fox", "Owl", "Net", "Pit"].map((card) => row(card, ASKED));
  expect(rows).toEqual(["1000", "00..", "0010", "0000"]);
  expect(row("Owl", { player: "stash", has: "Owl" })).toBe("0001");
  expect(row("Owl", { accuser: "Cy", cards: ["Owl", "Net"], correct: true })).toBe("0001");
  expect(row("Owl", { accuser: "Cy", cards: ["Owl", "Net"] })).toBe("0...");
});

test("entries that disagree about a cell are seen to", () => {
  expect(row("Net", ASKED, { player: "Cy", lacks: "Net" })).toBe("00!0");
});

test("older odds are dropped with any entry or hand that they rest on", () => {
  const earlier = { ...FILE, log: [ASKED] };
  expect(buildsOn({ ...FILE, log: [{ player: "Ben", has: "Hare" }, ASKED] }, earlier)).toBe(true);
  expect(buildsOn({ ...FILE, log: [{ ...ASKED, shown: "Owl" }] }, earlier)).toBe(false);
  expect(buildsOn({ ...earlier, hand: ["Hare"] }, earlier)).toBe(false);
});

test("a card shown to someone else leaves its entry's number until a tick accounts for it", () => {
  const unseen = { asker: "Ben", cards: ["Owl", "Net"], passed: [], shower: "Cy", shown: null };
  const numbers = (log: Entry[], share: number) => {
    const odds = { Net: { players: [0, 1 - share, share], stash: 0 } };
    const report = { deals: 2, exact: true, odds, solutions: [] };
    return marksOf({ ...FILE, log }, deckOf(FILE.deck, {}), report)("Owl")[2]?.oneOf;
  };
  expect(numbers([unseen, unseen, unseen], 0.5)).toEqual([1, 2, 3]);
  expect(numbers([unseen, { player: "Cy", has: "Net" }], 0.5)).toEqual([]);
  expect(numbers([unseen], 1)).toEqual([]);
});

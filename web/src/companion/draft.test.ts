import { expect, test } from "vitest";
import type { CaseFile } from "../generated/api";
import { percent } from "../shared/wording";
import { deckOf } from "./deck";
import { type Draft, draftOf, entryOf } from "./draft";
import { likelyAsker } from "./entries";

const SHOWN = { asker: "Ann", cards: ["Hare", "Net"], passed: [], shower: "Cy", shown: "Net" };
const FILE: CaseFile = {
  deck: { who: ["Fox", "Owl", "Hare"], how: ["Net", "Trap", "Pit"] },
  players: ["Ann", "Ben", "Corner", "Cy"].map((name) => {
    return { name, cards: 1, answers: name !== "Corner" };
  }),
  me: "Ann",
  hand: ["Fox"],
  face_up: [],
  log: [
    { player: "Corner", has: "Pit" },
    { accuser: "Ben", cards: ["Owl", "Net"], turn: 2 },
    SHOWN,
  ],
};
const DECK = deckOf(FILE.deck, {});

function changed(answers: Record<string, string | null>) {
  const draft = draftOf(FILE, 2) as Draft;
  return entryOf(FILE, DECK, { ...draft, answers: { ...draft.answers, ...answers } });
}

test("an entry that is opened and saved stays as it was", () => {
  expect(FILE.log.map((_, place) => entryOf(FILE, DECK, draftOf(FILE, place) as Draft))).toEqual(
    FILE.log,
  );
});

test("when nobody shows, all pass but the face-down cards, and no card is shown", () => {
  expect(changed({ shower: null })).toMatchObject({ passed: ["Ben", "Cy"], shown: null });
});

test("a change that voids a later answer leaves the entry unfinished", () => {
  expect(changed({ kind1: "Trap" })).toBeUndefined();
  expect(changed({ who: "Cy" })).toBeUndefined();
});

test("the likely asker is the next player who is still in", () => {
  expect(likelyAsker(FILE)).toBe("Cy");
});

test("rounding never makes a doubt look like a certainty", () => {
  expect([0.001, 0.5, 0.999].map(percent)).toEqual(["<1", "50", ">99"]);
});

test("a card that only the asker saw does not outlast a change of asker", () => {
  expect(changed({ who: "Ben" })).toMatchObject({ asker: "Ben", shower: "Cy", shown: null });
});

test("a card that one player showed is not put down to another", () => {
  expect(changed({ shower: "Ben" })).toBeUndefined();
});

test("your only card of those asked for is the one that you showed", () => {
  const answers = { who: "Cy", kind0: "Fox", kind1: "Pit", shower: "Ann" };
  expect(entryOf(FILE, DECK, { sort: "question", answers })).toMatchObject({ shown: "Fox" });
});

test("where everyone shows, all who did not show passed", () => {
  const answers = { who: "Ben", kind0: "Owl", kind1: "Pit", shower: ["Cy"] };
  const entry = entryOf({ ...FILE, everyone_shows: true }, DECK, { sort: "question", answers });
  expect(entry).toMatchObject({ shower: ["Cy"], passed: ["Ann"], shown: {} });
});

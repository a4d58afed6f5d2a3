import { expect, test } from "vitest";
import type { CaseFile } from "../../generated/api";
import { deckOf } from "../deck";
import { cardsIn, kindsOf, ownDeck } from "./cardNames";
import { dealtOut, fileOf, formOf, reseated, type SetUpForm } from "./form";
import { missingFrom } from "./missing";

const FILE: CaseFile = {
  deck: { who: ["Fox", "Owl, the elder", "Hare"], how: ["Net", "Trap"] },
  players: ["Ann", "Ben", "Cy"].map((name) => ({ name, cards: 1, answers: true })),
  me: "Ann",
  hand: ["Fox"],
  face_up: [],
  everyone_shows: false,
  log: [{ asker: "Ann", cards: ["Hare", "Net"], passed: ["Ben"], shower: "Cy", shown: "Net" }],
};

test("a set-up that is saved unchanged gives the same case", () => {
  expect(fileOf(formOf(FILE), {}, FILE)).toEqual(FILE);
});

test("mending the seating mends who passed", () => {
  const form = formOf(FILE);
  const [entry] = fileOf({ ...form, seats: [...form.seats].reverse() }, {}, FILE).log;
  expect(entry).toMatchObject({ shower: "Cy", passed: [] });
});

test("mending the rule to the first who can takes back the passes after the shower", () => {
  const asked = { asker: "Ann", cards: ["Hare", "Net"] };
  const one = { ...asked, passed: ["Cy"], shower: ["Ben"], shown: { Ben: "Net" } };
  const two = { ...asked, passed: [], shower: ["Ben", "Cy"], shown: {} };
  const file = { ...FILE, everyone_shows: true, log: [one, two] };
  expect(fileOf(formOf(file), {}, file)).toEqual(file);
  expect(fileOf({ ...formOf(file), everyoneShows: false }, {}, file).log).toEqual([
    { ...asked, passed: [], shower: "Ben", shown: "Net" },
    two,
  ]);
});

test("a card that is respelt is respelt in the log", () => {
  const form = formOf(FILE);
  const kinds = form.kinds.map((kind) => ({ ...kind, cards: kind.cards.replace("Net", "Nest") }));
  const [entry] = fileOf({ ...form, kinds }, {}, FILE).log;
  expect(entry).toMatchObject({ cards: ["Hare", "Nest"], shown: "Nest" });
});

test("cards are dealt round the table, after one to each face-down place", () => {
  const seats = [true, true, true, true, false].map((answers, key) => {
    return { key, name: "", cards: 0, answers };
  });
  expect(dealtOut(seats, 18).map(({ cards }) => cards)).toEqual([5, 4, 4, 4, 1]);
});

test("commas and new lines both part cards, however they are mixed", () => {
  expect(cardsIn("Fox, Owl\nHare\r\nRed  Deer,\n Stoat; Vole")).toEqual([
    "Fox",
    "Owl",
    "Hare",
    "Red Deer",
    "Stoat",
    "Vole",
  ]);
});

test("a name with a comma or quotes in it stays one card", () => {
  const deck = { who: ["Owl, the elder", '"Ace" Fox', 'Al "Hare", Jr', "Stoat"] };
  expect(ownDeck(kindsOf(deck))).toEqual(deck);
});

function retyped(cards: string) {
  const form = formOf(FILE);
  const kinds = form.kinds.with(0, { name: "who", cards });
  return fileOf({ ...form, kinds }, {}, FILE);
}

test.each([
  ['Vixen, "Owl, the elder", Hare', "Vixen"],
  ['Hare, "Owl, the elder", Foxy', "Foxy"],
  ['Badger, Mr Fox, "Owl, the elder", Hare', "Mr Fox"],
])("a card that is respelt stays in your hand: %s", (cards, held) => {
  expect(retyped(cards).hand).toEqual([held]);
});

test("a card that is struck out is not mistaken for its neighbour", () => {
  expect(retyped("Owl, Hare, Stoat, Vole").hand).toEqual([]);
  const file = retyped("Fox");
  expect(missingFrom(file, deckOf(file.deck, {}))).toContain("The log names “Hare”");
});

test.each([
  [
    [4, 4, 4, 4],
    ["Net", "Trap"],
  ],
  [[4, 5, 5, 4], []],
  [[5, 5, 4, 4], []],
  [[6, 4, 4, 3], ["Net"]],
])("adding and removing a player leaves hands of %j as they were", (sizes, faceUp) => {
  const players = sizes.map((cards, seat) => ({ name: `P${seat}`, cards }));
  const form: SetUpForm = formOf({ ...FILE, players, face_up: faceUp });
  const more = reseated(form, [...form.seats, { key: 9, name: "", cards: 1, answers: true }], 18);
  const back = reseated({ ...form, seats: more }, more.slice(0, -1), 18);
  expect(back.map(({ cards }) => cards)).toEqual(sizes);
});

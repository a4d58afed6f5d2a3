/** A case's set-up while it is being typed, and the case file that it makes. */

import type { CaseFile } from "../../generated/api";
import { type Deck, type Decks, deckOf } from "../deck";
import { actor, type Entry, envelopeIn, isEnvelope, questionOf, showingsOf } from "../entries";
import { type Kind, kindsOf, ownDeck, respelling, tidy } from "./cardNames";

export const MOST_PLAYERS = 10;
export const MOST_CARDS = 30;

export interface Seat {
  key: number;
  name: string;
  cards: number;
  answers: boolean;
  /** Its name in the log so far. */
  was?: string;
}

export interface SetUpForm {
  /** A named deck, or `null` for `kinds`. */
  deck: string | null;
  kinds: Kind[];
  everyoneShows: boolean;
  /** Hands are even, and the cards left over lie face up. */
  leftFaceUp: boolean;
  seats: Seat[];
  /** A seat's key. */
  me: number | null;
  hand: string[];
  faceUp: string[];
  /** The deck as it was spelt when `hand` and `faceUp` were picked. */
  pickedFrom: CaseFile["deck"];
}

export const BLANK_KINDS = ["suspect", "weapon", "room"].map((name) => ({ name, cards: "" }));

export const FIRST_FORM: SetUpForm = {
  deck: "classic",
  kinds: BLANK_KINDS,
  everyoneShows: false,
  leftFaceUp: false,
  seats: [0, 1, 2].map((key) => ({ key, name: "", cards: 6, answers: true })),
  me: 0,
  hand: [],
  faceUp: [],
  pickedFrom: "classic",
};

export function formOf(file: CaseFile): SetUpForm {
  const { deck, players, me, hand, face_up: faceUp } = file;
  const seats = players.map(({ name, cards, answers = true }, key) => {
    return { key, name, cards, answers, was: name };
  });
  return {
    ...(typeof deck === "string"
      ? { deck, kinds: BLANK_KINDS }
      : { deck: null, kinds: kindsOf(deck) }),
    everyoneShows: Boolean(file.everyone_shows),
    leftFaceUp: faceUp.length > 0,
    seats,
    me: seats.find(({ name }) => name === me)?.key ?? null,
    hand,
    faceUp,
    pickedFrom: deck,
  };
}

/** The same box and players, before a new deal. */
export function nextForm(file: CaseFile, decks: Decks): SetUpForm {
  const form = formOf(file);
  const seats = dealtOut(form.seats, toDeal(deckOf(file.deck, decks)), form.leftFaceUp);
  return { ...form, seats, hand: [], faceUp: [] };
}

export function deckField({ deck, kinds }: SetUpForm): CaseFile["deck"] {
  return deck ?? ownDeck(kinds);
}

export function deckOfForm(form: SetUpForm, decks: Decks): Deck {
  return deckOf(deckField(form), decks);
}

/** How many cards are outside the envelope. */
export function toDeal(deck: Deck): number {
  return deck.kinds.reduce((sum, { cards }) => sum + Math.max(cards.length - 1, 0), 0);
}

export function leftOver(seats: readonly Seat[], cards: number): number {
  return seats.reduce((left, seat) => left - seat.cards, cards);
}

/** As a dealer would: round the table, so that the first players may get one more, unless `even`. */
export function dealtOut(seats: Seat[], cards: number, even = false): Seat[] {
  const players = seats.filter(({ answers }) => answers);
  const shared = Math.max(cards - (seats.length - players.length), 0);
  return seats.map((seat) => {
    const place = players.indexOf(seat);
    const extra = !even && place < shared % players.length;
    return { ...seat, cards: place < 0 ? 1 : Math.floor(shared / players.length) + Number(extra) };
  });
}

/** Whether someone has chosen hand sizes other than the dealer's. Nothing else changes those. */
export function hasOwnSizes({ seats, leftFaceUp }: SetUpForm, cards: number): boolean {
  return dealtOut(seats, cards, leftFaceUp).some((seat, at) => seat.cards !== seats[at]?.cards);
}

/** The seats after one has come or gone. Beside chosen sizes, a newcomer gets the spare cards. */
export function reseated(form: SetUpForm, seats: Seat[], cards: number): Seat[] {
  if (!hasOwnSizes(form, cards)) return dealtOut(seats, cards, form.leftFaceUp);
  const spare = Math.max(leftOver(form.seats, cards) - form.faceUp.length, 0);
  return seats.map((seat) =>
    form.seats.includes(seat) || !seat.answers ? seat : { ...seat, cards: spare },
  );
}

export function nameOf(seat: Seat, seats: readonly Seat[]): string {
  const number = seats.filter(({ answers }) => answers === seat.answers).indexOf(seat) + 1;
  return tidy(seat.name) || `${seat.answers ? "Player" : "Hidden"} ${number}`;
}

export function inLog(log: readonly Entry[], name?: string): boolean {
  const shows = (entry: Entry) =>
    "asker" in entry && showingsOf(entry).some(({ player }) => player === name);
  return log.some((entry) => actor(entry) === name || shows(entry));
}

function respellingOf(before: CaseFile["deck"], after: CaseFile["deck"]) {
  const named = typeof before === "string" || typeof after === "string";
  return named ? (card: string) => card : respelling(before, after);
}

/** The cards that were picked, as they are spelt now. */
export function picksOf(form: SetUpForm, decks: Decks) {
  const pickedFrom = deckField(form);
  const all = deckOf(pickedFrom, decks).kinds.flatMap(({ cards }) => cards);
  const respelt = respellingOf(form.pickedFrom, pickedFrom);
  const now = (cards: string[]) => cards.map(respelt).filter((card) => all.includes(card));
  return { hand: now(form.hand), faceUp: now(form.faceUp), pickedFrom };
}

/** The form as a case file. The log of `old` is carried over to the new names and seating. */
export function fileOf(form: SetUpForm, decks: Decks, old: CaseFile | null): CaseFile {
  const { seats } = form;
  const { hand, faceUp } = picksOf(form, decks);
  const me = seats.find(({ key }) => key === form.me);
  const file: CaseFile = {
    deck: deckField(form),
    players: seats.map((seat) => ({
      name: nameOf(seat, seats),
      cards: seat.cards,
      answers: seat.answers,
    })),
    me: me ? nameOf(me, seats) : null,
    hand: me?.cards ? hand : [],
    face_up: leftOver(seats, toDeal(deckOfForm(form, decks))) > 0 ? faceUp : [],
    everyone_shows: form.everyoneShows,
    log: [],
  };
  const renamed = new Map(seats.map((seat) => [seat.was, nameOf(seat, seats)]));
  return old ? { ...file, log: carriedOver(old, file, renamed) } : file;
}

function carriedOver(old: CaseFile, file: CaseFile, renamed: Map<unknown, string>): Entry[] {
  const player = (name: string) =>
    isEnvelope(old, name) ? envelopeIn(file) : (renamed.get(name) ?? name);
  const card = respellingOf(old.deck, file.deck);
  return old.log.map((entry): Entry => {
    if ("has" in entry) return { ...entry, player: player(entry.player), has: card(entry.has) };
    if ("lacks" in entry)
      return { ...entry, player: player(entry.player), lacks: card(entry.lacks) };
    const cards = entry.cards.map(card);
    if ("accuser" in entry) return { ...entry, accuser: player(entry.accuser), cards };
    const showings = showingsOf(entry);
    const wentRound = Array.isArray(entry.shower);
    // If it turns out that only the first shows, those after the shower were never asked.
    const stopped = old.everyone_shows && !file.everyone_shows && showings.length <= 1;
    const everyone = wentRound && !stopped;
    const respelt = showings.map((each) => ({
      player: player(each.player),
      card: each.card && card(each.card),
    }));
    const question = {
      ...entry,
      ...questionOf(file, player(entry.asker), cards, respelt, everyone),
    };
    const byTurnOrder = questionOf(old, entry.asker, cards, showings, wentRound).passed;
    if (String(entry.passed) === String(byTurnOrder)) return question;
    return { ...question, passed: entry.passed.flatMap((name) => renamed.get(name) ?? []) };
  });
}

/** What the entries of a log say, and whom a question goes to. */

import type { CaseFile } from "../generated/api";

export type Entry = CaseFile["log"][number];
export type Question = Extract<Entry, { asker: string }>;

export interface Showing {
  player: string;
  /** `null` if it was not seen. */
  card: string | null;
}

/** What a case file may call the envelope. A player's name comes first. */
const ENVELOPE_WORDS = ["stash", "envelope", "nobody"];

/** The players who take part: all but the face-down cards. */
export function playing(file: CaseFile): string[] {
  return file.players.filter((player) => player.answers !== false).map((player) => player.name);
}

/** Whom a question goes to, in order. */
export function answering(file: CaseFile, asker: string): string[] {
  const names = playing(file);
  const place = names.indexOf(asker);
  return [...names.slice(place + 1), ...names.slice(0, place)];
}

/** What stands for the envelope where an entry names a player. */
export function envelopeIn({ players }: CaseFile): string {
  const free = (word: string) => players.every(({ name }) => name.toLowerCase() !== word);
  return ENVELOPE_WORDS.find(free) ?? "no one";
}

export function isEnvelope(file: CaseFile, name: string): boolean {
  return file.players.every((player) => player.name !== name);
}

export function showingsOf({ shower, shown }: Question): Showing[] {
  if (shower === null) return [];
  if (typeof shower === "string") {
    return [{ player: shower, card: typeof shown === "string" ? shown : null }];
  }
  const seen = new Map(Object.entries(shown ?? {}));
  return shower.map((player) => ({ player, card: seen.get(player) ?? null }));
}

/** A question whose passes follow from the turn order. With `everyone`, it went all the way round. */
export function questionOf(
  file: CaseFile,
  asker: string,
  cards: string[],
  showings: readonly Showing[],
  everyone: boolean,
): Question {
  const order = answering(file, asker);
  const shower = showings.map(({ player }) => player);
  if (everyone) {
    const seen = showings.flatMap(({ player, card }) => (card ? [[player, card] as const] : []));
    const passed = order.filter((name) => !shower.includes(name));
    return { asker, cards, passed, shower, shown: Object.fromEntries(seen) };
  }
  const [first] = showings;
  const passed = first ? order.slice(0, order.indexOf(first.player)) : order;
  return { asker, cards, passed, shower: first?.player ?? null, shown: first?.card ?? null };
}

/** The case with a run of entries, one for each player who showed a card, made into one. */
export function withJoined(file: CaseFile, places: readonly number[]): CaseFile {
  const parts = file.log.filter((_, place) => places.includes(place)).filter(isQuestion);
  const [first] = parts;
  if (!first) return file;
  const showings = new Map(parts.flatMap(showingsOf).map((each) => [each.player, each]));
  const whole = questionOf(file, first.asker, first.cards, [...showings.values()], true);
  const log = file.log.toSpliced(Math.min(...places), places.length, {
    ...whole,
    turn: first.turn,
  });
  return { ...file, log, everyone_shows: true };
}

export function isQuestion(entry: Entry): entry is Question {
  return "asker" in entry;
}

export function isRightAccusation(entry: Entry): boolean {
  return "correct" in entry && entry.correct === true;
}

/** To whom you have shown a card of your own. */
export function shownTo(file: CaseFile, card: string): string[] {
  const mine = (showing: Showing) => showing.player === file.me && showing.card === card;
  const questions = file.log.filter(isQuestion).filter((entry) => showingsOf(entry).some(mine));
  return [...new Set(questions.map(({ asker }) => asker))];
}

/** Whose turn it should be: the next player who has not made an accusation. */
export function likelyAsker(file: CaseFile): string | undefined {
  const out = file.log.flatMap((entry) => ("accuser" in entry ? [entry.accuser] : []));
  const last = file.log.flatMap((entry) => ("player" in entry ? [] : [actor(entry)])).at(-1);
  return last && answering(file, last).find((name) => !out.includes(name));
}

export function actor(entry: Entry): string {
  return "asker" in entry ? entry.asker : "accuser" in entry ? entry.accuser : entry.player;
}

export function cardsOf(entry: Entry): string[] {
  return "cards" in entry ? entry.cards : ["has" in entry ? entry.has : entry.lacks];
}

export function called(file: CaseFile, name: string): string {
  return name === file.me ? "You" : name;
}

export function sameSetUp(one: CaseFile, other: CaseFile): boolean {
  const text = ({ deck, players, me, hand, face_up }: CaseFile) =>
    JSON.stringify([deck, players, me, hand, face_up]);
  return text(one) === text(other);
}

/** Whether all that follows from `earlier` follows from `file` too. */
export function buildsOn(file: CaseFile, earlier: CaseFile): boolean {
  const entries = new Set(file.log.map((entry) => JSON.stringify(entry)));
  return (
    sameSetUp(file, earlier) && earlier.log.every((entry) => entries.has(JSON.stringify(entry)))
  );
}

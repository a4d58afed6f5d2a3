/** An entry as a row of short steps. */

import type { CaseFile } from "../generated/api";
import { type Deck, PLACE_NAMES } from "./deck";
import {
  actor,
  answering,
  called,
  cardsOf,
  type Entry,
  envelopeIn,
  isQuestion,
  isRightAccusation,
  likelyAsker,
  playing,
  questionOf,
  showingsOf,
  shownTo,
} from "./entries";

export type Sort = "question" | "accusation" | "fact";

/** `null` is an answer ("Nobody", "Not sure"). A step that takes several has a list. */
export type Answer = string | null | string[];
/** By step. A step that has no answer yet is missing. */
export type Answers = Record<string, Answer>;

export interface Draft {
  sort: Sort;
  answers: Answers;
  /** The entry that is being changed. */
  place?: number;
  /** The entry that a new one goes before. With neither, it goes last. */
  before?: number;
}

export interface Step {
  id: string;
  /** For its tag, before it is answered. */
  name: string;
  prompt: string;
  hint?: string;
  /** Which card of your own to show. */
  reminder?: string;
  options: { value: string | null; label: string }[];
  likely?: string;
  /** For a step that takes several of its options: at most how many. */
  most?: number;
}

const WHO: Record<Sort, string> = {
  question: "Who asked?",
  accusation: "Who accused?",
  fact: "Whose cards is it about?",
};
const HOLDS = [
  { value: "has", label: "Has" },
  { value: "lacks", label: "Does not have" },
];
const OUTCOMES = [
  { value: "wrong", label: "Wrong" },
  { value: "right", label: "Right" },
];

const people = (file: CaseFile, names: string[]) =>
  names.map((value) => ({ value, label: called(file, value) }));
const cardOptions = (deck: Deck, cards: string[]) =>
  cards.map((value) => ({ value, label: deck.print(value) }));

export function stepsOf(file: CaseFile, deck: Deck, draft: Draft): Step[] {
  const { sort, place, before } = draft;
  const who: Step = {
    id: "who",
    name: "Who",
    prompt: WHO[sort],
    options: people(file, playing(file)),
  };
  if (sort === "fact") {
    const envelope = { value: envelopeIn(file), label: PLACE_NAMES[deck.place] };
    const holders = people(
      file,
      file.players.map(({ name }) => name),
    );
    const every = cardOptions(
      deck,
      deck.kinds.flatMap((kind) => kind.cards),
    );
    return [
      { ...who, options: [...holders, envelope] },
      { id: "holds", name: "Has or not", prompt: "What did you learn?", options: HOLDS },
      { id: "card", name: "Card", prompt: "Which card?", options: every },
    ];
  }

  const kinds = deck.kinds.map(({ name, cards }, kind) => ({
    id: `kind${kind}`,
    name,
    prompt: `Which ${name}?`,
    options: cardOptions(deck, cards),
  }));
  if (sort === "accusation") {
    return [
      who,
      ...kinds,
      { id: "outcome", name: "Outcome", prompt: "Was it right?", options: OUTCOMES },
    ];
  }
  const likely =
    place === undefined ? likelyAsker({ ...file, log: file.log.slice(0, before) }) : undefined;
  return [{ ...who, likely }, ...kinds, ...answerSteps(file, deck, draft)];
}

/** Who showed a card, and then each card that you could see. */
function answerSteps(file: CaseFile, deck: Deck, draft: Draft): Step[] {
  const { answers } = draft;
  const asker = text(answers.who);
  const asked = cardsAsked(deck, answers);
  const mine = asker === file.me ? [] : asked.filter((card) => file.hand.includes(card));
  const earlier = { ...file, log: file.log.slice(0, draft.place ?? draft.before) };
  const again = mine.find((card) => shownTo(earlier, card).includes(asker));
  const reminder = again
    ? `If you must show a card, show ${deck.print(again)} again: ${asker} has seen it.`
    : undefined;

  const order = people(file, asker ? answering(file, asker) : []);
  const shower: Step = {
    id: "shower",
    name: "Answer",
    prompt: "Who showed a card?",
    reminder,
    ...(goesRound(file, draft)
      ? { hint: "Tap all who did. The others passed.", options: order, most: deck.kinds.length }
      : {
          hint: "Everyone before them passed.",
          options: [...order, { value: null, label: "Nobody" }],
        }),
  };
  const steps = [shower];
  const taken: Answer[] = [];
  for (const player of chosen(shower, answers) ? showersIn(answers) : []) {
    const id = shownStep(asker, player);
    const byMe = player === file.me;
    if (!(id in answers || asker === file.me || (byMe && mine.length > 1))) continue;
    const cards = (byMe ? mine : asked).filter((card) => !taken.includes(card));
    taken.push(answers[id] ?? null);
    steps.push({
      id,
      name: `${called(file, player)} showed`,
      prompt: byMe ? `Which card did you show ${asker}?` : `Which card did ${player} show?`,
      options: [...cardOptions(deck, cards), { value: null, label: "Not sure" }],
      ...(byMe && { reminder, likely: again }),
    });
  }
  return steps;
}

/** Who could see a card depends on who asked and who showed it, so a change of either voids it. */
function shownStep(asker: string, shower: string): string {
  return JSON.stringify(["shown", asker, shower]);
}

/** Whether everyone who can shows a card to this question. */
function goesRound(file: CaseFile, { place }: Draft): boolean {
  const old = place === undefined ? undefined : file.log[place];
  return Boolean(file.everyone_shows || (old && isQuestion(old) && Array.isArray(old.shower)));
}

function text(answer: Answer | undefined): string {
  return typeof answer === "string" ? answer : "";
}

function showersIn({ shower }: Answers): string[] {
  return [shower ?? []].flat();
}

function cardsAsked(deck: Deck, answers: Answers): string[] {
  return deck.kinds.flatMap((_, kind) => answers[`kind${kind}`] ?? []);
}

/** A step's answer in words, unless it has none or a later change has made it void. */
export function chosen({ id, options, most }: Step, answers: Answers): string | undefined {
  const answer = answers[id];
  if (answer === undefined) return undefined;
  const values = most ? [answer ?? []].flat() : [answer];
  const labels = values.map((value) => options.find((option) => option.value === value)?.label);
  return labels.includes(undefined) ? undefined : labels.join(", ") || "Nobody";
}

export function cardAnswers(cards: readonly string[]): Answers {
  return Object.fromEntries(cards.map((card, kind) => [`kind${kind}`, card]));
}

export function draftOf(file: CaseFile, place: number): Draft | undefined {
  const entry = file.log[place];
  if (!entry) return undefined;
  const who = actor(entry);
  if ("player" in entry) {
    const answers = { who, holds: "has" in entry ? "has" : "lacks", card: cardsOf(entry)[0] ?? "" };
    return { sort: "fact", answers, place };
  }
  const answers: Answers = { who, ...cardAnswers(entry.cards) };
  if ("accuser" in entry) {
    answers.outcome = isRightAccusation(entry) ? "right" : "wrong";
    return { sort: "accusation", answers, place };
  }
  answers.shower = entry.shower;
  for (const { player, card } of showingsOf(entry)) {
    if (card || file.me === who || file.me === player) answers[shownStep(who, player)] = card;
  }
  return { sort: "question", answers, place };
}

/** The entry that a draft stands for, once every step has an answer. */
export function entryOf(file: CaseFile, deck: Deck, draft: Draft): Entry | undefined {
  const { sort, answers, place } = draft;
  if (!stepsOf(file, deck, draft).every((step) => chosen(step, answers))) return undefined;
  const who = text(answers.who);
  const old = place === undefined ? undefined : file.log[place];
  const turn = old?.turn ?? undefined;
  if (sort === "fact") {
    const card = text(answers.card);
    return { player: who, ...(answers.holds === "has" ? { has: card } : { lacks: card }), turn };
  }
  const cards = cardsAsked(deck, answers);
  if (sort === "accusation") {
    return { accuser: who, cards, turn, ...(answers.outcome === "right" && { correct: true }) };
  }

  const mine = cards.filter((card) => file.hand.includes(card));
  const showers = showersIn(answers);
  const showings = showers.map((player) => {
    const card = answers[shownStep(who, player)];
    // With only one of the cards, you had no choice, and were not asked.
    const only = card === undefined && player === file.me ? mine[0] : undefined;
    return { player, card: only ?? (text(card) || null) };
  });
  const question = { ...questionOf(file, who, cards, showings, goesRound(file, draft)), turn };
  // An imported entry may list its passes in a way of its own.
  const same =
    old && isQuestion(old) && old.asker === who && String(old.shower ?? "") === String(showers);
  return same ? { ...question, passed: old.passed } : question;
}

/** An entry as a row of one-tap steps. */

import type { CaseFile } from "../generated/api";
import type { Deck } from "./deck";
import {
  actor,
  answering,
  called,
  cardsOf,
  type Entry,
  likelyAsker,
  passedBefore,
  playing,
} from "./entries";

export type Sort = "question" | "accusation" | "fact";

/** By step. `null` is an answer ("Nobody"); a step without one is missing. */
export type Answers = Record<string, string | null>;

export interface Draft {
  sort: Sort;
  answers: Answers;
  /** The entry that is being changed. */
  place?: number;
}

export interface Step {
  id: string;
  /** For its tag, before it is answered. */
  name: string;
  prompt: string;
  hint?: string;
  options: { value: string | null; label: string }[];
  likely?: string;
}

const WHO: Record<Sort, string> = {
  question: "Who asked?",
  accusation: "Who accused wrongly?",
  fact: "Whose hand is it about?",
};

export function stepsOf(file: CaseFile, deck: Deck, { sort, answers, place }: Draft): Step[] {
  const people = (names: string[]) => names.map((value) => ({ value, label: called(file, value) }));
  const cards = (ids: string[]) => ids.map((value) => ({ value, label: deck.print(value) }));
  const who: Step = {
    id: "who",
    name: "Who",
    prompt: WHO[sort],
    options: people(sort === "fact" ? file.players.map(({ name }) => name) : playing(file)),
    likely: sort === "question" && place === undefined ? likelyAsker(file) : undefined,
  };
  if (sort === "fact") {
    const options = [
      { value: "has", label: "Has" },
      { value: "lacks", label: "Does not have" },
    ];
    const every = cards(deck.kinds.flatMap((kind) => kind.cards));
    return [
      who,
      { id: "holds", name: "Has or not", prompt: "What did you learn?", options },
      { id: "card", name: "Card", prompt: "Which card?", options: every },
    ];
  }

  const kinds = deck.kinds.map(({ name, cards: ids }, kind) => ({
    id: `kind${kind}`,
    name,
    prompt: `Which ${name}?`,
    options: cards(ids),
  }));
  if (sort === "accusation") return [who, ...kinds];

  const asker = answers.who;
  const shower: Step = {
    id: "shower",
    name: "Answer",
    prompt: "Who showed a card?",
    hint: "Everyone before them passed.",
    options: [...people(asker ? answering(file, asker) : []), { value: null, label: "Nobody" }],
  };
  const seen = asker === file.me || typeof answers.shown === "string";
  if (!seen || answers.shower === null) return [who, ...kinds, shower];
  const asked = cards(kinds.flatMap(({ id }) => answers[id] ?? []));
  const shown: Step = {
    id: "shown",
    name: "Card shown",
    prompt: "Which card was shown?",
    options: [...asked, { value: null, label: "Not sure" }],
  };
  return [who, ...kinds, shower, shown];
}

/** A step's answer, unless a later change has made it void. */
export function chosen(step: Step, answers: Answers) {
  return step.options.find((option) => option.value === answers[step.id]);
}

export function cardAnswers(cards: readonly string[]): Answers {
  return Object.fromEntries(cards.map((card, kind) => [`kind${kind}`, card]));
}

export function draftOf(entry: Entry, place: number): Draft {
  const who = actor(entry);
  if ("player" in entry) {
    const answers = { who, holds: "has" in entry ? "has" : "lacks", card: cardsOf(entry)[0] ?? "" };
    return { sort: "fact", answers, place };
  }
  const answers = { who, ...cardAnswers(entry.cards) };
  if ("accuser" in entry) return { sort: "accusation", answers, place };
  const { shower, shown } = entry;
  return { sort: "question", answers: { ...answers, shower, shown }, place };
}

/** The entry that a draft stands for, once every step has an answer. */
export function entryOf(file: CaseFile, deck: Deck, draft: Draft): Entry | undefined {
  const { sort, answers, place } = draft;
  const { who, card, shower = null } = answers;
  if (!who || !stepsOf(file, deck, draft).every((step) => chosen(step, answers))) return undefined;
  const old = place === undefined ? undefined : file.log[place];
  const turn = old?.turn ?? undefined;
  if (sort === "fact" && card) {
    return { player: who, ...(answers.holds === "has" ? { has: card } : { lacks: card }), turn };
  }
  const cards = deck.kinds.flatMap((_, kind) => answers[`kind${kind}`] ?? []);
  if (sort === "accusation") return { accuser: who, cards, turn };
  // An imported entry may list its passes in a way of its own.
  const same = old && "asker" in old && old.asker === who && old.shower === shower;
  const passed = same ? old.passed : passedBefore(file, who, shower);
  return { asker: who, cards, passed, shower, shown: (shower && answers.shown) ?? null, turn };
}

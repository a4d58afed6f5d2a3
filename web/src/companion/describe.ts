import type { CaseFile } from "../generated/api";
import { listed } from "../shared/wording";
import { type Deck, printAll } from "./deck";
import {
  actor,
  called,
  cardsOf,
  type Entry,
  isEnvelope,
  isRightAccusation,
  type Question,
  showingsOf,
} from "./entries";

/** An entry in words: who did what, the cards, and how it came out. */
export function describe(file: CaseFile, deck: Deck, entry: Entry) {
  const cards = printAll(deck, cardsOf(entry));
  const outcome = "asker" in entry ? answersTo(file, deck, entry) : "";
  return { lead: leadOf(file, deck, entry), cards, outcome };
}

function leadOf(file: CaseFile, deck: Deck, entry: Entry): string {
  const who = called(file, actor(entry));
  if ("asker" in entry) return `${who} asked`;
  if ("accuser" in entry)
    return isRightAccusation(entry) ? `${who} rightly accused` : `${who} wrongly accused`;
  const has = "has" in entry;
  if (isEnvelope(file, entry.player)) {
    return has ? `The ${deck.place} holds` : `The ${deck.place} does not hold`;
  }
  if (entry.player === file.me) return has ? "You have" : "You do not have";
  return has ? `${who} has` : `${who} does not have`;
}

function answersTo(file: CaseFile, deck: Deck, question: Question): string {
  const people = (names: string[]) =>
    listed(names.map((name, place) => (place && name === file.me ? "you" : called(file, name))));
  const showings = showingsOf(question);
  const unseen = showings.filter(({ card }) => !card).map(({ player }) => player);
  const sentences = [
    question.passed.length > 0 && `${people(question.passed)} passed.`,
    ...showings.map(
      ({ player, card }) => card && `${people([player])} showed ${deck.print(card)}.`,
    ),
    unseen.length === 1 && `${people(unseen)} showed a card.`,
    unseen.length > 1 && `${people(unseen)} each showed a card.`,
    showings.length === 0 && "No card was shown.",
  ];
  return sentences.filter(Boolean).join(" ");
}

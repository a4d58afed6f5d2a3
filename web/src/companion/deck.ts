import type { CaseFile, NamedDecks } from "../generated/api";

export type Decks = NamedDecks["decks"];

export interface Deck {
  kinds: { name: string; cards: string[] }[];
  /** A card's name as it is printed on it. */
  print(card: string): string;
  /** A boxed game keeps its solution in an envelope. */
  place: "stash" | "envelope";
}

export const PLACE_NAMES = { stash: "Stash", envelope: "Envelope" };

export function deckOf(deck: CaseFile["deck"], decks: Decks): Deck {
  const named = typeof deck === "string" ? decks[deck] : undefined;
  const kinds = typeof deck === "string" ? (named?.kinds ?? {}) : deck;
  return {
    kinds: Object.entries(kinds).map(([name, cards]) => ({ name, cards })),
    print: (card) => named?.printed[card] ?? card,
    place: deck === "stash" ? "stash" : "envelope",
  };
}

export function printAll(deck: Deck, cards: readonly string[]): string {
  return cards.map(deck.print).join(" · ");
}

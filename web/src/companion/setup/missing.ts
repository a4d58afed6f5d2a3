import type { CaseFile } from "../../generated/api";
import { counted } from "../../shared/wording";
import type { Deck } from "../deck";
import { cardsOf } from "../entries";
import { MOST_CARDS, toDeal } from "./form";

const LONGEST_NAME = 60;

/** The first thing to mend in a set-up. It is found here, so that a case can start offline. */
export function missingFrom(file: CaseFile, deck: Deck): string | undefined {
  const cards = deck.kinds.flatMap((kind) => kind.cards);
  if (deck.kinds.some((kind) => !kind.cards.length)) return "Name the cards of each kind.";
  if (cards.length > MOST_CARDS)
    return `A deck has at most ${MOST_CARDS} cards, not ${cards.length}.`;
  const long = cards.find((card) => [...card].length > LONGEST_NAME);
  if (long) return `“${long.slice(0, 20)}…” is too long for one card. Is a comma missing?`;
  const card = repeated(cards);
  if (card) return `Two cards are called “${card}”.`;
  const player = repeated(file.players.map(({ name }) => name));
  if (player) return `Two players are called “${player}”.`;
  const lost = file.log.flatMap(cardsOf).find((card) => !cards.includes(card));
  if (lost) return `The log names “${lost}”, which is no longer in the deck.`;

  const left = file.players.reduce((left, player) => left - player.cards, toDeal(deck));
  if (left < 0) return `The hands hold ${counted(-left, "card")} too many.`;
  const inHand = (file.players.find(({ name }) => name === file.me)?.cards ?? 0) - file.hand.length;
  if (inHand < 0) return `Take ${counted(-inHand, "card")} out of your hand.`;
  if (inHand > 0) return `Add ${counted(inHand, "card")} to your hand.`;
  const faceUp = left - file.face_up.length;
  if (faceUp < 0) return `Take ${counted(-faceUp, "card")} out of the face-up cards.`;
  if (faceUp > 0) return `Add ${counted(faceUp, "card")} to the face-up cards.`;
  const seen = [...file.hand, ...file.face_up];
  const spent = deck.kinds.find((kind) => kind.cards.every((card) => seen.includes(card)));
  return spent && `No card of the kind “${spent.name}” is left for the ${deck.place}.`;
}

function repeated(names: string[]): string | undefined {
  const folded = names.map((name) => name.toLowerCase());
  return names.find((name, place) => folded.indexOf(name.toLowerCase()) !== place);
}

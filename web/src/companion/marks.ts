/** What goes in each cell of the sheet: what was entered, and the server's odds for the rest. */

import type { CaseFile, Report } from "../generated/api";
import type { Owner } from "../shared/cases";
import { type Deck, PLACE_NAMES } from "./deck";
import { called, isEnvelope, isRightAccusation, showingsOf } from "./entries";

export interface Cell {
  owner: Owner;
  name: string;
  /** Missing while nothing is entered about it and the server has not answered. */
  odds?: number;
  /** An entry or the set-up says so outright. */
  entered: boolean;
  /** One entry ticks it and another crosses it out. */
  clash: boolean;
  /** Entries, from 1, in which this may be the card shown, and no tick says what else it was. */
  oneOf: number[];
}

/** A card's row: each player, and then the envelope. */
export type Marks = (card: string) => Cell[];

/** Entered marks are those that anyone makes on paper. Whatever takes thought is the server's. */
export function marksOf(file: CaseFile, deck: Deck, report?: Report): Marks {
  const names = file.players.map(({ name }) => name);
  const column = (name: string) => (isEnvelope(file, name) ? names.length : names.indexOf(name));
  const said: { card: string; column: number; holds: boolean }[] = [];
  const unseen: { cards: string[]; column: number; number: number }[] = [];
  const note = (cards: readonly string[], column: number, holds: boolean) =>
    said.push(...cards.map((card) => ({ card, column, holds })));

  if (file.me !== null && file.hand.length) {
    const others = deck.kinds
      .flatMap(({ cards }) => cards)
      .filter((card) => !file.hand.includes(card));
    note(file.hand, column(file.me), true);
    note(others, column(file.me), false);
  }
  for (let each = 0; each <= names.length; each++) note(file.face_up, each, false);
  for (const [place, entry] of file.log.entries()) {
    if ("has" in entry) note([entry.has], column(entry.player), true);
    else if ("lacks" in entry) note([entry.lacks], column(entry.player), false);
    else if ("accuser" in entry)
      note(isRightAccusation(entry) ? entry.cards : [], names.length, true);
    else {
      for (const player of entry.passed) note(entry.cards, column(player), false);
      for (const { player, card } of showingsOf(entry)) {
        if (card) note([card], column(player), true);
        else unseen.push({ cards: entry.cards, column: column(player), number: place + 1 });
      }
    }
  }

  const holds = (card: string, column: number) =>
    report?.odds[card]?.players[column] === 1 ||
    said.some((mark) => mark.holds && mark.card === card && mark.column === column);
  const unexplained = unseen.filter(
    ({ cards, column }) => !cards.some((card) => holds(card, column)),
  );

  const headings = [...names.map((name) => called(file, name)), PLACE_NAMES[deck.place]];
  return (card) => {
    const row = said.filter((mark) => mark.card === card);
    const odds = report?.odds[card];
    return headings.map((name, column) => {
      const ticked = row.some((mark) => mark.column === column && mark.holds);
      // A tick crosses out the rest of its row.
      const crossed = row.some((mark) => (mark.column === column) !== mark.holds);
      const entered = ticked || crossed;
      const open = unexplained.filter(
        (mark) => mark.cards.includes(card) && mark.column === column,
      );
      return {
        owner: column < names.length ? column : "stash",
        name,
        odds: entered ? Number(ticked) : (odds?.players[column] ?? odds?.stash),
        entered,
        clash: ticked && crossed,
        oneOf: entered ? [] : open.map(({ number }) => number),
      };
    });
  };
}

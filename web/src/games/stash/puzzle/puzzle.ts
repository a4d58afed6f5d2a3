/** A puzzle's case file, with its players by number. */

import type { CaseFile } from "../../../generated/stash";

export interface Question {
  type: "question";
  asker: number;
  cards: string[];
  passed: number[];
  shower: number | null;
  /** The card, if the reader saw it. */
  shown: string | null;
}

/** It was wrong. */
export interface Accusation {
  type: "accusation";
  accuser: number;
  cards: string[];
}

export type Clue = Question | Accusation;

export interface Puzzle {
  players: CaseFile["players"];
  me: number;
  hand: string[];
  clues: Clue[];
}

export function puzzleOf({ players, me, hand, log }: CaseFile): Puzzle {
  const seatOf = (name: string | null) => players.findIndex((player) => player.name === name);
  const clues = log.map((entry): Clue => {
    if ("accuser" in entry) {
      return { type: "accusation", accuser: seatOf(entry.accuser), cards: entry.cards };
    }
    if (!("asker" in entry)) throw new Error("A puzzle has only questions and accusations.");
    const { asker, cards, passed, shower, shown } = entry;
    if (Array.isArray(shower)) throw new Error("In a puzzle, only the first who can shows a card.");
    return {
      type: "question",
      asker: seatOf(asker),
      cards,
      passed: passed.map(seatOf),
      shower: shower === null ? null : seatOf(shower),
      shown: typeof shown === "string" ? shown : null,
    };
  });
  return { players, me: seatOf(me), hand, clues };
}

/** The clues that put a mark or a number in this player's square. */
export function cluesAt({ clues }: Puzzle, card: string, seat: number): number[] {
  return [...clues.entries()].flatMap(([at, clue]) => {
    if (clue.type !== "question" || !clue.cards.includes(card)) return [];
    const showed = clue.shower === seat && (clue.shown ?? card) === card;
    return showed || clue.passed.includes(seat) ? [at] : [];
  });
}

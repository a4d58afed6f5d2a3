/** What a player may want to write down: each question with its answers, and their own looks. */

import { type Stash, type Told, told } from "./table";

export interface Question {
  type: "question";
  seq: number;
  /** Counted from 1, over the whole game. */
  number: number;
  asker: number;
  cards: readonly [string, string, string];
  passed: number[];
  /** In the order in which they came. There is one at most, unless everyone answers. */
  showings: Told<"shown">[];
  /** No answer is still to come. */
  complete: boolean;
}

/** A look at the face-down card in a corner. */
export type Look = Told<"peeked">;

export type Clue = Question | Look;

/** Oldest first. Another player's look shows this viewer nothing, and is left out. */
export function cluesOf(table: Pick<Stash, "events">): Clue[] {
  const clues: Clue[] = [];
  const [opened] = told(table, "opened");
  let question: Question | undefined;
  for (const event of told(table, "asked", "passed", "shown", "unanswered", "peeked")) {
    if (event.type === "asked") {
      const { seq, seat: asker, cards } = event;
      const number = (question?.number ?? 0) + 1;
      question = {
        type: "question",
        seq,
        number,
        asker,
        cards,
        passed: [],
        showings: [],
        complete: false,
      };
      clues.push(question);
    } else if (event.type === "peeked") {
      if (event.card) clues.push(event);
    } else if (question) {
      if (event.type === "passed") question.passed.push(event.seat);
      if (event.type === "shown") question.showings.push(event);
      const answers = question.passed.length + question.showings.length;
      question.complete = opened?.everyone_shows
        ? answers === opened.seats - 1
        : event.type !== "passed";
    }
  }
  return clues;
}

export function cardsOf(clue: Clue): readonly string[] {
  if (clue.type === "question") return clue.cards;
  return clue.card ? [clue.card] : [];
}

export const isComplete = (clue: Clue) => clue.type !== "question" || clue.complete;

/** The cards that this viewer saw. */
export function cardsSeen(clue: Clue): string[] {
  const seen = clue.type === "question" ? clue.showings : [clue];
  return seen.flatMap(({ card }) => card ?? []);
}

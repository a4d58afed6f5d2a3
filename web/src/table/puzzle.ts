/** What a game gives the puzzle page, and what the page gives a game's board. */

import type { ComponentType } from "preact";

/** What the hint, the wrong answer or the step of the argument on show is about. */
export interface Spotlight {
  /** Counted from 0. Bring the first into view. */
  clues: readonly number[];
  /** On the sheet, as the game's `PuzzleStep.places` names them. */
  places: readonly string[];
  /** `wrong` is a false mark or a broken clue. */
  tone: "step" | "wrong";
}

/** `P` is the puzzle, `A` an answer and `M` the marks, as the game's `Puzzles` has them. */
export interface BoardProps<P, A, M> {
  puzzle: P;
  /** The page keeps and stores them. A hint or the argument may replace them at any time. */
  marks: M;
  /** With `tidying` the board changed them itself, so what is lit stays lit. */
  onMarks(marks: M, tidying?: boolean): void;
  spotlight: Spotlight | null;
  /** Answers already given and found wrong, oldest first. */
  tried: readonly A[];
  /** Known once the puzzle is finished. The board is then only for reading, with no answer entry. */
  solution: A | null;
  /**
   * Whether it was judged, right or wrong; the page shows which, so close any dialog. If not, it
   * cost no attempt, and the reason goes to `onRefusal`, or else into a toast.
   */
  answer(answer: A, onRefusal?: (message: string) => void): Promise<boolean>;
}

export interface PuzzleModule<P = unknown, A = unknown, M = unknown> {
  /**
   * The clues, the sheet and the entry of an answer. It fills a flex column on the page's blue, and
   * scrolls inside it: about 390 × 540 on a phone, 375 × 430 on a small one, 1000 × 660 on a desk.
   */
  Board: ComponentType<BoardProps<P, A, M>>;
  /** What to do, in a sentence or two of about 100 characters in all. It stands above the board. */
  task(puzzle: P): string;
  /** How to play, for someone who has never seen the game. A few short paragraphs, no headings. */
  Help: ComponentType;
  /** The answer on the result sheet, at most 120 px high. */
  Solution: ComponentType<{ puzzle: P; solution: A }>;
}

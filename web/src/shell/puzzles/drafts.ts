/** What this browser knows of a go at a puzzle, and the server does not yet. */

import { stored } from "../../shared/stored";
import { me } from "../identity";

const KEPT = 20;

export interface Draft {
  puzzle: string;
  retries: number;
  seconds: number;
  /** Left out once the server has them. */
  marks?: unknown;
}

/** `player` is `null` before there is one. Such a draft goes to whoever this browser becomes. */
const drafts = stored<(Draft & { player: string | null })[]>("puzzle-drafts", []);

function own() {
  return drafts.peek().filter(({ player }) => player === null || player === me.peek()?.id);
}

export function draftOf(puzzle: string, retries: number): Draft | undefined {
  return own().find((draft) => draft.puzzle === puzzle && draft.retries === retries);
}

/** With `null`, forgets the puzzle's draft. */
export function keepDraft(puzzle: string, draft: Omit<Draft, "puzzle"> | null): void {
  const others = own().filter((other) => other.puzzle !== puzzle);
  const kept = draft ? [{ ...draft, puzzle, player: me.peek()?.id ?? null }] : [];
  drafts.value = [...kept, ...others].slice(0, KEPT);
}

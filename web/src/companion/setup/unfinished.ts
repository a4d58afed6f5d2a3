import type { CaseFile } from "../../generated/api";
import { stored } from "../../shared/stored";
import type { Decks } from "../deck";
import { formOf, nextForm, type SetUpForm } from "./form";
import { keepDeck } from "./TypedDecks";

/** The set-up that is being typed: of a new case, or with `changing` of the current one. */
export const unfinishedSetUp = stored<{ form: SetUpForm; changing: boolean } | null>(
  "companion-set-up",
  null,
);

export function beginSetUp(file: CaseFile | null, decks: Decks, changing: boolean): void {
  if (!file) return;
  keepDeck(file.deck);
  unfinishedSetUp.value = { form: changing ? formOf(file) : nextForm(file, decks), changing };
}

export function endSetUp(): void {
  unfinishedSetUp.value = null;
  scrollTo(0, 0);
}

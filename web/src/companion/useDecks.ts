import { loadDecks } from "../shared/cases";
import { stored } from "../shared/stored";
import { type Loaded, useLoaded } from "../ui/useLoaded";
import type { Decks } from "./deck";

const kept = stored<Decks | null>("companion-named-decks", null);

/** The decks that have a name. The last answer is kept, so that a case opens with no connection. */
export function useDecks(): Loaded<Decks> {
  const { error, retry } = useLoaded(async () => {
    kept.value = (await loadDecks()).decks;
  }, null);
  return { value: kept.value ?? undefined, error, retry };
}

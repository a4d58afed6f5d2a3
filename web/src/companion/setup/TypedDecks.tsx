import Remove from "~icons/lucide/x";
import type { CaseFile } from "../../generated/api";
import { stored } from "../../shared/stored";
import { counted } from "../../shared/wording";
import { Button, IconButton } from "../../ui/Button";
import { type Kind, kindsOf, type OwnDeck, ownDeck } from "./cardNames";
import { BLANK_KINDS } from "./form";

const DECKS_KEPT = 10;

const typedDecks = stored<OwnDeck[]>("companion-decks", []);

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

function forget(deck: unknown): void {
  typedDecks.value = typedDecks.peek().filter((each) => !same(each, deck));
}

/** Keeps a deck of your own for next time, in place of `earlier` if it is a new spelling of that. */
export function keepDeck(deck: CaseFile["deck"], earlier?: CaseFile["deck"]): void {
  if (typeof deck === "string") return;
  forget(deck);
  forget(earlier);
  typedDecks.value = [deck, ...typedDecks.peek()].slice(0, DECKS_KEPT);
}

/** The first card of each kind, and how many there are in all. */
function labelOf(deck: OwnDeck): string {
  const kinds = Object.values(deck);
  return `${kinds.map(([first]) => first).join(", ")}… (${counted(kinds.flat().length, "card")})`;
}

export function TypedDecks({ kinds, onPick }: { kinds: Kind[]; onPick(kinds: Kind[]): void }) {
  if (!typedDecks.value.length) return null;
  const inForm = ownDeck(kinds);
  return (
    <fieldset class="companion-typed-decks">
      <legend class="field-label">Decks that you typed</legend>
      <ul class="plain-list">
        {typedDecks.value.map((deck) => (
          <li key={JSON.stringify(deck)}>
            <Button aria-pressed={same(deck, inForm)} onClick={() => onPick(kindsOf(deck))}>
              {labelOf(deck)}
            </Button>
            <IconButton
              icon={Remove}
              label={`Forget ${labelOf(deck)}`}
              onClick={() => forget(deck)}
            />
          </li>
        ))}
        <li>
          <Button kind="quiet" onClick={() => onPick(BLANK_KINDS)}>
            Type another deck
          </Button>
        </li>
      </ul>
    </fieldset>
  );
}

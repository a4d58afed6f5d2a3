import Plus from "~icons/lucide/plus";
import Remove from "~icons/lucide/x";
import { counted } from "../../shared/wording";
import { Button, IconButton } from "../../ui/Button";
import { Choice, Field } from "../../ui/Form";
import { cardsIn, type Kind } from "./cardNames";
import { MOST_CARDS, type SetUpForm } from "./form";
import { TypedDecks } from "./TypedDecks";

const DECKS = [
  { value: "classic", label: "Classic" },
  { value: "stash", label: "The Stash" },
  { value: null, label: "My own" },
];

interface Props {
  form: SetUpForm;
  /** Once the log names cards, they can be respelt but not swapped for others. */
  fixed: boolean;
  onChange(change: Partial<SetUpForm>): void;
}

export function DeckPicker({ form: { deck, kinds }, fixed, onChange }: Props) {
  const edit = (kind: Kind, change: Partial<Kind>) =>
    onChange({ kinds: kinds.map((each) => (each === kind ? { ...kind, ...change } : each)) });
  return (
    <section class="panel stack">
      <Choice
        label="Deck"
        options={DECKS}
        value={deck}
        disabled={fixed}
        onChange={(deck) => onChange({ deck })}
      />
      {deck === null && (
        <>
          {!fixed && (
            <TypedDecks
              kinds={kinds}
              onPick={(kinds) => onChange({ kinds, hand: [], faceUp: [] })}
            />
          )}
          <p class="soft small">
            Up to {MOST_CARDS} cards. One card of each kind is in the envelope.
          </p>
          {kinds.map((kind, place) => (
            <div key={place} class="companion-kind">
              <Field label={`Kind ${place + 1}`}>
                <input
                  value={kind.name}
                  maxLength={60}
                  onInput={(event) => edit(kind, { name: event.currentTarget.value })}
                />
              </Field>
              <IconButton
                icon={Remove}
                label={`Remove kind ${place + 1}`}
                disabled={fixed || kinds.length === 1}
                onClick={() => onChange({ kinds: kinds.filter((each) => each !== kind) })}
              />
              <textarea
                aria-label={`Cards of kind ${place + 1}`}
                placeholder="Its cards, one to a line or with commas between"
                rows={Math.min(Math.max(kind.cards.split("\n").length, 3), 12)}
                autoCorrect="off"
                spellcheck={false}
                value={kind.cards}
                onInput={(event) => edit(kind, { cards: event.currentTarget.value })}
              />
              <small class="soft" role="status">
                {counted(cardsIn(kind.cards).length, "card")}
              </small>
            </div>
          ))}
          <p class="small">
            {counted(kinds.flatMap(({ cards }) => cardsIn(cards)).length, "card")} in all
          </p>
          <Button
            icon={Plus}
            disabled={fixed}
            onClick={() => onChange({ kinds: [...kinds, { name: "", cards: "" }] })}
          >
            Add a kind
          </Button>
        </>
      )}
    </section>
  );
}

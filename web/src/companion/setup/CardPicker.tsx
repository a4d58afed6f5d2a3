import { Button } from "../../ui/Button";
import type { Deck } from "../deck";

interface Props {
  label: string;
  deck: Deck;
  wanted: number;
  picked: string[];
  /** Cards that are picked elsewhere. */
  taken: string[];
  onChange(picked: string[]): void;
}

export function CardPicker({ label, deck, wanted, picked, taken, onChange }: Props) {
  const toggle = (card: string) =>
    onChange(picked.includes(card) ? picked.filter((each) => each !== card) : [...picked, card]);
  return (
    <section class="companion-picker paper stack" aria-label={label}>
      <h2>
        {label}
        <small role="status">
          {picked.length} of {wanted}
        </small>
      </h2>
      {deck.kinds.map(({ name, cards }) => (
        <fieldset key={name}>
          <legend class="eyebrow">{name}</legend>
          <div class="companion-keys" data-quick-taps>
            {cards.map((card) => (
              <Button
                key={card}
                aria-pressed={picked.includes(card)}
                disabled={taken.includes(card)}
                onClick={() => toggle(card)}
              >
                <span>{deck.print(card)}</span>
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </section>
  );
}

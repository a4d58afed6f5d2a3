import type { StandingOrderProps } from "../../table/module";
import { Switch } from "../../ui/Form";
import { Ranking } from "../../ui/Ranking";
import { nameOf } from "./deck";
import { useStash } from "./table";

interface Order {
  seen_first: boolean;
  cards: string[];
}

export function StandingOrder({ order, onChange }: StandingOrderProps<Order>) {
  const hand = useStash().view.hand ?? [];
  return (
    <>
      <p>When you must show a card, the game shows one for you at once, so that nobody waits.</p>
      <Switch
        label="Repeat a card if I can"
        description="A card that the asker has already seen goes before all others."
        checked={order.seen_first}
        onChange={(on) => onChange({ ...order, seen_first: on })}
      />
      <Ranking
        label="Tap your cards, starting with the one you least mind showing"
        options={hand.map((card) => ({ value: card, label: nameOf(card) }))}
        value={order.cards}
        onChange={(cards) => onChange({ ...order, cards })}
      />
      <p class="soft small">Cards with no number come last, and chance picks among them.</p>
    </>
  );
}

import type { StandingOrderProps } from "../../table/module";
import { Ranking } from "../../ui/Ranking";
import { letter, rowOf, SLOTS } from "./deck";

export function StandingOrder({ order, onChange }: StandingOrderProps<{ slots: number[] }>) {
  return (
    <>
      <p>
        After a Shakedown on you, you turn up one of that player’s cards. The game does so for you
        at once, so that nobody waits.
      </p>
      <Ranking
        label="Tap the places, starting with the one you most want to see"
        options={SLOTS.map((slot) => ({ value: slot, label: `${letter(slot)}, ${rowOf(slot)}` }))}
        value={order.slots}
        onChange={(slots) => onChange({ slots })}
      />
      <p class="soft small">
        The first of them that is face down is turned up. Places with no number come last, and
        chance picks among them.
      </p>
    </>
  );
}

import { Choice } from "../../../ui/Form";
import { Laid, Rows } from "../Cards";
import { TIMES } from "../deck";

interface PickTimeProps {
  label: string;
  value: number | undefined;
  onChange(time: number): void;
}

export function PickTime(props: PickTimeProps) {
  return (
    <div class="secrets-times">
      <Choice options={TIMES.map((time) => ({ value: time, label: time }))} {...props} />
    </div>
  );
}

interface PickCardsProps {
  label: string;
  seat: number;
  allowed: readonly number[];
  count: number;
  picked: readonly number[];
  onChange(picked: number[]): void;
}

/** One pick too many lets go of the oldest. */
export function PickCards({ label, seat, allowed, count, picked, onChange }: PickCardsProps) {
  const tap = (slot: number) =>
    onChange(
      picked.includes(slot)
        ? picked.filter((other) => other !== slot)
        : [...picked, slot].slice(-count),
    );
  return (
    <fieldset class="secrets-pick">
      <legend class="field-label">{label}</legend>
      <Rows>
        {(slot) => (
          <Laid
            key={slot}
            seat={seat}
            slot={slot}
            selected={picked.includes(slot)}
            disabled={!allowed.includes(slot)}
            onClick={() => tap(slot)}
          />
        )}
      </Rows>
    </fieldset>
  );
}

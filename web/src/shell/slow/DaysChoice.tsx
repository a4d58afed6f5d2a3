import type { ComponentChildren } from "preact";
import { counted } from "../../shared/wording";
import { Choice, Switch } from "../../ui/Form";

const DAYS = [1, 2, 3, 7];

interface DaysChoiceProps {
  days: number | null;
  disabled?: boolean;
  onChange(days: number | null): void;
  /** The timer of a live game, in whose place the days stand, so that the switch stays put. */
  children?: ComponentChildren;
}

/** The table option `days`. */
export function DaysChoice({ days, disabled, onChange, children }: DaysChoiceProps) {
  return (
    <>
      {days === null ? (
        children
      ) : (
        <Choice
          label="Time for each turn"
          options={DAYS.map((value) => ({ value, label: counted(value, "day") }))}
          value={days}
          disabled={disabled}
          onChange={onChange}
        />
      )}
      <Switch
        label="Slow game"
        description="Days for each turn. Nobody has to be here at the same time."
        checked={days !== null}
        disabled={disabled}
        onChange={(on) => onChange(on ? 1 : null)}
      />
    </>
  );
}

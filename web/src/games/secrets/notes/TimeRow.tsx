import { useState } from "preact/hooks";
import Print from "~icons/game-icons/finger-print";
import { TIMES } from "../deck";
import type { StruckBy } from "./page";

interface TimeRowProps {
  label: string;
  /** Written at the head of the row. */
  slot: string;
  prints: readonly number[];
  /** A Time that is left alone here is ringed. */
  left: readonly number[];
  struckBy(time: number): StruckBy;
  /** A hint is about this Time. */
  lit?(time: number): boolean;
  /** A tap circles the Time, and does not strike it out. */
  circling?: boolean;
  /** Without it, the row is only for reading. */
  onTap?(time: number): void;
}

/** The eight Times of one hidden card: one Tab stop, with the arrow keys within it. */
export function TimeRow(props: TimeRowProps) {
  const { label, slot, prints, left, struckBy, lit, circling, onTap } = props;
  const [stop, setStop] = useState(1);
  return (
    <div
      class="secrets-strikes"
      role="toolbar"
      aria-label={label}
      data-slot={slot}
      onKeyDown={({ key, currentTarget }) => {
        const step = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
        if (step) currentTarget.querySelectorAll("button")[stop - 1 + step]?.focus();
      }}
    >
      {TIMES.map((time) => {
        const by = struckBy(time);
        const action = circling ? `Circle ${time}` : `Strike out ${time}`;
        return (
          <button
            key={time}
            type="button"
            tabIndex={time === stop ? 0 : -1}
            onFocus={() => setStop(time)}
            data-struck={by}
            data-only={(left.length === 1 && left[0] === time) || undefined}
            data-lit={lit?.(time) || undefined}
            aria-label={by === "fact" ? `${time}: ruled out` : action}
            aria-pressed={by !== null}
            aria-disabled={by === "fact" || !onTap}
            onClick={() => by !== "fact" && onTap?.(time)}
          >
            {time}
            {prints.includes(time) && <Print />}
          </button>
        );
      })}
    </div>
  );
}

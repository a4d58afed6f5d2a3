import { classes } from "./classes";
import "./ranking.css";

interface RankingProps<T> {
  label: string;
  options: readonly { value: T; label: string }[];
  /** Those that have a place, first to last. */
  value: readonly T[];
  onChange(value: T[]): void;
}

/** Puts things in order by tapping them one after another. A second tap takes one out again. */
export function Ranking<T>({ label, options, value, onChange }: RankingProps<T>) {
  return (
    <fieldset class="choice">
      <legend class="field-label">{label}</legend>
      <div class="ranking">
        {options.map((option) => {
          const place = value.indexOf(option.value) + 1;
          const others = value.filter((one) => one !== option.value);
          return (
            <button
              key={String(option.value)}
              type="button"
              class={classes("button", place > 0 && "primary")}
              aria-pressed={place > 0}
              onClick={() => onChange(place ? others : [...value, option.value])}
            >
              <span class="ranking-place">{place || ""}</span>
              {option.label}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

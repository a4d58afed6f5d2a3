import { useId } from "preact/hooks";
import Check from "~icons/lucide/check";
import { classes } from "../../../ui/classes";
import { CARDS, faceOf, HEADINGS, type Kind } from "../deck";
import { useRemarks } from "../notes/remarks";
import "./dialogs.css";

interface CardPickerProps {
  kind: Kind;
  value: string | undefined;
  onChange(card: string): void;
}

/** One card of a kind, with what your notes say about each. */
export function CardPicker({ kind, value, onChange }: CardPickerProps) {
  const group = useId();
  const remarkOn = useRemarks();
  return (
    <fieldset class="stash-picker">
      <legend>{HEADINGS[kind]}</legend>
      {CARDS[kind].map((card, index) => {
        const { name, icon: Icon, tone } = faceOf(card);
        const { text, cleared } = remarkOn(card);
        return (
          <label key={card} class={classes(cleared && "stash-cleared")} style={{ "--tone": tone }}>
            <input
              type="radio"
              name={group}
              value={card}
              checked={card === value}
              autofocus={kind === "crew" && (value ? card === value : index === 0)}
              onChange={() => onChange(card)}
            />
            <span class="stash-pick">
              <Icon />
              <b>{name}</b> <small>{text}</small>
              {card === value && <Check class="card-tick" />}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

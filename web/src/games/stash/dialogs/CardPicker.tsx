/** Cards to pick from, each with its row of the player's notes. */

import { useId } from "preact/hooks";
import Check from "~icons/lucide/check";
import { classes } from "../../../ui/classes";
import { seatColour } from "../../../ui/SeatBadge";
import { CARDS, faceOf, HEADINGS, type Kind } from "../deck";
import { useRemarks } from "../notes/remarks";
import { described, Sign } from "../notes/Sign";
import { useSheet } from "../notes/useSheet";
import { useStash } from "../table";
import "./dialogs.css";

export type Picks = Partial<Record<Kind, string>>;
export type Triple = [string, string, string];

/** `null` until a card of each kind is picked. */
export function tripleOf({ crew, method, location }: Picks): Triple | null {
  return crew && method && location ? [crew, method, location] : null;
}

interface CardPickerProps {
  kind: Kind;
  picks: Picks;
  onChange(picks: Picks): void;
}

export function CardPicker({ kind, picks, onChange }: CardPickerProps) {
  const group = useId();
  const value = picks[kind];
  return (
    <fieldset class="stash-picker">
      <legend>{HEADINGS[kind]}</legend>
      {CARDS[kind].map((card, index) => (
        <label key={card}>
          <input
            type="radio"
            name={group}
            value={card}
            checked={card === value}
            autofocus={kind === "crew" && (value ? card === value : index === 0)}
            onChange={() => onChange({ ...picks, [kind]: card })}
          />
          <CardTile card={card} picked={card === value} />
        </label>
      ))}
    </fieldset>
  );
}

export function CardTile({ card, picked }: { card: string; picked: boolean }) {
  const { name, icon: Icon, tone } = faceOf(card);
  const { columns, read } = useSheet();
  const { you } = useStash();
  const remark = useRemarks()(card);
  return (
    <span
      class={classes(
        "stash-pick",
        remark?.cleared && "stash-cleared",
        remark?.cleared === false && "stash-circled",
        picked && "stash-pick-chosen",
      )}
      style={{ "--tone": tone }}
    >
      <b>
        <Icon /> {name}
      </b>{" "}
      <span class="stash-pick-marks">
        {columns.map((column) => {
          const square = read(card, column);
          const blank = !square.mark && !square.groups.length;
          const notMine = column.id === String(you) && square.mark === "not";
          const colour = column.corner ? undefined : seatColour(Number(column.id));
          return (
            <span
              key={column.id}
              class={classes(blank && "stash-blank", notMine && "stash-not-mine")}
              style={{ "--seat": colour }}
            >
              {square.mark ? (
                <Sign mark={square.mark} />
              ) : (
                <i aria-hidden="true">
                  {blank
                    ? column.badge
                    : square.groups.length > 1
                      ? `${square.groups[0]}+`
                      : square.groups[0]}
                </i>
              )}
              {!blank && <span class="sr-only">{`${column.name}: ${described(square)}. `}</span>}
            </span>
          );
        })}
      </span>
      <small>{remark?.label}</small>
      {picked && <Check class="card-tick" />}
    </span>
  );
}

/** Whose marks are which, in the order in which they stand under each card. */
export function ColumnKey() {
  const { columns } = useSheet();
  return (
    <p class="stash-column-key" aria-hidden="true">
      {columns.map(({ id, badge, short }) => (
        <span key={id}>
          {badge} <bdi>{short}</bdi>
        </span>
      ))}
    </p>
  );
}

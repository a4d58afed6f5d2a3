import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Form";
import { useStash } from "../table";
import {
  BLANK,
  type Cell,
  cellOf,
  cycled,
  type Mark,
  type Pen,
  STASH,
  withCell,
  written,
} from "./marks";
import { Sheet, Sign } from "./Sheet";
import { useSheet } from "./useSheet";
import "./notes.css";

const PENS: [Mark, string][] = [
  ["has", "Has"],
  ["not", "Has not"],
  ["maybe", "Maybe"],
];
const GROUPS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const KEYS: Record<string, Pen> = {
  y: "has",
  n: "not",
  x: "not",
  m: "maybe",
  "?": "maybe",
  ...Object.fromEntries(GROUPS.map((group) => [group, group])),
};

export function Notes() {
  const { replay } = useStash();
  const { update, assistant, columns, read, verdict } = useSheet();
  const [pen, setPen] = useState<Pen>("has");

  function change(card: string, column: string, edit: (cell: Cell) => Cell) {
    update((notes) => withCell(notes, card, column, edit(cellOf(notes, card, column))));
  }

  function press(card: string, column: string) {
    change(card, column, column === STASH ? cycled : (cell) => written(cell, pen));
  }

  function type(card: string, column: string, event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = column === STASH ? undefined : KEYS[event.key.toLowerCase()];
    if (typed) change(card, column, (cell) => written(cell, typed));
    else if (["Backspace", "Delete"].includes(event.key)) change(card, column, () => BLANK);
  }

  const sheet = { label: "Notes sheet", columns, read, verdict };
  if (replay) {
    return (
      <div class="stash-notes paper">
        <Sheet {...sheet} />
      </div>
    );
  }
  return (
    <div class="stash-notes paper">
      <Switch
        label="Assistant"
        description="Pencils in your hand, cards you see, and passes."
        checked={assistant}
        onChange={(on) => update((notes) => ({ ...notes, assistant: on }))}
      />
      <Sheet {...sheet} onPress={press} onType={type} />
      <p class="stash-notes-help soft small">
        Pick a pen and tap a square; tap it again to rub it out. Give one number to three cards when
        a player holds one of them. Tap a name to strike it out, and again to circle it. On a
        keyboard: the arrows, Y, N, M, 1 to 9 and Delete.
      </p>
      <Pens pen={pen} onChange={setPen} />
    </div>
  );
}

function Pens({ pen, onChange }: { pen: Pen; onChange(pen: Pen): void }) {
  const [group, setGroup] = useState(1);
  return (
    <fieldset class="stash-pens" aria-label="Pen">
      {PENS.map(([mark, label]) => (
        <Button key={mark} aria-pressed={pen === mark} onClick={() => onChange(mark)}>
          <Sign mark={mark} />
          {label}
        </Button>
      ))}
      <Button aria-pressed={pen === group} onClick={() => onChange(group)}>
        <span class="stash-sign">{group}</span> One of
      </Button>
      <select
        aria-label="Group number"
        value={group}
        onChange={(event) => {
          const chosen = Number(event.currentTarget.value);
          setGroup(chosen);
          onChange(chosen);
        }}
      >
        {GROUPS.map((number) => (
          <option key={number}>{number}</option>
        ))}
      </select>
    </fieldset>
  );
}

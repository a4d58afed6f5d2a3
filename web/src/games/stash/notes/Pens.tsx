/** The large keys that mark the chosen square. */

import { useState } from "preact/hooks";
import Back from "~icons/lucide/chevron-left";
import { Button, IconButton } from "../../../ui/Button";
import {
  type Address,
  cellOf,
  freeGroup,
  groupsIn,
  type Mark,
  type NotesDocument,
  STASH,
  written,
} from "./marks";
import { Sign } from "./Sign";
import type { Change } from "./typing";
import { useSheet, useWriting } from "./useSheet";

const SQUARE_PENS: [Mark, string][] = [
  ["has", "Has"],
  ["not", "Has not"],
  ["maybe", "Maybe"],
];
const NAME_PENS: [Mark, string][] = [
  ["has", "In the stash"],
  ["not", "Ruled out"],
];

export function Pens({ square }: { square: Address }) {
  const { notes } = useSheet();
  const { change } = useWriting();
  return <PenKeys {...{ square, notes, change }} />;
}

interface PenKeysProps {
  square: Address;
  notes: NotesDocument;
  change: Change;
}

/** For any notes, at a table or not. */
export function PenKeys({ square, notes, change }: PenKeysProps) {
  const [numbering, setNumbering] = useState(false);
  const { card, column } = square;
  const cell = cellOf(notes, card, column);

  if (numbering && column !== STASH) {
    // The numbers on offer never move: the list only grows or shrinks at its end.
    const last = Math.max(3, freeGroup(notes, column), ...groupsIn(notes, column));
    return (
      <fieldset class="stash-pens stash-numbers" aria-label="Group number">
        <IconButton icon={Back} label="Back to the pens" onClick={() => setNumbering(false)} />
        {Array.from({ length: last }, (_, index) => index + 1).map((group) => (
          <Button
            key={group}
            aria-pressed={cell.groups.includes(group)}
            onClick={() => change(square, (old) => written(old, group))}
          >
            {group}
          </Button>
        ))}
      </fieldset>
    );
  }
  return (
    <fieldset class="stash-pens" aria-label="Pen">
      {(column === STASH ? NAME_PENS : SQUARE_PENS).map(([mark, label]) => (
        <Button
          key={mark}
          aria-pressed={cell.mark === mark}
          onClick={() => change(square, (old) => written(old, mark))}
        >
          <Sign mark={mark} />
          {label}
        </Button>
      ))}
      {column !== STASH && (
        <Button onClick={() => setNumbering(true)}>
          <span class="stash-sign" aria-hidden="true">
            1, 2
          </span>
          One of
        </Button>
      )}
    </fieldset>
  );
}

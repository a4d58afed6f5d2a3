/** The middle of the house: the safe that holds the stash, with this turn's dice on top. */

import { classes } from "../../../ui/classes";
import { faceOf } from "../deck";
import { told, useStash } from "../table";
import { planOf, UNIT } from "./plan";

const around = (count: number) => Array.from({ length: count }, (_, n) => (n * 360) / count);

/** The pips of each face, on a grid of three by three counted row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Vault() {
  const table = useStash();
  const { dice, stash, turn_number } = table.view;
  const { width, height } = planOf(table);
  const fresh = (told(table, "rolled").at(-1)?.seq ?? 0) > table.freshAfter;
  const rolling = dice && !table.over;
  return (
    <g class="stash-vault" transform={`translate(${(width * UNIT) / 2} ${(height * UNIT) / 2})`}>
      <circle class="stash-vault-door" r="26" />
      <circle class="stash-vault-line" r="20.5" />
      {around(12).map((angle) => (
        <circle key={angle} class="stash-bolt" cy="-23.2" r="1" transform={`rotate(${angle})`} />
      ))}
      {rolling && (
        <g key={turn_number} class={classes(fresh && "stash-tumbling")} data-dice={dice.join()}>
          <Die face={dice[0]} at="translate(-11 -2) rotate(-9)" />
          <Die face={dice[1]} at="translate(11 3) rotate(8)" />
        </g>
      )}
      {!rolling && (stash ? <Loot cards={stash} /> : <Dial />)}
    </g>
  );
}

function Dial() {
  return (
    <g class="stash-dial">
      <circle r="15.5" />
      {around(36).map((angle) => (
        <path key={angle} d={`M0-15.5v${angle % 30 ? 2 : 4}`} transform={`rotate(${angle})`} />
      ))}
      <circle class="stash-knob" r="9" />
      <rect x="-1.8" y="-7" width="3.6" height="14" rx="1.8" transform="rotate(35)" />
      <polygon class="stash-pointer" points="-2.5,-20 2.5,-20 0,-15.5" />
    </g>
  );
}

function Loot({ cards }: { cards: readonly string[] }) {
  return (
    <g>
      {cards.map((card, index) => {
        const { icon: Icon, tone } = faceOf(card);
        const fan = `translate(${(index - 1) * 14.5} ${index === 1 ? -2 : 0}) rotate(${(index - 1) * 12})`;
        return (
          <g key={card} class="stash-corner stash-seen" transform={fan}>
            <rect x="-7.5" y="-10.5" width="15" height="21" rx="2" />
            <Icon x="-6" y="-6" width="12" height="12" style={{ color: tone }} />
          </g>
        );
      })}
    </g>
  );
}

function Die({ face, at }: { face: number; at: string }) {
  return (
    <g transform={at}>
      <g class="stash-die">
        <rect x="-9.5" y="-9.5" width="19" height="19" rx="3.5" />
        {PIPS[face]?.map((pip) => (
          <circle
            key={pip}
            cx={((pip % 3) - 1) * 4.8}
            cy={(Math.floor(pip / 3) - 1) * 4.8}
            r="1.8"
          />
        ))}
      </g>
    </g>
  );
}

import { useEffect, useRef } from "preact/hooks";
import type { SecretsPuzzle } from "../../../generated/secrets";
import { eitherOf, listed } from "../../../shared/wording";
import { FRONT_LINE, letters, RED_HERRING, ROWS } from "../deck";
import { type Clue, cardOn, coverAt, type Side, sideOf } from "./sheet";

/** Cards are named as on the page of the sheet that the clue is about. */
function inWords(puzzle: SecretsPuzzle, clue: Clue, side: Side): string {
  const card = (slot: number) => cardOn(puzzle, side, slot);
  const cards = (slots: readonly number[]) => listed(slots.map(card));
  switch (clue.type) {
    case "measured":
      return `${cards(clue.slots)} are ${clue.difference} apart`;
    case "tailed":
      return `${card(clue.later)} is later than ${card(clue.earlier)}`;
    case "dusted": {
      const clean = FRONT_LINE.filter((slot) => !clue.slots.includes(slot));
      if (!clean.length) return `Prints on ${cards(FRONT_LINE)}`;
      if (!clue.slots.length) return `No prints on ${eitherOf(clean.map(card))}`;
      return `Prints on ${cards(clue.slots)}, not ${eitherOf(clean.map(card))}`;
    }
    case "informed": {
      if (clue.row === "neither") return `No card is the ${clue.time}`;
      const row = ROWS[clue.row === "front" ? 0 : 1].name;
      return side === "now"
        ? `The ${clue.time} is in the ${row}`
        : `The ${clue.time} was in the ${row}`;
    }
    case "shook_down":
      return `${card(clue.slot)} is the ${clue.time}`;
    case "accused":
      return clue.time === RED_HERRING
        ? `${card(clue.slot)} is not the ${RED_HERRING}`
        : `${card(clue.slot)} is not the ${clue.time}, nor the ${RED_HERRING}`;
    case "covered":
      return `Cover: ${letters(clue.slots)} get mixed`;
  }
}

interface CluesProps {
  puzzle: SecretsPuzzle;
  lit: readonly number[];
}

/** Oldest first, in two columns where they fit. The cover runs across both. */
export function Clues({ puzzle, lit }: CluesProps) {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [lit.join()]);
  return (
    <section ref={list} class="secrets-case-clues" aria-label="Clues" tabIndex={0}>
      <ol class="plain-list">
        {puzzle.clues.map((clue, number) => (
          <li
            key={number}
            data-cover={number === coverAt(puzzle) || undefined}
            aria-current={lit.includes(number) || undefined}
          >
            <b>{number + 1}</b>
            <span>{inWords(puzzle, clue, sideOf(puzzle, number))}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

import { useEffect, useRef } from "preact/hooks";
import Print from "~icons/game-icons/finger-print";
import type { SecretsPuzzle } from "../../../generated/secrets";
import { FRONT_LINE, letter, letters, RED_HERRING } from "../deck";
import { type Clue, coverAt } from "./sheet";

function inWords(clue: Clue): string {
  switch (clue.type) {
    case "measured":
      return `${letters(clue.slots)} are ${clue.difference} apart`;
    case "tailed":
      return `${letter(clue.later)} is later than ${letter(clue.earlier)}`;
    case "dusted": {
      const clean = FRONT_LINE.filter((slot) => !clue.slots.includes(slot));
      if (!clean.length) return `${letters(FRONT_LINE)} have prints`;
      if (!clue.slots.length) return `No prints on ${letters(FRONT_LINE)}`;
      return `Prints on ${letters(clue.slots)}, not ${clean.map(letter).join(" or ")}`;
    }
    case "informed":
      return {
        front: `The ${clue.time} is in the Front Line`,
        back: `The ${clue.time} is in the Back Office`,
        neither: `No card is the ${clue.time}`,
      }[clue.row];
    case "shook_down":
      return `${letter(clue.slot)} is the ${clue.time}`;
    case "accused":
      return clue.time === RED_HERRING
        ? `${letter(clue.slot)} is not the ${RED_HERRING}`
        : `${letter(clue.slot)} is not the ${clue.time}, nor the ${RED_HERRING}`;
    case "covered":
      return `Cover: ${letters(clue.slots)} are mixed up`;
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
            <span>
              {inWords(clue)} {clue.type === "dusted" && <Print />}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

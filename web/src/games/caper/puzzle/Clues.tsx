import { useEffect, useRef } from "preact/hooks";
import type { CaperPuzzle, CatchClue } from "../../../generated/caper";
import { Grid } from "../Grid";
import { Guess } from "../Tiles";

const TAKEN = { driver: "vowel", safecracker: "consonant", mastermind: "letter" } as const;

interface CluesProps {
  puzzle: CaperPuzzle;
  /** The letters that are known to be in the Caper, and known not to be. */
  present: string;
  absent: string;
  lit: readonly number[];
}

/** The cards, and under them the guesses beside what the catches showed. */
export function Clues({ puzzle, present, absent, lit }: CluesProps) {
  const numbered = puzzle.clues.map((clue, number) => ({ clue, lit: lit.includes(number) }));
  const guesses = numbered.flatMap(({ clue, lit }) =>
    clue.type === "guessed" ? { clue, lit } : [],
  );
  const catches = numbered.flatMap(({ clue, lit }) =>
    clue.type === "caught" ? { clue, lit } : [],
  );
  const inWords = ({ card, thief_card }: CatchClue) =>
    `${puzzle.grid[card]?.toUpperCase()} gave a ${TAKEN[thief_card]}.`;

  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [lit.join()]);

  return (
    <section ref={section} class="caper-case-clues" aria-label="Clues" tabIndex={0}>
      <Grid
        label="The nine cards"
        words={puzzle.grid}
        look={(card) => {
          const caught = catches.find(({ clue }) => clue.card === card);
          const lead = caught && TAKEN[caught.clue.thief_card];
          return { lead, selected: caught?.lit, lit: present, dimmed: absent };
        }}
      />
      <ol class="caper-case-guesses plain-list" aria-label="Guesses">
        {guesses.map(({ clue, lit }) => (
          <li key={clue.word} aria-current={lit || undefined}>
            <Guess word={clue.word} marks={clue.marks} />
          </li>
        ))}
      </ol>
      <ul class="caper-case-leads plain-list" aria-label="Leads">
        {catches.map(({ clue, lit }) => (
          <li key={clue.card} aria-current={lit || undefined}>
            {inWords(clue)}
          </li>
        ))}
        <li>
          One letter is on no card: <b>{[...puzzle.missing.toUpperCase()].join(" ")}</b>
        </li>
      </ul>
    </section>
  );
}

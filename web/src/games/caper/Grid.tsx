import Glass from "~icons/game-icons/magnifying-glass";
import Meeple from "~icons/game-icons/meeple";
import { classes } from "../../ui/classes";
import "./grid.css";

export interface CardLook {
  /** Letters to pick out in the word. */
  lit?: string;
  /** Letters that are known not to be in the Caper. */
  dimmed?: string;
  selected?: boolean;
  /** Out of the running, with the reason. */
  faded?: string;
  answer?: "Yes" | "No";
  meeple?: boolean;
  officer?: boolean;
  /** What a catch or a Clue showed of the letter taken from here. */
  lead?: "vowel" | "consonant" | "letter";
  /** The Detective's own notes. */
  token?: boolean;
  ownOfficer?: boolean;
  theft?: { round: number; letter: string };
}

function inWords(word: string, look: CardLook): string {
  const notes = [
    look.theft && `${look.theft.letter.toUpperCase()} stolen in round ${look.theft.round}`,
    look.meeple && "the red meeple is here",
    look.officer && "an Officer marks it as robbed",
    look.lead && `the Caper has a ${look.lead} from it`,
    look.ownOfficer && "your Officer is here",
    look.token && "your Investigate token is here",
    look.faded,
    look.answer && `would answer ${look.answer}`,
  ];
  return [word, ...notes].filter(Boolean).join(", ");
}

function Face({ word, look }: { word: string; look: CardLook }) {
  const stolenAt = look.theft ? word.indexOf(look.theft.letter) : -1;
  return (
    <>
      <span class="sr-only">{inWords(word, look)}</span>
      <span class="caper-card-top" aria-hidden="true">
        {look.theft && <span class="caper-theft">Theft {look.theft.round}</span>}
        {look.lead && !look.theft && <span class="caper-lead">{look.lead} stolen</span>}
        {look.answer && <span class={`caper-answer caper-${look.answer}`}>{look.answer}</span>}
      </span>
      <span class="caper-card-word" aria-hidden="true">
        {[...word].map((letter, at) => (
          <span
            key={at}
            class={classes(
              at === stolenAt ? "caper-stolen" : look.lit?.includes(letter) && "caper-lit",
              look.dimmed?.includes(letter) && "caper-dimmed",
            )}
          >
            {letter}
          </span>
        ))}
      </span>
      <span class="caper-pieces" aria-hidden="true">
        {look.meeple && <Meeple class="caper-meeple" />}
        {look.officer && <Meeple class="caper-officer" />}
        {look.ownOfficer && !look.officer && <Meeple class="caper-officer caper-own" />}
        {look.token && <Glass class="caper-token" />}
      </span>
    </>
  );
}

interface GridProps {
  words: readonly string[];
  look(card: number): CardLook;
  onCard?(card: number): void;
  /** Takes the focus, on its first card that is in the running. */
  decides?: boolean;
  /** Names a second grid. The coach points only at the first. */
  label?: string;
}

export function Grid({ words, look, onCard, decides, label }: GridProps) {
  const looks = words.map((_, card) => look(card));
  const first = looks.findIndex(({ faded }) => !faded);
  const coach = (target: string) => (label ? undefined : target);
  return (
    <ol
      class="caper-grid plain-list"
      aria-label={label ?? "Location Cards, row by row"}
      data-coach={coach("grid")}
    >
      {looks.map((one, card) => {
        const word = words[card] ?? "";
        const style = classes("caper-card", (one.faded || one.token) && "caper-faded");
        return (
          <li key={word} data-coach={one.meeple ? coach("meeple") : undefined}>
            {onCard ? (
              <button
                type="button"
                class={style}
                data-coach={coach(`card-${card}`)}
                data-decision={(decides && card === first) || undefined}
                aria-pressed={label ? undefined : Boolean(one.selected)}
                onClick={() => onCard(card)}
              >
                <Face word={word} look={one} />
              </button>
            ) : (
              <div class={classes(style, one.selected && "caper-current")}>
                <Face word={word} look={one} />
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

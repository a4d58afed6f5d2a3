import Delete from "~icons/lucide/delete";
import { SHOWN_IN_WORDS, type Shown } from "../letters";
import "../letter-pad.css";

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

export interface KeyLook {
  shown?: Shown;
  onNoCard?: boolean;
  /** The Detective's own note, where no guess has shown the letter. */
  note?: "in" | "out";
  /** A hint is about it. */
  lit?: boolean;
}

const NOTE_IN_WORDS = { in: "ringed by you", out: "struck out by you" };

/** A letter's button as the keyboard and the notes' alphabet both draw it. */
export function keyAttributes(letter: string, { shown, onNoCard, note, lit }: KeyLook) {
  const mark = shown ? SHOWN_IN_WORDS[shown] : note && NOTE_IN_WORDS[note];
  return {
    "aria-label": [letter.toUpperCase(), onNoCard && "on no card", mark].filter(Boolean).join(", "),
    "data-shown": shown,
    "data-mark": shown ? undefined : note,
    "data-secret": onNoCard || undefined,
    "data-lit": lit || undefined,
  };
}

interface KeyboardProps {
  look(letter: string): KeyLook;
  onLetter(letter: string): void;
  onDelete(): void;
  disabled?: boolean;
}

/** Keys on the page, where a phone's own would cover the cards. They never take the focus. */
export function Keyboard({ look, onLetter, onDelete, disabled }: KeyboardProps) {
  return (
    <fieldset
      class="caper-keyboard"
      aria-label="Keyboard"
      disabled={disabled}
      data-coach="missing"
      onMouseDown={(event) => event.preventDefault()}
    >
      {ROWS.map((row) => (
        <div key={row}>
          {[...row].map((letter) => (
            <button
              key={letter}
              type="button"
              tabIndex={-1}
              onClick={() => onLetter(letter)}
              {...keyAttributes(letter, look(letter))}
            >
              {letter.toUpperCase()}
            </button>
          ))}
          {row === ROWS.at(-1) && (
            <button
              type="button"
              class="caper-delete"
              tabIndex={-1}
              aria-label="Delete"
              onClick={onDelete}
            >
              <Delete />
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}

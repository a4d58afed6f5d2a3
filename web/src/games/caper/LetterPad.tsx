import type { ButtonHTMLAttributes } from "preact";
import "./letter-pad.css";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

interface LetterPadProps {
  label: string;
  button(letter: string): ButtonHTMLAttributes<HTMLButtonElement>;
}

/** The alphabet as one stop of the Tab key: the arrows, or a letter's own key, move within it. */
export function LetterPad({ label, button }: LetterPadProps) {
  function move(event: KeyboardEvent, from: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -7,
      ArrowDown: 7,
    };
    const step = steps[event.key];
    const to = step ? from + step : ALPHABET.indexOf(event.key.toUpperCase());
    const next = (event.currentTarget as HTMLElement).parentElement?.children[to];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  }

  return (
    <div class="caper-pad" role="toolbar" aria-label={label}>
      {ALPHABET.map((letter, at) => (
        <button
          key={letter}
          type="button"
          tabIndex={at ? -1 : 0}
          onKeyDown={(event) => move(event, at)}
          {...button(letter)}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}

import { useEffect, useRef, useState } from "preact/hooks";
import Pen from "~icons/lucide/pen-line";
import type { CaperPuzzle, CaperPuzzleMarks } from "../../../generated/caper";
import type { BoardProps } from "../../../table/puzzle";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { lettersShown, placedAt } from "../letters";
import { PLACES } from "../Tiles";
import { Keyboard, type KeyLook } from "../word/Keyboard";
import { Clues } from "./Clues";
import { cycled, deletedAt, EMPTY, type Marks, NO_TILES, whole, withTile } from "./marks";
import { useTyping } from "./useTyping";

export function Board(props: BoardProps<CaperPuzzle, string, CaperPuzzleMarks>) {
  const { puzzle, spotlight, solution, tried } = props;
  const marks = whole(props.marks);
  const [cursor, setCursor] = useState(0);
  const [noting, setNoting] = useState(false);
  const [problem, setProblem] = useState("");
  const sending = useRef(false);
  const tiles = useRef<HTMLFieldSetElement>(null);

  const guesses = puzzle.clues.filter((clue) => clue.type === "guessed");
  const shown = lettersShown(guesses);
  const guessed = (...wanted: string[]) =>
    [...shown].flatMap(([letter, mark]) => (wanted.includes(mark) ? letter : [])).join("");
  const typed = (place: number) => marks.placed[place]?.replace(EMPTY, "");
  // A letter that a guess has placed need not be typed.
  const word = PLACES.map((place) => typed(place) || placedAt(guesses, place) || "").join("");

  function look(letter: string): KeyLook {
    return {
      shown: shown.get(letter),
      onNoCard: puzzle.missing.includes(letter),
      note: marks.ringed.includes(letter)
        ? "in"
        : marks.struck.includes(letter)
          ? "out"
          : undefined,
      lit: spotlight?.places.includes(letter),
    };
  }

  function write(next: Marks, place = cursor) {
    setProblem("");
    setCursor(place);
    props.onMarks(next);
  }

  function onLetter(letter: string) {
    if (noting) {
      if (!shown.has(letter)) write(cycled(marks, letter));
    } else if (cursor < PLACES.length) {
      write(withTile(marks, cursor, letter), cursor + 1);
    }
  }

  function onDelete() {
    const place = deletedAt(marks, cursor);
    write(withTile(marks, place, EMPTY), place);
  }

  // A wrong word leaves the tiles, which the hints would take for the player's marks.
  const wrong = !solution && tried.includes(word) && marks.placed !== NO_TILES;
  useEffect(() => {
    if (!wrong) return;
    setProblem("");
    setCursor(0);
    props.onMarks({ ...marks, placed: NO_TILES }, true);
  }, [tried.length]);

  async function send() {
    if (word.length < PLACES.length) return setProblem("Fill in all five letters first.");
    if (tried.includes(word)) return setProblem(`You have tried ${word.toUpperCase()} already.`);
    if (sending.current) return;
    sending.current = true;
    await props.answer(word, setProblem);
    sending.current = false;
  }

  useTyping(
    solution
      ? null
      : {
          onLetter(letter) {
            // So that Enter answers, and does not press the button that was last clicked.
            if (!noting) tiles.current?.focus();
            onLetter(letter);
          },
          onDelete,
          onEnter: send,
          onArrow: (step) => setCursor(Math.min(Math.max(cursor + step, 0), PLACES.length - 1)),
        },
  );

  const advice = noting
    ? "Tap a letter to strike it out, and again to ring it."
    : "Type the word, or tap a tile to put a letter there.";
  return (
    <div class="caper-case" data-tone={spotlight?.tone} data-noting={noting || undefined}>
      <Clues
        puzzle={puzzle}
        present={guessed("X", "O") + marks.ringed}
        absent={guessed("-") + marks.struck}
        lit={spotlight?.clues ?? []}
      />
      <div class="caper-case-entry">
        <div class="caper-case-row">
          {!solution && (
            <Button icon={Pen} aria-pressed={noting} onClick={() => setNoting(!noting)}>
              Notes
            </Button>
          )}
          <fieldset
            ref={tiles}
            class="caper-tiles"
            aria-label="The Caper"
            tabIndex={-1}
            disabled={Boolean(solution)}
          >
            {PLACES.map((place) => {
              const given = placedAt(guesses, place);
              const here = place === cursor && !noting && !solution;
              return (
                <button
                  key={place}
                  type="button"
                  class={classes("caper-tile", typed(place) && "caper-tile-typed")}
                  aria-label={`Letter ${place + 1}: ${(typed(place) || given)?.toUpperCase() ?? "empty"}`}
                  aria-pressed={here}
                  data-hint={typed(place) ? undefined : given}
                  data-lit={spotlight?.places.includes(String(place)) || undefined}
                  onClick={() => {
                    setNoting(false);
                    setCursor(place);
                  }}
                >
                  {typed(place)}
                </button>
              );
            })}
          </fieldset>
          {!solution && (
            <Button kind="primary" aria-disabled={word.length < PLACES.length} onClick={send}>
              Answer
            </Button>
          )}
        </div>
        {!solution && (
          <p class={classes("caper-case-advice", problem ? "problem" : "soft")} aria-live="polite">
            {problem || advice}
          </p>
        )}
        <Keyboard {...{ look, onLetter, onDelete }} disabled={Boolean(solution)} />
      </div>
    </div>
  );
}

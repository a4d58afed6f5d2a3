import Print from "~icons/game-icons/finger-print";
import type { SecretsPuzzle, SecretsPuzzleMarks } from "../../../generated/secrets";
import type { PuzzleModule } from "../../../table/puzzle";
import { PrintedFace, Rows } from "../Cards";
import { letter } from "../deck";
import { Board } from "./Board";
import { coverAt } from "./sheet";
import "../notes/notes.css";
import "../dialogs/sheets.css";
import "./puzzle.css";

function Help() {
  return (
    <>
      <p>
        A crooked detective has five cards face down, A to E. Each shows a different{" "}
        <b>Time from 1 to 8</b>, and a later Time is a higher number. Work out all five from the
        clues.
      </p>
      <p>
        A, B and C are the <b>Front Line</b>; D and E are the <b>Back Office</b>. The 2, 3, 5 and 8
        have <b>prints</b> <Print /> and the others do not. “3 apart” may be either way round.
      </p>
      <p>
        In a <b>cover</b>, three cards are picked up and laid again in the same places, in any
        order. Clues above it tell how the cards lay before: “old B” is the card that was at B then.
        Name the Times as they lie now.
      </p>
      <p>
        Tap a Time to cross it off. <b>Note it</b> crosses off what a plain clue rules out.{" "}
        <b>Circle</b> settles a card. A cover has a sheet for before and one for now.
      </p>
    </>
  );
}

function Solution({ puzzle, solution }: { puzzle: SecretsPuzzle; solution: number[] }) {
  return (
    <Rows class="secrets-case-solution">
      {(slot) => (
        <PrintedFace
          key={slot}
          time={solution[slot] ?? 1}
          prints={puzzle.prints}
          about={`Card ${letter(slot)}.`}
          data-slot={letter(slot)}
        />
      )}
    </Rows>
  );
}

const module: PuzzleModule<SecretsPuzzle, number[], SecretsPuzzleMarks> = {
  Board,
  task: (puzzle) =>
    coverAt(puzzle) < 0
      ? "Five hidden cards, each a different Time from 1 to 8. Which is which?"
      : "Five cards, each a different Time. Three get mixed. Which is which now?",
  Help,
  Solution,
};

export default module;

import type { CaperPuzzle, CaperPuzzleMarks } from "../../../generated/caper";
import type { PuzzleModule } from "../../../table/puzzle";
import { Guess, Tiles } from "../Tiles";
import { Board } from "./Board";
import "../word/word.css";
import "./puzzle.css";

function Help() {
  return (
    <>
      <p>
        A Thief has a five-letter word, the <b>Caper</b>. Four of its letters were stolen from the
        cards, <b>each from a different card</b>. The other one, the <b>Secret Letter</b>, is on no
        card: its key is dashed. Only one word fits.
      </p>
      <Guess word="clamp" marks="-X-O-" />
      <p>
        In a guess, <b>X</b> marks a letter in its place, and <b>O</b> one that belongs elsewhere.
        The rest are not in the Caper.
      </p>
      <p>
        Where the Thief was caught, you know what kind of letter was stolen. “PIANO gave a
        consonant” means that the Caper has its P or its N. The vowels are A, E, I, O and U.
      </p>
      <p>
        Find the letters, then put them in order. With <b>Notes</b> on, the keys strike out and ring
        letters.
      </p>
    </>
  );
}

function Solution({ puzzle, solution }: { puzzle: CaperPuzzle; solution: string }) {
  const secret = [...solution].findIndex((letter) => puzzle.missing.includes(letter));
  return (
    <Tiles
      word={solution}
      label={`The Caper: ${solution}. Secret Letter: ${solution[secret]?.toUpperCase()}.`}
      tile={(at) => (at === secret ? { kind: "secret", badge: "secret" } : {})}
    />
  );
}

const module: PuzzleModule<CaperPuzzle, string, CaperPuzzleMarks> = {
  Board,
  task: () => "Find the word. Four cards each gave it a letter, and one letter is on no card.",
  Help,
  Solution,
};

export default module;

import type { CaseFile, PuzzleAnswer, PuzzleNotes } from "../../../generated/stash";
import type { PuzzleModule } from "../../../table/puzzle";
import { CardRow } from "../Cards";
import { Board } from "./Board";

function Help() {
  return (
    <>
      <p>
        Three cards are in the stash: one of the crew, a method and a location. The players hold the
        rest. Work out the three from the clues. You never need to guess.
      </p>
      <p>
        A player who <b>passes</b> has none of the three cards asked about. A player who{" "}
        <b>shows a card</b> has at least one. Anyone may ask about their own cards. A wrong
        accusation has at least one card wrong.
      </p>
      <p>
        The sheet starts with what you saw: a tick for a card that a player has, and a cross for one
        that they do not. A <b>number</b> in three squares says that the player showed one of those
        cards in that clue. The size of each hand is beside the player’s badge.
      </p>
      <p>Tap a square to mark it, or a card’s name to put it in the stash.</p>
    </>
  );
}

const module: PuzzleModule<CaseFile, PuzzleAnswer, PuzzleNotes> = {
  Board,
  task: () => "Name the three cards that no player holds: who, how and where.",
  Help,
  Solution: ({ solution }) => <CardRow cards={solution} size="medium" />,
};

export default module;

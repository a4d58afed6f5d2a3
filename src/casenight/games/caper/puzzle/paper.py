"""A puzzle as plain text, with all the rules that it needs."""

from textwrap import fill

from casenight.games.caper.puzzle.shapes import CaperPuzzle, GuessClue
from casenight.games.caper.puzzle.wording import TAKEN

_TASK = (
    "Name the Caper, a five-letter word. Exactly one of its five letters is on no card. The other "
    "four were stolen from four different cards. Under a guess, X marks a letter in its place, O "
    "one that is in the Caper but not there, and - one that is not in it."
)
_WIDTH = 80


def on_paper(puzzle: CaperPuzzle, caper: str) -> tuple[str, str]:
    cards = [word.upper().ljust(10) for word in puzzle.grid]
    lines = [fill(_TASK, _WIDTH), ""]
    lines += [f"    {' '.join(cards[at : at + 3])}".rstrip() for at in range(0, len(cards), 3)]
    lines += ["", f"On no card: {' '.join(puzzle.missing.upper())}", ""]
    for number, clue in enumerate(puzzle.clues, 1):
        if isinstance(clue, GuessClue):
            lines += [f"{number}.  {' '.join(clue.word.upper())}", f"    {' '.join(clue.marks)}"]
        else:
            card = puzzle.grid[clue.card].upper()
            lines.append(f"{number}.  A {TAKEN[clue.thief_card]} was stolen from {card}.")
    return "\n".join(lines), caper.upper()

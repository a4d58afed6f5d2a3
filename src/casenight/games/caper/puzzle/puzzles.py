"""Word Caper's puzzles, as the rest of Casenight sees them."""

from casenight.engine.lazy import Lazy
from casenight.engine.puzzle import Puzzles
from casenight.games.caper.puzzle.shapes import CaperPuzzle, CaperPuzzleMarks


def _the_word(puzzle: CaperPuzzle, caper: str) -> str:
    return caper


PUZZLES: Puzzles[CaperPuzzle, str, CaperPuzzleMarks] = Puzzles(
    puzzle_type=CaperPuzzle,
    answer_type=str,
    marks_type=CaperPuzzleMarks,
    make=Lazy(f"{__package__}.make:make"),
    check=Lazy(f"{__package__}.check:check"),
    hint=Lazy(f"{__package__}.hints:hint"),
    argument=Lazy(f"{__package__}.hints:argument"),
    on_paper=Lazy(f"{__package__}.paper:on_paper"),
    essence=_the_word,
)

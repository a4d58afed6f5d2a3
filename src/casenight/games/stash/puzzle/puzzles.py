"""The Stash's puzzles, put together."""

from typing import Final

from casenight.engine.lazy import Lazy
from casenight.engine.puzzle import Puzzles
from casenight.games.stash.puzzle.shapes import Answer, Puzzle, PuzzleNotes

PUZZLES: Final[Puzzles[Puzzle, Answer, PuzzleNotes]] = Puzzles(
    puzzle_type=Puzzle,
    answer_type=Answer,
    marks_type=PuzzleNotes,
    make=Lazy(f"{__package__}.make:make"),
    check=Lazy(f"{__package__}.answers:check"),
    hint=Lazy(f"{__package__}.hints:hint"),
    argument=Lazy(f"{__package__}.hints:argument"),
    on_paper=Lazy(f"{__package__}.paper:on_paper"),
)

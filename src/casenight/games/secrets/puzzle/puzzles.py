"""The puzzles of Dirty Little Secrets, as the rest of Casenight sees them."""

from casenight.engine.lazy import Lazy
from casenight.engine.puzzle import Puzzles
from casenight.games.secrets.puzzle.shapes import Layout, SecretsPuzzle, SecretsPuzzleMarks


def _the_times(puzzle: SecretsPuzzle, layout: Layout) -> str:
    return "".join(map(str, layout))


PUZZLES: Puzzles[SecretsPuzzle, Layout, SecretsPuzzleMarks] = Puzzles(
    puzzle_type=SecretsPuzzle,
    answer_type=Layout,
    marks_type=SecretsPuzzleMarks,
    make=Lazy(f"{__package__}.make:make"),
    check=Lazy(f"{__package__}.check:check"),
    hint=Lazy(f"{__package__}.hints:hint"),
    argument=Lazy(f"{__package__}.hints:argument"),
    on_paper=Lazy(f"{__package__}.paper:on_paper"),
    essence=_the_times,
)

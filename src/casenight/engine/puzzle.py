"""A game's puzzles: how one is made, judged and explained.

Dailies, practice, hints and `casenight puzzles` are written once, against `Puzzles`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

P = TypeVar("P")
A = TypeVar("A")
M = TypeVar("M")

GRADES = range(1, 6)


class PuzzleStep(Struct, Generic[M], frozen=True, kw_only=True):
    """One step of the reasoning, or the correction of a wrong mark."""

    look: str
    """Where to look, without the conclusion. Whole sentences, about 100 characters at most."""
    text: str
    """The step and its reason. About 150 characters show without scrolling."""
    clues: tuple[int, ...] = ()
    """The clues that it rests on, counted from 0. They are lit from `look` onwards."""
    places: tuple[str, ...] = ()
    """What it marks on the sheet, in names that the game's board knows. Lit with `text`."""
    marks: M
    """The whole sheet once the step is made."""
    wrong: bool = False
    """It takes back a mark of the player's that is false."""
    last: bool = False
    """Nothing is left to work out: `text` states the answer."""


class BrokenClue(Struct, frozen=True):
    """Why an answer is wrong. It does not give the right one away."""

    text: str
    clues: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Puzzles(Generic[P, A, M]):
    """`P` is what the player is shown, `A` an answer, and `M` the marks on the player's sheet.

    All three are types that msgspec reads and writes, and are stored as JSON for good. This
    value is pickled for worker processes, so each function is a module-level one or a `Lazy`, and
    a `msgspec.Meta` may stand only inside a Struct.
    """

    puzzle_type: Any
    answer_type: Any
    marks_type: Callable[[], M]
    """A Struct whose defaults are the blank sheet."""

    make: Callable[[int, Random], tuple[P, A]]
    """(grade, random): a puzzle of exactly that grade, and its one answer.

    The same seed gives the same puzzle in every process. It never looks at a clock.
    """
    check: Callable[[P, A, A], BrokenClue | None]
    """(puzzle, its answer, the answer given): `None` if it is right.

    Raises `Malformed` for what could not be an answer at all, which costs no attempt. Case, spaces
    and accents make no difference.
    """
    hint: Callable[[P, A, M], PuzzleStep[M]]
    """(puzzle, its answer, the player's marks): a wrong mark if there is one, else the next step.

    Following `marks` from hint to hint ends in a `last` step. Raises `Malformed` for marks that
    are not of this puzzle.
    """
    argument: Callable[[P, A], Sequence[PuzzleStep[M]]]
    """The steps from a blank sheet to the answer, with none to spare. The final one is `last`."""
    on_paper: Callable[[P, A], tuple[str, str]]
    """The puzzle with its task, and its answer, as plain text of at most 80 columns."""
    essence: Callable[[P, A], str] | None = None
    """What no two dailies within a year may share, if less than the whole puzzle: a word, say."""


AnyPuzzles: TypeAlias = Puzzles[Any, Any, Any]

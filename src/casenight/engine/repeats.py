"""What a game supplies so that a friend can be given a finished deal, and try to beat it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from casenight.engine.events import E, Seat
from casenight.engine.offers import Action


def _left_to_chance(events: Sequence[object], seat: Seat) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Repeats(Generic[E]):
    """Each function is given the events of a finished game, with nothing hidden."""

    turns: Callable[[Sequence[E], Seat], int]
    """How many turns the seat took."""
    solver: Seat | None = None
    """The one seat that has something to solve, where roles differ."""
    hiding: Callable[[Sequence[E], Seat], Action | None] = _left_to_chance
    """The first action of a seat that chose what is to be found. A bot makes it again."""

"""What one seat has to go on when it reads the table."""

from typing import NamedTuple, Self

from casenight.deduction.case.model import Accusation, Case
from casenight.engine.events import Seat
from casenight.games.stash import events as e
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.situation import Situation


class Look(NamedTuple):
    """A rival's first look at a face-down card. The case leaves it out: it rules out no deal."""

    seat: Seat
    owner: int
    """The corner, as a player of the case."""
    turn: int


class History(NamedTuple):
    """The same for all of a turn's decisions up to its question, so it is a key for caches."""

    case: Case
    seat: Seat
    board: bool
    looks: tuple[Look, ...]

    @classmethod
    def of(cls, now: Situation) -> Self:
        return cls(now.case, now.seat, now.opening.board, _looks(now) if now.view.corners else ())

    @property
    def rivals(self) -> list[Seat]:
        """The other seats, in the order in which they answer this one."""
        return self.case.answering(self.seat)

    @property
    def contenders(self) -> list[Seat]:
        """The rivals who can still win."""
        out = {entry.accuser for entry in self.case.log if isinstance(entry, Accusation)}
        return [rival for rival in self.rivals if rival not in out]


def _looks(now: Situation) -> tuple[Look, ...]:
    first: dict[tuple[Seat, int], int] = {}
    turn = 0
    for event in now.events:
        if isinstance(event, e.TurnBegan):
            turn = event.number
        elif isinstance(event, e.Peeked) and event.seat != now.seat:
            first.setdefault((event.seat, len(now.names) + CORNERS.index(event.location)), turn)
    return tuple(Look(seat, owner, turn) for (seat, owner), turn in first.items())

"""A deal is repeated by its seed alone, and scored by the turns that a player began."""

from collections.abc import Sequence
from typing import Final

from casenight.engine.events import Seat
from casenight.engine.repeats import Repeats
from casenight.games.stash.events import StashEvent, TurnBegan


def _turns(events: Sequence[StashEvent], seat: Seat) -> int:
    return sum(isinstance(event, TurnBegan) and event.seat == seat for event in events)


REPEATS: Final = Repeats(turns=_turns)

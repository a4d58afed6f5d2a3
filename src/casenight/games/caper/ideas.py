"""More Capers for a Thief who has run through the first few ideas."""

from random import Random

import msgspec

from casenight.engine.seat_state import SeatState
from casenight.games.caper.grid import familiar_capers

_MORE = 120


class Ideas(msgspec.Struct, frozen=True):
    words: list[str]


def more_ideas(state: SeatState) -> Ideas:
    """The order is not the seed's, so that the Detective cannot work out what the Thief saw."""
    first = state["view"]["ideas"]
    if first is None:
        return Ideas([])
    others = [word for word in familiar_capers(tuple(state["view"]["grid"])) if word not in first]
    return Ideas(Random().sample(others, min(_MORE, len(others))))

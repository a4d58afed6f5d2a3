"""The eight Action cards, and the five slots that they lie in."""

from functools import cache
from itertools import permutations
from typing import Final, Literal, TypeAlias

import msgspec

Time: TypeAlias = int
"""1 to 8. It names a card, and is its worth in points."""
Slot: TypeAlias = int
Row = Literal["front", "back", "neither"]

TIMES: Final = (1, 2, 3, 4, 5, 6, 7, 8)
TIMELINE, PRINTS, SHAKEDOWN, INFORMANT, RED_HERRING, TAIL, PAPER_SHUFFLE, PULL_RANK = TIMES
NAMES: Final = {
    TIMELINE: "Timeline",
    PRINTS: "Dust for Prints",
    SHAKEDOWN: "Shakedown",
    INFORMANT: "Informant",
    RED_HERRING: "Red Herring",
    TAIL: "Tail",
    PAPER_SHUFFLE: "Paper Shuffle",
    PULL_RANK: "Pull Rank",
}
USABLE: Final = tuple(time for time in TIMES if time != RED_HERRING)

FRONT_LINE: Final = (0, 1, 2)
BACK_OFFICE: Final = (3, 4)
SLOTS: Final = FRONT_LINE + BACK_OFFICE


class Card(msgspec.Struct, frozen=True):
    time: Time
    face_up: bool = False
    safe: bool = False
    """Turned face up since its owner's last turn began, so it cannot be accused yet (D9)."""


@cache
def all_layouts() -> tuple[tuple[Time, ...], ...]:
    """The 6,720 ways to lay out five cards, in rising order."""
    return tuple(permutations(TIMES, len(SLOTS)))


def row_of(slot: Slot) -> Row:
    return "front" if slot in FRONT_LINE else "back"

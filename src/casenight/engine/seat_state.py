"""The State: all that one seat is told, as plain dicts and lists. Bots and coaches get no more."""

from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar

import msgspec

from casenight.engine.events import E, Seat, Viewer

V = TypeVar("V", bound=msgspec.Struct)

Level = Literal["easy", "normal", "hard"]
Status = Literal["waiting", "playing", "over"]


class Occupant(TypedDict):
    name: str
    bot: Level | None
    program: NotRequired[bool]
    """Somebody's own bot, which ran on their machine."""


class Prompt(TypedDict):
    id: str
    seconds: float | None
    offers: list[dict[str, Any]]


class SeatState(TypedDict):
    code: str
    game: str
    status: Status
    seat: Viewer
    seats: list[Occupant]
    seq: int
    events: list[dict[str, Any]]
    view: dict[str, Any]
    prompt: Prompt | None
    winners: list[Seat]
    options: NotRequired[dict[str, Any]]
    """The table's, where there is a table."""


class TypedState(msgspec.Struct, Generic[E, V], frozen=True):
    """A seated player's State with the game's own types, for built-in bots, judges and encoders.

    `msgspec.convert(state, TypedState[StashEvent, StashView])` makes one. It has every event so
    far, so `events[i]` is the one whose `seq` is `i + 1`.
    """

    seat: Seat
    seats: list[Occupant]
    seq: int
    events: list[E]
    view: V
    prompt: Prompt | None
    winners: list[Seat]

    @property
    def offers(self) -> list[dict[str, Any]]:
        return self.prompt["offers"] if self.prompt else []

"""The State: all that one seat is told, as plain dicts and lists. Bots and coaches get no more."""

from typing import Any, Literal, TypedDict

from casenight.engine.events import Seat, Viewer

Level = Literal["easy", "normal", "hard"]
Status = Literal["waiting", "playing", "over"]


class Occupant(TypedDict):
    name: str
    bot: Level | None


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

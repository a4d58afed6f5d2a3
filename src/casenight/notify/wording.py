"""What a notification says. It is made from the room and the clock, so it holds nothing hidden."""

import math

from msgspec import Struct

from casenight.engine.events import Seat
from casenight.engine.pace import DAY
from casenight.engine.prose import listing
from casenight.tables.model.snapshot import Snapshot


class Notification(Struct, frozen=True):
    title: str
    body: str
    url: str
    lasts: int
    """Seconds after which it is not worth delivering."""


def your_move(snapshot: Snapshot, seat: Seat, left: float) -> Notification:
    return _about(snapshot, seat, f"Your move in {snapshot.game.title}", left)


def near_deadline(snapshot: Snapshot, seat: Seat, left: float) -> Notification:
    hours = math.ceil(left / 3600)
    time = "an hour" if hours <= 1 else f"{hours} hours"
    return _about(snapshot, seat, f"Under {time} left for your move in {snapshot.game.title}", left)


def new_round(snapshot: Snapshot, seat: Seat, league: str) -> Notification:
    assert snapshot.room.league is not None
    title = f"Round {snapshot.room.league.round} of {league} has begun"
    return _about(snapshot, seat, title, snapshot.pace.turn or DAY / 24)


def game_over(snapshot: Snapshot, seat: Seat) -> Notification:
    """It does not spoil who won."""
    title = f"Your game of {snapshot.game.title} is over"
    body = f"You played with {_others(snapshot, seat)}. See how it ended."
    return Notification(title, body, f"/t/{snapshot.row.code}", 7 * DAY)


def _about(snapshot: Snapshot, seat: Seat, title: str, lasts: float) -> Notification:
    body = f"You are playing with {_others(snapshot, seat)}."
    return Notification(title, body, f"/t/{snapshot.row.code}", math.ceil(lasts))


def _others(snapshot: Snapshot, seat: Seat) -> str:
    return listing([one.label or one.name for place, one in snapshot.room.taken() if place != seat])

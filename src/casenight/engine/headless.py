"""Bots playing a match to its end, each from its own seat's State."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from casenight.engine.events import Viewer
from casenight.engine.match import AnyMatch
from casenight.engine.seat_state import Occupant, SeatState

Player: TypeAlias = Callable[[SeatState], object]
"""A State in, an action out. A built-in bot becomes one with `lambda state: bot(state, rng)`."""

MAX_MOVES = 5000


class Feed:
    """States with every event so far, redacting each event only once per seat."""

    def __init__(self, match: AnyMatch, seats: Sequence[Occupant]) -> None:
        self._match = match
        self._seats = seats
        self._told: dict[Viewer, list[dict[str, Any]]] = {}

    def state(self, seat: Viewer) -> SeatState:
        told = self._told.setdefault(seat, [])
        state = self._match.seat_state(seat, self._seats, after=len(told))
        told.extend(state["events"])
        state["events"] = list(told)
        return state

    def following(self, match: AnyMatch) -> "Feed":
        """A feed for a copy of the match, which keeps the events that are already redacted."""
        feed = Feed(match, self._seats)
        feed._told = {seat: list(told) for seat, told in self._told.items()}
        return feed


def numbered_seats(count: int) -> list[Occupant]:
    return [{"name": f"Seat {seat + 1}", "bot": None} for seat in range(count)]


def play_out(match: AnyMatch, players: Sequence[Player], max_moves: int = MAX_MOVES) -> None:
    """Plays until the game is over or its log has `max_moves` moves."""
    feed = Feed(match, numbered_seats(len(players)))
    bots = frozenset(range(len(players)))
    while not match.over and len(match.moves) < max_moves:
        seat = min(match.prompts)
        match.play(seat, players[seat](feed.state(seat)), bots)

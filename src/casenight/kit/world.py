"""Whole games, drawn from those that fit what one seat knows."""

import operator
import random
from random import Random
from typing import SupportsIndex

from casenight.arena.entrants import without_numpy
from casenight.engine.errors import Refusal
from casenight.engine.events import Seat, plain
from casenight.engine.headless import Feed
from casenight.engine.match import AnyMatch
from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.kit.errors import IllegalAction
from casenight.kit.states import fitting_match, read


class World:
    """A game that can be played on, from every seat. `imagine` makes one. It has no clocks."""

    def __init__(self, match: AnyMatch, feed: Feed, code: str) -> None:
        self._match, self._feed, self._code = match, feed, code
        self._seats = frozenset(range(match.events[0].seats))

    @property
    def prompted(self) -> list[Seat]:
        """The seats that have something to decide, lowest first. Empty once the game is over."""
        return sorted(self._match.prompts)

    @property
    def winners(self) -> list[Seat]:
        """Empty until the game is over, and after a draw."""
        return self._match.winners

    def state(self, seat: Seat | None) -> SeatState:
        """What that seat is told in this game, with every event. `None` is a spectator."""
        state = self._feed.state(None if seat is None else self._checked(seat))
        state["code"] = self._code
        return state

    def play(self, seat: Seat, action: Action) -> None:
        """Makes a move, or raises `IllegalAction` and changes nothing."""
        try:
            seat = self._checked(seat)
        except ValueError as error:
            raise IllegalAction(str(error)) from None
        try:
            self._match.play(seat, without_numpy(action), self._seats)
        except Refusal as refusal:
            raise IllegalAction(refusal.message) from None

    def copy(self) -> "World":
        """A game that goes on apart from this one, with the same secrets and the same dice."""
        match = self._match.copy()
        return World(match, self._feed.following(match), self._code)

    def _checked(self, seat: Seat) -> Seat:
        if seat not in range(len(self._seats)):
            raise ValueError(f"There is no seat {seat!r}. They are 0 to {len(self._seats) - 1}.")
        return int(seat)


def imagine(state: SeatState, seed: int | None = None) -> World:
    """A whole game in which this seat is told exactly `state`, drawn by `odds(state)`.

    The same seed gives the same game and the same dice to come. Without one, it draws on Python's
    `random`, which the arena seeds.
    """
    match = fitting_match(read(state), seeded(seed))
    return World(match, Feed(match, plain(state["seats"])), state.get("code", ""))


def seeded(seed: SupportsIndex | None) -> Random:
    return Random(random.getrandbits(64) if seed is None else operator.index(seed))

"""The game as vectors of fixed size. docs/environments.md lists the parts.

Players are counted from the seat's own, in turn order: `player0` is the seat itself.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from casenight.engine.catalogue import Catalogue
from casenight.engine.encoder import Encoder, Layout, Numbers, Vector, numbers
from casenight.engine.events import Seat
from casenight.games.stash import events as e
from casenight.games.stash import rules
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.board import Place
from casenight.games.stash.cards import CARDS, CREW, INDEX, LOCATIONS, METHODS, Card
from casenight.games.stash.imagine import Knowledge
from casenight.games.stash.view import StashView

_HIGHEST_ROLL: Final = 12
_LARGEST_HAND: Final = 7
_FAR: Final = 30
_OFTEN: Final = 4

_OF_A_PLAYER: Final = Layout(
    [
        ("turn", 1),
        ("hand_size", 1),
        ("square", 2),
        ("location", len(LOCATIONS)),
        *((name, len(CARDS)) for name in ("has", "lacks", "was_shown", "asked", "answered")),
        ("accused", len(CARDS)),
    ]
)
_SQUARE, _WAS_SHOWN = _OF_A_PLAYER.starts["square"], _OF_A_PLAYER.starts["was_shown"]


@cache
def _catalogue(board: bool) -> Catalogue:
    show = {"type": "show", "card": CARDS}
    if not board:
        return Catalogue([rules.ASK_ANYWHERE, rules.ACCUSE, rules.END, show])
    travel = rules.ROLL, rules.MOVE, rules.PASSAGE, rules.UNDO
    return Catalogue([*travel, rules.ASK, rules.ACCUSE, rules.END, show])


@cache
def _layout(seats: int, house_rules: bool, odds: bool) -> Layout:
    parts = [
        ("dice", 1),
        ("must_move", 1),
        ("question", len(CARDS)),
        ("in_corners", len(CARDS)),
        ("corners_seen", len(CORNERS)),
        ("steps", len(LOCATIONS)),
        ("arrives", len(LOCATIONS)),
    ]
    for player in range(seats):
        for name, part in _OF_A_PLAYER.slices.items():
            parts.append((f"player{player}.{name}", part.stop - part.start))
    if house_rules:
        parts += [("question_used", 1), ("face_up", len(CARDS)), ("waiting", seats)]
    if odds:
        parts += [(f"player{player}.odds", len(CARDS)) for player in range(seats)]
        parts += [("stash_odds", len(CARDS))]
        parts += [("solution_odds", len(CREW) * len(METHODS) * len(LOCATIONS))]
    return Layout(parts)


class StashEncoder(Encoder[e.StashEvent, StashView]):
    claim = "accuse"

    def __init__(self, opened: e.Opened, seat: Seat, odds: bool) -> None:
        seats, self._seat, self._odds = opened.seats, seat, odds
        self._house_rules = not opened.board or opened.face_up or opened.everyone_shows
        self.catalogue = _catalogue(opened.board)
        self.layout = _layout(seats, self._house_rules, odds)
        self._plan_size = opened.plan.width, opened.plan.height
        first = self.layout.starts["player0.turn"]
        self._blocks = [first + (s - seat) % seats * _OF_A_PLAYER.size for s in range(seats)]
        """Where each seat's numbers start."""
        self._heard = self.layout.zeros()
        """The parts that follow from the events."""
        self._heard[self.layout.starts["must_move"]] = opened.must_move
        self._asked: tuple[Card, ...] = ()
        self._unanswered = False
        self._knowledge = Knowledge(seat)
        self._not_yet_known: list[e.StashEvent] = []
        """The events that `_knowledge` is to hear, if the odds are ever needed."""

    def hear(self, event: e.StashEvent) -> None:
        self._not_yet_known.append(event)
        match event:
            case e.TurnBegan() | e.Rolled() | e.Moved():
                pass
            case e.Asked():
                self._asked, self._unanswered = event.cards, True
            case e.Shown():
                if self._unanswered:
                    self._count(event.to, "asked", self._asked, 1 / _OFTEN)
                self._unanswered = False
                self._count(event.seat, "answered", self._asked, 1 / _OFTEN)
                if event.seat == self._seat and event.card:
                    self._count(event.to, "was_shown", [event.card], 1)
            case e.Unanswered():
                self._count(event.seat, "asked", self._asked, 1 / _OFTEN)
            case e.Accused(correct=False):
                self._count(event.seat, "accused", event.cards, 1)
            case e.Dealt():
                for block, size in zip(self._blocks, event.hand_sizes, strict=True):
                    self._heard[block + _OF_A_PLAYER.starts["hand_size"]] = size / _LARGEST_HAND
                for card in event.face_up:
                    self._heard[self.layout.starts["face_up"] + INDEX[card]] = 1
            case _:
                pass

    def vector(self, view: StashView) -> Vector:
        out, at = self._heard[:], self.layout.starts
        if view.dice:
            out[at["dice"]] = sum(view.dice) / _HIGHEST_ROLL
        for card in view.question.cards if view.question else ():
            out[at["question"] + INDEX[card]] = 1
        for corner, seen in view.corners.items():
            if seen:
                out[at["in_corners"] + INDEX[seen]] = 1
                out[at["corners_seen"] + CORNERS.index(corner)] = 1
        if view.routes:
            for number, location in enumerate(LOCATIONS):
                route = view.routes[location]
                out[at["steps"] + number] = min(route.steps / _FAR, 1.0)
                out[at["arrives"] + number] = route.arrives
        out[self._blocks[view.turn]] = 1
        for seat, block in enumerate(self._blocks):
            place = view.pawns[seat] if view.pawns else (0, 0)
            marked = _place_and_marks(place, self._plan_size, view.marks[seat])
            out[block + _SQUARE : block + _WAS_SHOWN] = marked
        if self._house_rules:
            out[at["question_used"]] = view.asked
            for seat in view.question.waiting if view.question else ():
                out[at["waiting"] + (seat - self._seat) % len(self._blocks)] = 1
        vector = np.frombuffer(out, np.float32)
        if self._odds:
            odds, seats = self._caught_up().odds(view), len(self._blocks)
            owners = [*range(self._seat, seats), *range(self._seat), -1]
            vector[at["player0.odds"] : at["solution_odds"]] = odds.cards.T[owners].ravel()
            vector[at["solution_odds"] :] = odds.stashes.ravel()
        return vector

    def possible_claims(self, view: StashView) -> NDArray[np.bool_]:
        return self._caught_up().odds(view).stashes.ravel() > 0

    def _caught_up(self) -> Knowledge:
        for event in self._not_yet_known:
            self._knowledge.hear(event)
        self._not_yet_known.clear()
        return self._knowledge

    def _count(self, seat: Seat, part: str, cards: Iterable[Card], step: float) -> None:
        """Adds `step` to each card's number, up to 1."""
        out, start = self._heard, self._blocks[seat] + _OF_A_PLAYER.starts[part]
        for card in cards:
            out[start + INDEX[card]] = min(out[start + INDEX[card]] + step, 1.0)


@lru_cache(maxsize=256)
def _place_and_marks(place: Place, plan_size: tuple[int, int], marks: str) -> Numbers:
    """A player's `square`, `location`, `has` and `lacks`."""
    return _place(place, plan_size) + _marks(marks)


@cache
def _place(place: Place, plan_size: tuple[int, int]) -> Numbers:
    (x, y), (width, height) = (0, 0) if isinstance(place, str) else place, plan_size
    return numbers([x / width, y / height, *(place == location for location in LOCATIONS)])


@lru_cache(maxsize=256)
def _marks(marks: str) -> Numbers:
    return numbers([mark == sign for sign in "yn" for mark in marks])

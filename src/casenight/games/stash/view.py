"""What one viewer sees of the position, built up from what they may see."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from casenight.engine.events import Seat, Viewer
from casenight.games.stash.board import Place, Route
from casenight.games.stash.cards import CARDS, Card, Triple
from casenight.games.stash.events import Dice, Hand
from casenight.games.stash.rules import (
    barred_location,
    corners_to_look_in,
    may_move,
    routes_of_turn,
)
from casenight.games.stash.state import Question, State


class StashView(msgspec.Struct, frozen=True, kw_only=True):
    hand: Hand | None
    hand_sizes: tuple[int, ...]
    face_up: tuple[Card, ...] = ()
    """With even hands, the cards left over."""
    turn: Seat
    turn_number: int
    dice: Dice | None
    asked: bool
    """Whether this turn's question has been used."""
    location: Card | None
    routes: Mapping[Card, Route] | None
    looks: tuple[Card, ...] = ()
    """While you may move: the corners whose face-down card you would look at on arriving."""
    barred_location: Card | None = None
    """On your turn: the location in which `must_move` forbids you to ask."""
    pawns: tuple[Place, ...]
    """By crew member. Seat N plays pawn N. Empty in a quick case, like `tokens`."""
    tokens: tuple[Card, ...]
    """The location of each method's token."""
    question: Question | None
    out: tuple[Seat, ...]
    marks: tuple[str, ...]
    """The notes assistant's column for each seat, a sign per card: y (has), n (has not) or -."""
    corners: dict[Card, Card | None]
    stash: Triple | None
    hands: tuple[Hand, ...] | None
    board: bool = True
    accuse_anywhere: bool = False


def view(state: State, viewer: Viewer) -> StashView:
    turn = state.turn
    hand = None if viewer is None else state.hands[viewer]
    seen = frozenset() if viewer is None else state.seen[viewer]
    own_turn = viewer == turn.seat
    moving = own_turn and may_move(state)
    return StashView(
        hand=hand,
        hand_sizes=tuple(map(len, state.hands)),
        face_up=state.face_up,
        turn=turn.seat,
        turn_number=turn.number,
        dice=turn.dice,
        asked=turn.asked,
        location=None if viewer is None else state.location(viewer),
        routes=routes_of_turn(state) if moving else None,
        looks=corners_to_look_in(state) if moving else (),
        barred_location=barred_location(state) if own_turn else None,
        pawns=state.pawns,
        tokens=state.tokens,
        question=state.question,
        out=state.out,
        marks=_marks(seen, state.hands, state.passed_on),
        corners={
            corner: card if card in seen or state.over else None
            for corner, card in state.corners.items()
        },
        stash=state.stash if state.over or viewer in state.out else None,
        hands=state.hands if state.over else None,
        board=state.opening.board,
        accuse_anywhere=state.opening.accuse_anywhere,
    )


def open_view(state: State) -> StashView:
    return replace(
        view(state, None), corners=dict(state.corners), stash=state.stash, hands=state.hands
    )


@lru_cache(maxsize=8192)
def _marks(
    seen: frozenset[Card], hands: tuple[Hand, ...], passed_on: tuple[frozenset[Card], ...]
) -> tuple[str, ...]:
    """Cached: the marks change once a turn, and every move builds a view."""
    return tuple(map(_column, map(seen.intersection, hands), passed_on))


def _column(has: frozenset[Card], lacks: frozenset[Card]) -> str:
    return "".join(["y" if card in has else "n" if card in lacks else "-" for card in CARDS])

"""The whole position, secrets included, and how each event changes it."""

from typing import Final, TypeVar

import msgspec
from msgspec.structs import replace

from casenight.engine.events import Seat
from casenight.games.stash import events as e
from casenight.games.stash.board import Place, location_of
from casenight.games.stash.cards import CREW, METHODS, Card, Triple

T = TypeVar("T")

NOWHERE: Final[Place] = (-1, -1)


class Turn(msgspec.Struct, frozen=True):
    number: int
    seat: Seat
    origin: Place
    """Where the pawn stood as the turn began. `NOWHERE` in a quick case."""
    dice: e.Dice | None = None
    moved: bool = False
    undone: bool = False
    peeked: bool = False
    asked: bool = False


class Question(msgspec.Struct, frozen=True):
    """A question that awaits an answer."""

    cards: Triple
    answering: Seat
    """The first of `waiting`."""
    waiting: tuple[Seat, ...] = ()
    """Who has yet to answer, from the asker's left: one seat, unless everyone answers."""


class State(msgspec.Struct, frozen=True, kw_only=True):
    opening: e.Opened
    hands: tuple[e.Hand, ...] = ()
    stash: Triple = ("", "", "")
    corners: dict[Card, Card] = {}
    face_up: tuple[Card, ...] = ()
    pawns: tuple[Place, ...]
    """By crew member, and so by seat. A quick case has no pawns and no tokens."""
    tokens: tuple[Card, ...]
    opening_rolls: int = 0
    turn: Turn
    question: Question | None = None
    pulled: frozenset[Seat] = frozenset()
    """Whose pawns a question has moved since their last turn."""
    passed_on: tuple[frozenset[Card], ...]
    seen: tuple[frozenset[Card], ...]
    """Each seat's hand, what it has been shown, and what it has looked at in a corner."""
    out: tuple[Seat, ...] = ()
    winner: Seat | None = None
    over: bool = False

    @property
    def seats(self) -> int:
        return self.opening.seats

    def place(self, seat: Seat) -> Place:
        return self.pawns[seat] if self.pawns else NOWHERE

    def location(self, seat: Seat) -> Card | None:
        return location_of(self.place(seat))

    def seats_after(self, seat: Seat) -> list[Seat]:
        """The others, in turn order."""
        return [*range(seat + 1, self.seats), *range(seat)]

    def matching(self, seat: Seat, cards: Triple) -> list[Card]:
        return [card for card in cards if card in self.hands[seat]]


def begin(opening: e.Opened) -> State:
    nothing: tuple[frozenset[Card], ...] = (frozenset(),) * opening.seats
    return State(
        opening=opening,
        pawns=opening.plan.starts if opening.board else (),
        tokens=opening.tokens,
        turn=Turn(0, 0, NOWHERE),
        passed_on=nothing,
        seen=nothing,
    )


def evolve(state: State, event: e.StashEvent) -> State:
    turn = state.turn
    match event:
        case e.TurnBegan():
            return replace(state, turn=Turn(event.number, event.seat, state.place(event.seat)))
        case e.TurnEnded():
            return replace(state, pulled=state.pulled - {event.seat})
        case e.Rolled():
            return replace(state, turn=replace(turn, dice=event.dice))
        case e.Moved():
            pawns = _with(state.pawns, event.seat, event.location or event.square or turn.origin)
            return replace(state, pawns=pawns, turn=replace(turn, moved=True))
        case e.Undone(seat):
            pawns = _with(state.pawns, seat, turn.origin)
            return replace(state, pawns=pawns, turn=replace(turn, moved=False, undone=True))
        case e.Asked():
            return _asked(state, event)
        case e.Passed(seat):
            return _passed(state, seat)
        case e.Shown(seat, to=asker, card=card):
            question = _without(state.question, seat) if state.question else None
            return replace(state, question=question, seen=_seeing(state, asker, card))
        case e.Unanswered():
            return replace(state, question=None)
        case e.Peeked(seat, card=card):
            return replace(state, seen=_seeing(state, seat, card), turn=replace(turn, peeked=True))
        case e.Accused(seat, correct=correct):
            return (
                replace(state, winner=seat) if correct else replace(state, out=(*state.out, seat))
            )
        case e.Revealed():
            return replace(state, over=True, question=None)
        case e.RolledForFirst():
            return replace(state, opening_rolls=state.opening_rolls + 1)
        case e.Dealt():
            return replace(
                state,
                hands=event.hands,
                stash=event.stash,
                corners=event.corners,
                face_up=event.face_up,
                seen=tuple(frozenset(hand or ()) for hand in event.hands),
            )
        case e.Opened():
            return begin(event)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _seeing(state: State, seat: Seat, card: Card | None) -> tuple[frozenset[Card], ...]:
    return state.seen if card is None else _with(state.seen, seat, state.seen[seat] | {card})


def _asked(state: State, event: e.Asked) -> State:
    others = state.seats_after(event.seat)
    waiting = tuple(others if state.opening.everyone_shows else others[:1])
    question, turn = Question(event.cards, others[0], waiting), replace(state.turn, asked=True)
    if not state.opening.board:
        return replace(state, question=question, turn=turn)
    crew, method, location = event.cards
    pawn = CREW.index(crew)
    return replace(
        state,
        pawns=_with(state.pawns, pawn, location),
        tokens=_with(state.tokens, METHODS.index(method), location),
        pulled=state.pulled if state.pawns[pawn] == location else state.pulled | {pawn},
        question=question,
        turn=turn,
    )


def _passed(state: State, seat: Seat) -> State:
    if state.question is None:
        return state
    cards, following = state.question.cards, (seat + 1) % state.seats
    return replace(
        state,
        passed_on=_with(state.passed_on, seat, state.passed_on[seat].union(cards)),
        question=_without(state.question, seat)
        if state.opening.everyone_shows
        else Question(cards, following, (following,)),
    )


def _without(question: Question, answered: Seat) -> Question | None:
    """`None` once nobody is left to answer."""
    waiting = tuple([seat for seat in question.waiting if seat != answered])
    return Question(question.cards, waiting[0], waiting) if waiting else None

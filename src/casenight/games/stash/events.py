"""What can happen in a game of The Stash, and who may see it."""

from typing import TypeAlias

from msgspec.structs import replace

from casenight.engine.events import Event, Opening, Seat, Viewer
from casenight.games.stash.cards import Card, Triple
from casenight.games.stash.floor_plan import Plan, Square

Dice: TypeAlias = tuple[int, int]
Hand: TypeAlias = tuple[Card, ...]


class Opened(Opening, frozen=True):
    plan: Plan
    cards: dict[str, tuple[Card, ...]]
    """By kind. Seat N plays the pawn of crew member N."""
    tokens: tuple[Card, ...]
    """The location in which each method's token starts."""
    must_move: bool
    turn_seconds: int | None
    show_seconds: int
    resume_seconds: int
    board: bool = True
    face_up: bool = False
    everyone_shows: bool = False
    accuse_anywhere: bool = False


class Dealt(Event, frozen=True):
    seat: None
    hand_sizes: tuple[int, ...]
    hands: tuple[Hand | None, ...]
    stash: Triple | None
    corners: dict[Card, Card | None]
    """With two players, the card that lies face down in each corner location."""
    face_up: tuple[Card, ...] = ()
    """With even hands, the cards left over, which everyone sees."""


class RolledForFirst(Event, frozen=True):
    seat: Seat
    dice: Dice


class TurnBegan(Event, frozen=True):
    seat: Seat
    number: int


class Rolled(Event, frozen=True):
    seat: Seat
    dice: Dice


class Moved(Event, frozen=True):
    """One of `location` and `square` says where the pawn ends up."""

    seat: Seat
    location: Card | None
    square: Square | None
    path: tuple[Square, ...]
    passage: bool


class Undone(Event, frozen=True):
    """The pawn is back where its turn began."""

    seat: Seat
    location: Card | None
    square: Square | None


class Peeked(Event, frozen=True):
    seat: Seat
    location: Card
    card: Card | None


class Asked(Event, frozen=True):
    seat: Seat
    cards: Triple


class Passed(Event, frozen=True):
    seat: Seat


class Shown(Event, frozen=True):
    seat: Seat
    to: Seat
    card: Card | None
    timed_out: bool = False
    """The holder's time ran out, and the game chose the card."""


class Unanswered(Event, frozen=True):
    """`seat` is the asker."""

    seat: Seat


class Accused(Event, frozen=True):
    seat: Seat
    cards: Triple
    correct: bool
    stash: Triple | None


class TurnEnded(Event, frozen=True):
    seat: Seat
    timed_out: bool


class Revealed(Event, frozen=True):
    """The game is over."""

    seat: None
    winner: Seat | None
    hands: tuple[Hand, ...]
    stash: Triple
    corners: dict[Card, Card]


StashEvent: TypeAlias = (
    Opened
    | Dealt
    | RolledForFirst
    | TurnBegan
    | Rolled
    | Moved
    | Undone
    | Peeked
    | Asked
    | Passed
    | Shown
    | Unanswered
    | Accused
    | TurnEnded
    | Revealed
)


def redact(event: StashEvent, viewer: Viewer) -> StashEvent:
    match event:
        case TurnBegan() | Rolled() | Moved() | Asked() | Passed() | TurnEnded():
            return event
        case Shown():
            return event if viewer in (event.seat, event.to) else replace(event, card=None)
        case Peeked():
            return event if viewer == event.seat else replace(event, card=None)
        case Accused():
            return event if viewer == event.seat else replace(event, stash=None)
        case Dealt():
            hands = tuple(hand if seat == viewer else None for seat, hand in enumerate(event.hands))
            corners = dict.fromkeys(event.corners)
            return Dealt(None, event.hand_sizes, hands, None, corners, event.face_up)
        case Opened() | RolledForFirst() | Undone() | Unanswered() | Revealed():
            return event

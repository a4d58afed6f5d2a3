"""What can happen. `seat` is whoever acted, and `target` is whose cards or Evidence it touched."""

from typing import TypeAlias

from casenight.engine.events import Event, Opening, Seat
from casenight.games.secrets.cards import Row, Slot, Time


class Opened(Opening, frozen=True):
    pool: int
    prints: tuple[Time, ...]
    """The Times that carry fingerprints."""
    idle_rounds: int
    timer: int | None


class Picked(Event, frozen=True):
    seat: None
    first: Seat


class Arranged(Event, frozen=True):
    seat: Seat
    cards: tuple[Time, ...] | None
    at_random: bool


class TurnBegan(Event, frozen=True):
    seat: Seat


class Collected(Event, frozen=True):
    seat: Seat


class Accused(Event, frozen=True):
    seat: Seat
    target: Seat
    slot: Slot
    time: Time
    correct: bool
    herring: bool
    """Wrong, and the card was the Red Herring."""


class Used(Event, frozen=True):
    """What the use of any card has in common. It never names the slot that the card lies in."""

    seat: Seat
    card: Time
    badge: bool
    target: Seat


class Measured(Used, frozen=True):
    slots: tuple[Slot, Slot]
    difference: int


class Dusted(Used, frozen=True):
    slots: tuple[Slot, ...]
    """The Front Line cards that carry fingerprints."""


class ShookDown(Used, frozen=True):
    slot: Slot
    time: Time
    reply: bool
    """Whether the target now turns up a card in return."""


class Informed(Used, frozen=True):
    time: Time
    row: Row


class Tailed(Used, frozen=True):
    slots: tuple[Slot, Slot]
    later: Slot


class Shuffled(Used, frozen=True):
    slots: tuple[Slot, Slot]
    swapped: bool | None
    partner: Seat | None


class PulledRank(Used, frozen=True):
    pass


class Exposed(Event, frozen=True):
    """The reply to a Shakedown."""

    seat: Seat
    target: Seat
    slot: Slot
    time: Time
    at_random: bool


class Covered(Event, frozen=True):
    """`emptied` and `filled` are in rising order, so that they do not pair up."""

    seat: Seat
    emptied: tuple[Slot, ...]
    filled: tuple[Slot, ...]
    to: tuple[Slot, ...] | None
    """Where the card from each emptied slot went."""
    partner: Seat | None


class Claimed(Event, frozen=True):
    seat: Seat
    target: Seat


class Ended(Event, frozen=True):
    """The turn was given up, or ran out, with an action to spare."""

    seat: Seat


class TimedOut(Event, frozen=True):
    seat: Seat


class Discarded(Event, frozen=True):
    seat: None


class Revealed(Event, frozen=True):
    seat: None
    cards: tuple[tuple[Time | None, ...], ...]
    points: tuple[tuple[int, int, int], ...]
    """Per player: for the latest secret card, for the Locker, and for loose Evidence."""
    winners: tuple[Seat, ...]


CardUse: TypeAlias = Measured | Dusted | ShookDown | Informed | Tailed | Shuffled | PulledRank
SecretsEvent: TypeAlias = (
    Opened
    | Picked
    | Arranged
    | TurnBegan
    | Collected
    | Accused
    | CardUse
    | Exposed
    | Covered
    | Claimed
    | Ended
    | TimedOut
    | Discarded
    | Revealed
)

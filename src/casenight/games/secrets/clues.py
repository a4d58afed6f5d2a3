"""What the public log says about each player's layout.

Nothing here reads a secret field, so a player's clues are the same for everyone: they are also
what the opponents know about you.
"""

from functools import cache
from typing import TypeAlias

import msgspec

from casenight.games.secrets import events as e
from casenight.games.secrets.cards import (
    BACK_OFFICE,
    FRONT_LINE,
    RED_HERRING,
    SLOTS,
    Slot,
    Time,
)
from casenight.games.secrets.typed import set_up_of


class Among(msgspec.Struct, frozen=True, cache_hash=True):
    """One of these slots holds this Time, or none of them does."""

    slots: tuple[Slot, ...]
    time: Time
    present: bool = True


class Apart(msgspec.Struct, frozen=True, cache_hash=True):
    """The Times in two slots differ by this much."""

    one: Slot
    other: Slot
    difference: int


class Later(msgspec.Struct, frozen=True, cache_hash=True):
    """One slot holds a later Time than another."""

    later: Slot
    earlier: Slot


class Printed(msgspec.Struct, frozen=True, cache_hash=True):
    """Of `slots`, exactly the `marked` ones hold a Time in `prints`."""

    slots: tuple[Slot, ...]
    marked: tuple[Slot, ...]
    prints: tuple[Time, ...]


class Mixed(msgspec.Struct, frozen=True, cache_hash=True):
    """The cards from `emptied` now lie in `filled`, in any order."""

    emptied: tuple[Slot, ...]
    filled: tuple[Slot, ...]


Fact: TypeAlias = Among | Apart | Later | Printed
Clue: TypeAlias = Fact | Mixed


class KnownCards:
    """All that the table knows about one player's cards."""

    def __init__(self) -> None:
        self.clues: list[Clue] = []
        self.sources: list[int] = []
        """For each clue, the `seq` of the event that gave it."""
        self.held: tuple[Slot, ...] = SLOTS
        self.face_up: frozenset[Slot] = frozenset()
        self.gone: list[Time] = []

    def within(self, row: tuple[Slot, ...]) -> tuple[Slot, ...]:
        return tuple([slot for slot in row if slot in self.held])

    def use_of(self, card: Time) -> Among:
        """What using a card gives away (D7)."""
        return _usable(card, self.held, self.face_up)

    def add(self, seq: int, clue: Clue) -> None:
        self.clues.append(clue)
        self.sources.append(seq)

    def turn_up(self, seq: int, slot: Slot, time: Time) -> None:
        self.add(seq, Among((slot,), time))
        self.face_up |= {slot}


@cache
def _usable(card: Time, held: tuple[Slot, ...], face_up: frozenset[Slot]) -> Among:
    return Among(tuple(s for s in FRONT_LINE if s in held and s not in face_up), card)


def known_cards(events: list[e.SecretsEvent]) -> list[KnownCards]:
    """By seat, from a log that starts at the first event."""
    opened, _ = set_up_of(events)
    players = [KnownCards() for _ in range(opened.seats)]
    for seq, event in enumerate(events, 1):
        note(players, seq, event, opened.prints)
    return players


def note(
    players: list[KnownCards], seq: int, event: e.SecretsEvent, prints: tuple[Time, ...]
) -> None:
    """Adds the clues of one event."""
    if isinstance(event, e.Used):
        if not event.badge:
            user = players[event.seat]
            user.add(seq, user.use_of(event.card))
        _note_answer(players[event.target], seq, event, prints)
    elif isinstance(event, e.Accused):
        _note_accusation(players[event.target], seq, event)
    elif isinstance(event, e.Exposed):
        players[event.target].turn_up(seq, event.slot, event.time)
    elif isinstance(event, e.Covered):
        _note_cover(players[event.seat], seq, event)


def _note_answer(known: KnownCards, seq: int, event: e.CardUse, prints: tuple[Time, ...]) -> None:
    match event:
        case e.Measured():
            known.add(seq, Apart(*event.slots, event.difference))
        case e.Dusted():
            known.add(seq, Printed(known.within(FRONT_LINE), event.slots, prints))
        case e.ShookDown():
            known.turn_up(seq, event.slot, event.time)
        case e.Informed():
            row = {"front": FRONT_LINE, "back": BACK_OFFICE, "neither": SLOTS}[event.row]
            known.add(seq, Among(known.within(row), event.time, event.row != "neither"))
        case e.Tailed():
            known.add(seq, Later(event.later, sum(event.slots) - event.later))
        case e.Shuffled():
            known.add(seq, Mixed(event.slots, event.slots))
        case e.PulledRank():
            pass


def _note_accusation(known: KnownCards, seq: int, event: e.Accused) -> None:
    slot, time = event.slot, event.time
    if event.correct:
        known.add(seq, Among((slot,), time))
        known.held = tuple([held for held in known.held if held != slot])
        known.face_up -= {slot}
        known.gone.append(time)
    elif event.herring:
        known.turn_up(seq, slot, RED_HERRING)
    else:
        known.add(seq, Among((slot,), time, False))
        known.add(seq, Among((slot,), RED_HERRING, False))


def _note_cover(known: KnownCards, seq: int, event: e.Covered) -> None:
    known.add(seq, Mixed(event.emptied, event.filled))
    known.held = tuple(sorted({*known.held} - {*event.emptied} | {*event.filled}))
    known.face_up -= {*event.emptied}

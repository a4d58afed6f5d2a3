"""Ticks and crosses as the bits of one number, which keeps the generator's many trials quick."""

from collections.abc import Iterator
from typing import Final, TypeAlias

from casenight.deduction.case.decks import Mask
from casenight.deduction.sheet import Fact
from casenight.games.stash.cards import CARDS

Marks: TypeAlias = int
"""A tick for each card in the first owner's column, then in the next one's; then the crosses."""

WIDTH: Final = len(CARDS)
EVERY_CARD: Final[Mask] = (1 << WIDTH) - 1
CROSSES: Final = 7 * WIDTH
"""Where the crosses start: after the ticks of six players and the stash."""
EVERY_TICK: Final[Marks] = (1 << CROSSES) - 1


def ticks(owner: int, cards: Mask) -> Marks:
    return cards << owner * WIDTH


def crosses(owner: int, cards: Mask) -> Marks:
    return cards << CROSSES + owner * WIDTH


def ticked(marks: Marks, owner: int) -> Mask:
    return marks >> owner * WIDTH & EVERY_CARD


def crossed(marks: Marks, owner: int) -> Mask:
    return marks >> CROSSES + owner * WIDTH & EVERY_CARD


def opposite(marks: Marks) -> Marks:
    """A cross for each tick, and a tick for each cross."""
    return marks >> CROSSES | (marks & EVERY_TICK) << CROSSES


def each(bits: int) -> Iterator[int]:
    """Each mark or card of a set, as a set of its own."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


def facts_of(marks: Marks) -> list[Fact]:
    places = (mark.bit_length() - 1 for mark in each(marks))
    return [Fact(CARDS[at % WIDTH], at % CROSSES // WIDTH, at < CROSSES) for at in places]


def mark_of(fact: Fact) -> Marks:
    return (ticks if fact.holds else crosses)(fact.owner, 1 << CARDS.index(fact.card))

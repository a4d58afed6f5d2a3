"""A player's notes sheet, as the page stores it, held against the truth."""

from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec

from casenight.games.stash.cards import CARDS, KINDS, Card
from casenight.games.stash.report import Fact, NoteFault, Owner


class Cell(msgspec.Struct, frozen=True):
    mark: Literal["has", "not", "maybe"] | None = None


class Notes(msgspec.Struct, frozen=True):
    assistant: bool | None = None
    """`None` until the player touches the switch: it is then on in the tutorial alone."""
    marks: dict[Card, dict[str, Cell]] = {}
    """The player's own, by card and then by column: a seat's number, or "stash"."""


def read_notes(document: object) -> Notes:
    """Any client may have stored anything, and a review is worth having without the notes."""
    try:
        return msgspec.convert(document, Notes)
    except msgspec.ValidationError:
        return Notes()


def faults(
    notes: Notes,
    assisted: Sequence[str],
    truth: Mapping[Card, Owner],
    facts: Sequence[Fact],
    seat: int,
) -> list[NoteFault]:
    """`assisted` are the assistant's columns, if it was on.

    `truth` lacks the cards that lie face up, whose rows the sheet fills in by itself.
    """
    facts = [fact for fact in facts if fact.card in truth]
    marks = _marks(notes, assisted, [*dict.fromkeys(truth.values())])
    provable = {(fact.card, fact.owner) for fact in facts}
    wrong = [
        NoteFault("wrong", card, owner, not has, (card, owner) in provable)
        for (card, owner), has in marks.items()
        if card in truth and has != (truth[card] == owner)
    ]
    # A cross adds nothing in a row that has its tick, and nobody needs a note of their own hand.
    settled = {fact.card for fact in facts if fact.has}
    missing = [
        NoteFault("missing", fact.card, fact.owner, fact.has, provable=True)
        for fact in facts
        if (fact.card, fact.owner) not in marks
        and fact.owner != seat
        and (fact.has or not (fact.card in settled or _beside_the_answer(fact, facts)))
    ]
    return wrong + missing


def _marks(
    notes: Notes, assisted: Sequence[str], owners: Sequence[Owner]
) -> dict[tuple[Card, Owner], bool]:
    """The ticks and crosses that the player saw. Their own marks hide the assistant's."""
    marks: dict[tuple[Card, Owner], bool] = {
        (card, seat): sign == "y"
        for seat, column in enumerate(assisted)
        for card, sign in zip(CARDS, column, strict=True)
        if sign != "-"
    }
    for card in CARDS:
        for owner in owners:
            mark = notes.marks.get(card, {}).get(str(owner), Cell()).mark
            if mark == "maybe":
                marks.pop((card, owner), None)
            elif mark:
                marks[card, owner] = mark == "has"
    return marks


def _beside_the_answer(fact: Fact, facts: Sequence[Fact]) -> bool:
    """A cross in the stash's column, where that kind of card is solved."""
    kind = next(kind for kind in KINDS.values() if fact.card in kind)
    return fact.owner == "stash" and any(
        other.has and other.owner == "stash" and other.card in kind for other in facts
    )

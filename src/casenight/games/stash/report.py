"""The review of a finished game, as the page receives it."""

from typing import Any, Literal, TypeAlias

import msgspec

from casenight.deduction.explain.proof import Proof
from casenight.engine.events import Seat
from casenight.engine.review import Review
from casenight.games.stash.cards import Card, Triple

Owner: TypeAlias = int | Literal["stash"]
"""An index into the case file's players (the seats, then any corner cards), or the stash."""


class Moment(msgspec.Struct, frozen=True):
    turn: int
    seq: int


class Progress(msgspec.Struct, frozen=True):
    """One player's way to the answer."""

    seat: Seat
    stashes: list[int]
    """How many they could not rule out after the deal, and after each turn until they were out."""
    certain: Moment | None
    accused: Moment | None
    correct: bool | None


class Inquiry(msgspec.Struct, frozen=True):
    """A question, and how much it was expected to tell about the stash."""

    cards: Triple
    bits: float


class QuestionReview(msgspec.Struct, frozen=True):
    turn: int
    seq: int
    asked: Inquiry
    best: Inquiry
    """The judge's question if it promised more bits, and else `asked`. On the board, it is in
    the same location."""
    stashes_before: int
    stashes_after: int


class Fact(msgspec.Struct, frozen=True):
    """A cell of the notes sheet that the seat could have been sure of."""

    card: Card
    owner: Owner
    has: bool
    turn: int
    """The turn that settled it; 0 is the deal."""


class NoteFault(msgspec.Struct, frozen=True):
    """A wrong mark is untrue. A missing one is a `Fact` that the sheet did not show."""

    kind: Literal["wrong", "missing"]
    card: Card
    owner: Owner
    has: bool
    """The truth."""
    provable: bool


class Source(msgspec.Struct, frozen=True):
    """The events behind one entry of the case file's log."""

    turn: int
    seqs: list[int]


class StashReview(Review, frozen=True, kw_only=True):
    seat: Seat
    turns: int
    players: list[Progress]
    questions: list[QuestionReview]
    facts: list[Fact]
    proofs: list[Proof]
    """Of the stash's cards, from what was known when it became certain. Empty if it never did."""
    notes: list[NoteFault] | None
    """None for a player who kept no notes."""
    case: dict[str, Any]
    """A case file: what the seat knew before it accused, or at the end if it never did."""
    sources: list[Source]

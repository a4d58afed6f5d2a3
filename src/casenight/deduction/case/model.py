"""A case: all that one player, or an onlooker, knows. Players are numbered in turn order."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import msgspec

from casenight.deduction.case.decks import Card, Deck
from casenight.engine.errors import Refusal


class Impossible(Refusal):
    """No deal fits the case."""

    code = "impossible"

    def __init__(self, message: str = "No deal fits this case.") -> None:
        super().__init__(message)


class TooHard(Refusal):
    """The case needs more search than the stated limit."""

    code = "too_hard"


class Player(msgspec.Struct, frozen=True):
    name: str
    cards: int
    answers: bool = True
    """False for a face-down card on the board, which questions skip."""


class Showing(NamedTuple):
    player: int
    card: Card | None = None
    """`None` unless the player whose case it is saw the card."""


class Question(msgspec.Struct, frozen=True):
    """`shower` and `shown` are the first answer alone: `showings` has them all."""

    asker: int
    cards: tuple[Card, ...]
    passed: tuple[int, ...] = ()
    shower: int | None = None
    shown: Card | None = None
    turn: int | None = None
    also: tuple[Showing, ...] = ()
    """The answers after the first, where everyone who can shows a card."""

    @classmethod
    def answered(
        cls,
        asker: int,
        cards: tuple[Card, ...],
        passed: Iterable[int],
        showings: Iterable[Showing],
        turn: int | None = None,
    ) -> "Question":
        """A question to which any number of players showed a card."""
        every = tuple(showings)
        shower, shown = every[0] if every else (None, None)
        return cls(asker, cards, tuple(passed), shower, shown, turn, every[1:])

    @property
    def showings(self) -> tuple[Showing, ...]:
        return () if self.shower is None else (Showing(self.shower, self.shown), *self.also)

    def with_showings(self, showings: Iterable[Showing]) -> "Question":
        return self.answered(self.asker, self.cards, self.passed, showings, self.turn)


class Accusation(msgspec.Struct, frozen=True):
    """A wrong one rules out this one stash, and no single card. A correct one is the stash."""

    accuser: int
    cards: tuple[Card, ...]
    turn: int | None = None
    correct: bool = False


class Has(msgspec.Struct, frozen=True):
    """Here and in `Lacks`, the player may be `Case.stash`."""

    player: int
    card: Card
    turn: int | None = None


class Lacks(msgspec.Struct, frozen=True):
    player: int
    card: Card
    turn: int | None = None


Entry: TypeAlias = Question | Accusation | Has | Lacks


class Case(msgspec.Struct, frozen=True, kw_only=True):
    deck: Deck
    players: tuple[Player, ...]
    me: int | None = None
    hand: tuple[Card, ...] = ()
    face_up: tuple[Card, ...] = ()
    log: tuple[Entry, ...] = ()
    everyone_shows: bool = False
    """Whether a question goes on past the first card shown. It changes what one is worth."""

    @property
    def stash(self) -> int:
        """The stash's number as an owner of cards: it comes after the players."""
        return len(self.players)

    def answering(self, asker: int) -> list[int]:
        """Whom a question goes to, in order."""
        count = len(self.players)
        others = ((asker + step) % count for step in range(1, count))
        return [player for player in others if self.players[player].answers]

    def with_only(self, entries: Iterable[int]) -> "Case":
        return msgspec.structs.replace(self, log=tuple(self.log[entry] for entry in entries))

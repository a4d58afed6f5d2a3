"""What the companion's routes take and give."""

import msgspec

from casenight.deduction.case.file import CaseFile
from casenight.deduction.count.report import BestQuestion, Report
from casenight.deduction.explain.conflict import Conflict
from casenight.deduction.explain.proof import Owner
from casenight.games.stash.cards import Card


class NamedDeck(msgspec.Struct, frozen=True):
    kinds: dict[str, list[Card]]
    printed: dict[Card, str]


class NamedDecks(msgspec.Struct, frozen=True):
    decks: dict[str, NamedDeck]


class CaseRequest(msgspec.Struct, frozen=True):
    case: CaseFile


class ProofRequest(CaseRequest, frozen=True):
    card: str
    owner: Owner | None = None
    """A place in `players`, or "stash". Without one: wherever the card is."""
    by_name: bool = False
    """Names the player whose case it is, in place of "you"."""
    envelope: bool = False
    """Speaks of the envelope, as a boxed game does, in place of the stash."""


class SolvedCase(msgspec.Struct, frozen=True):
    """Either `report` or `conflict` is null. The report lists only the likeliest solutions."""

    report: Report | None
    stashes: int
    """How many stashes are still possible."""
    conflict: Conflict | None
    likeliest: int = 0
    """How many stashes share the highest odds."""


class BestQuestions(msgspec.Struct, frozen=True):
    questions: list[BestQuestion]
    """One for each card of the deck's last kind."""

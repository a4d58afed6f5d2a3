"""What a puzzle, its answer and a player's sheet are stored and sent as."""

from typing import Final, Literal, TypeAlias

import msgspec

from casenight.deduction.case.file import CaseFile
from casenight.games.stash.cards import Card

Puzzle: TypeAlias = CaseFile
Answer: TypeAlias = list[Card]
"""A crew member, a method and a location."""

STASH_COLUMN: Final = "stash"


class PuzzleCell(msgspec.Struct, frozen=True):
    mark: Literal["has", "not", "maybe"] | None = None
    groups: list[int] = []


class PuzzleNotes(msgspec.Struct, frozen=True):
    assistant: bool = True
    """Whether the hand, the passes and the cards shown stand on the sheet in pencil."""
    marks: dict[Card, dict[str, PuzzleCell]] = {}
    """The player's own, by card and then by column: a player's number, or "stash"."""

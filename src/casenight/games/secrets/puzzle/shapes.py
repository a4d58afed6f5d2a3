"""A puzzle, its answer and the marks on its sheet, as they are sent and stored.

Each clue is tagged as the event that gives it in a game.
"""

from typing import TypeAlias

import msgspec

from casenight.games.secrets.cards import Row, Slot, Time


class ApartClue(msgspec.Struct, frozen=True, tag="measured"):
    slots: tuple[Slot, Slot]
    difference: int


class LaterClue(msgspec.Struct, frozen=True, tag="tailed"):
    later: Slot
    earlier: Slot


class PrintsClue(msgspec.Struct, frozen=True, tag="dusted"):
    slots: tuple[Slot, ...]
    """The Front Line cards that carry fingerprints. The others there carry none."""


class RowClue(msgspec.Struct, frozen=True, tag="informed"):
    time: Time
    row: Row


class ShownClue(msgspec.Struct, frozen=True, tag="shook_down"):
    slot: Slot
    time: Time


class MissClue(msgspec.Struct, frozen=True, tag="accused"):
    """A wrong accusation. The card is not the Red Herring either, or it would have been shown."""

    slot: Slot
    time: Time


class CoverClue(msgspec.Struct, frozen=True, tag="covered"):
    """These three cards were laid again, in any order."""

    slots: tuple[Slot, ...]


AnswerClue: TypeAlias = ApartClue | LaterClue | PrintsClue | RowClue | ShownClue | MissClue
PuzzleClue: TypeAlias = AnswerClue | CoverClue

Layout: TypeAlias = tuple[Time, ...]
"""The Times in slots A to E."""


class SecretsPuzzle(msgspec.Struct, frozen=True):
    clues: tuple[PuzzleClue, ...]
    """Oldest first, with one cover at most. Each was true of the cards as they lay then."""
    prints: tuple[Time, ...]
    """The Times that carry fingerprints."""


class SecretsPuzzleMarks(msgspec.Struct, frozen=True):
    struck: dict[str, tuple[Time, ...]] = {}
    """By card: `A` to `E` as they lie now, and such as `old B` for a slot before it was covered."""

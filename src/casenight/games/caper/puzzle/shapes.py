"""A puzzle and the marks on its sheet, as they are sent and stored. The answer is a word."""

from typing import TypeAlias

import msgspec

from casenight.games.caper.events import ThiefCard
from casenight.games.caper.grid import Card, Grid


class CatchClue(msgspec.Struct, frozen=True, tag="caught"):
    card: Card
    thief_card: ThiefCard


class GuessClue(msgspec.Struct, frozen=True, tag="guessed"):
    word: str
    """No letter occurs twice in it, so each mark can be read by itself."""
    marks: str


CaperClue: TypeAlias = CatchClue | GuessClue


class CaperPuzzle(msgspec.Struct, frozen=True):
    grid: Grid
    missing: str
    """The letters on no card."""
    clues: tuple[CaperClue, ...]
    """The guesses, then the catches."""


class CaperPuzzleMarks(msgspec.Struct, frozen=True):
    """In lower case. What a guess shows of its own letters needs no mark."""

    ringed: str = ""
    struck: str = ""
    placed: str = "....."
    """The five tiles, with a dot for each that is empty."""

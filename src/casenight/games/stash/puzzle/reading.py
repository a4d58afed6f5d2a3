"""Turns a stored puzzle, a typed answer and a player's sheet into what the reasoning works on."""

from collections.abc import Sequence
from typing import Final

import msgspec
from msgspec.structs import replace

from casenight.deduction.case.model import Case
from casenight.deduction.case.names import Names, quoted
from casenight.deduction.case.parsing import parse_case
from casenight.deduction.sheet import Fact
from casenight.engine.errors import Malformed
from casenight.games.stash.cards import CARDS, CREW, LOCATIONS, METHODS, Card
from casenight.games.stash.deck import DECK
from casenight.games.stash.puzzle.marks import Marks, facts_of, mark_of
from casenight.games.stash.puzzle.shapes import STASH_COLUMN, Puzzle, PuzzleCell, PuzzleNotes

_ANSWER_NAMES: Final = (
    Names(CREW, "one of the crew", whole=True),
    Names(METHODS, "a method", whole=True),
    Names(LOCATIONS, "a location", whole=True),
)


def case_of(puzzle: Puzzle) -> Case:
    return parse_case(msgspec.to_builtins(puzzle), {"stash": DECK})


def cards_of(answer: Sequence[str]) -> tuple[Card, ...]:
    if len(answer) != len(_ANSWER_NAMES):
        raise Malformed("An answer is three cards: one of the crew, a method and a location.")
    return tuple(names.find(typed) for names, typed in zip(_ANSWER_NAMES, answer, strict=True))


def column_of(case: Case, owner: int) -> str:
    return STASH_COLUMN if owner == case.stash else str(owner)


def marks_of(case: Case, notes: PuzzleNotes) -> Marks:
    """The player's own ticks and crosses."""
    owners = {column_of(case, owner): owner for owner in range(case.stash + 1)}
    marks = 0
    for card, row in notes.marks.items():
        if card not in CARDS:
            raise Malformed(f"The sheet has no row for {quoted(card)}.")
        for column, cell in row.items():
            if column not in owners:
                raise Malformed(f"The sheet has no column {quoted(column)}.")
            if cell.mark in ("has", "not"):
                marks |= mark_of(Fact(card, owners[column], cell.mark == "has"))
    return marks


def rewritten(case: Case, notes: PuzzleNotes, *, made: Marks = 0, erased: Marks = 0) -> PuzzleNotes:
    """The sheet with those marks made or rubbed out. The player's numbers stay."""
    rows = {card: dict(row) for card, row in notes.marks.items()}
    for fact in facts_of(made | erased):
        row, column = rows.setdefault(fact.card, {}), column_of(case, fact.owner)
        groups = row.pop(column, PuzzleCell()).groups
        if mark_of(fact) & made:
            row[column] = PuzzleCell("has" if fact.holds else "not", groups)
        elif groups:
            row[column] = PuzzleCell(None, groups)
    return replace(notes, marks={card: row for card, row in rows.items() if row})

"""A puzzle and a player's progress, as they are sent. The answer leaves by `progress_of` alone."""

from typing import Any

import msgspec
from sqlalchemy import Connection

from casenight.engine.puzzle import AnyPuzzles
from casenight.puzzles.work import MOST_ANSWERS
from casenight.storage.puzzle_attempts import (
    PuzzleAttempt,
    PuzzleOutcome,
    attempt_at,
    median_seconds,
    outcome_counts,
)
from casenight.storage.puzzles import StoredPuzzle


class PuzzleResults(msgspec.Struct):
    """How everyone's first go ended, the caller's included."""

    clean: int
    helped: int
    failed: int
    median_seconds: int | None
    """Of those who solved it."""


class PuzzleProgress(msgspec.Struct, kw_only=True):
    """Of the latest go. `outcome`, `solution` and `results` are `null` until it is finished."""

    retries: int
    marks: Any
    tried: list[Any]
    """The wrong answers so far."""
    answers_left: int
    hints: int
    seconds: int | None
    outcome: PuzzleOutcome | None
    solution: Any
    results: PuzzleResults | None
    on_its_day: bool
    """Solving it at the first go counts for the streak."""
    missed: bool
    """It is on the list of those to retry."""
    rating: list[int] | None
    """The puzzle rating before and after, for a first go at a practice puzzle."""


class PuzzleView(msgspec.Struct):
    """`date` is `null` for practice. `blank` is the game's marks for an empty sheet."""

    id: str
    game: str
    date: str | None
    grade: int
    puzzle: Any
    blank: Any
    progress: PuzzleProgress


def view_of(
    connection: Connection, kind: AnyPuzzles, puzzle: StoredPuzzle, player_id: str | None
) -> PuzzleView:
    attempt = attempt_at(connection, player_id, puzzle.id) if player_id else None
    progress = progress_of(connection, kind, puzzle, attempt or PuzzleAttempt(puzzle_id=puzzle.id))
    shown = msgspec.Raw(puzzle.puzzle)
    blank = kind.marks_type()
    return PuzzleView(puzzle.id, puzzle.game, puzzle.day, puzzle.grade, shown, blank, progress)


def progress_of(
    connection: Connection, kind: AnyPuzzles, puzzle: StoredPuzzle, attempt: PuzzleAttempt
) -> PuzzleProgress:
    work = attempt.work
    return PuzzleProgress(
        retries=work.retries,
        marks=kind.marks_type() if work.marks is None else work.marks,
        tried=list(work.tried),
        answers_left=0 if work.outcome else MOST_ANSWERS - len(work.tried),
        hints=work.hints,
        seconds=work.seconds,
        outcome=work.outcome,
        solution=msgspec.Raw(puzzle.answer) if work.outcome else None,
        results=_results(connection, puzzle.id) if work.outcome else None,
        on_its_day=attempt.on_its_day,
        missed=attempt.missed,
        rating=list(work.rating) if work.rating else None,
    )


def _results(connection: Connection, puzzle_id: str) -> PuzzleResults:
    counts = outcome_counts(connection, puzzle_id)
    clean, helped, failed = counts.get("clean", 0), counts.get("helped", 0), counts.get("failed", 0)
    return PuzzleResults(clean, helped, failed, median_seconds(connection, puzzle_id))

"""Storing a change to a player's attempt, with all that follows when it finishes a go."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from casenight.puzzles import days
from casenight.puzzles.rating import first_rating, rating_after
from casenight.puzzles.work import is_miss
from casenight.runtime.errors import NotFound
from casenight.storage.puzzle_attempts import (
    PuzzleAttempt,
    PuzzleWork,
    attempt_at,
    puzzle_ratings_of,
    save_attempt,
    save_puzzle_rating,
)
from casenight.storage.puzzles import StoredPuzzle
from casenight.storage.ratings import lock_players

_ROW_BYTES = 250
"""An attempt's row and index entries, beside its `work`."""


class Changed(NamedTuple):
    attempt: PuzzleAttempt
    growth: int
    """In bytes stored."""


def change_attempt(
    connection: Connection,
    player_id: str,
    puzzle: StoredPuzzle,
    change: Callable[[PuzzleWork], PuzzleWork],
    today: date,
    now: float,
) -> Changed:
    """`today` is the player's own. Their row is locked, so two devices cannot both finish a go."""
    if not lock_players(connection, [player_id]):
        raise NotFound("There is no such player.", "no_such_player")
    stored = attempt_at(connection, player_id, puzzle.id)
    on_its_day = puzzle.day is not None and puzzle.day >= str(today)
    before = stored or PuzzleAttempt(puzzle_id=puzzle.id, on_its_day=on_its_day)
    work = change(before.work)
    if work == before.work:
        return Changed(before, 0)
    after = replace(before, work=work, updated_at=now)
    if work.outcome and not before.work.outcome:
        after = replace(after, missed=is_miss(work))
        if before.outcome is None:
            after = _first_finish(connection, player_id, puzzle, after, now)
    save_attempt(connection, player_id, after)
    return Changed(after, max(_size(after) - (_size(stored) if stored else 0), 0))


def _first_finish(
    connection: Connection, player_id: str, puzzle: StoredPuzzle, attempt: PuzzleAttempt, now: float
) -> PuzzleAttempt:
    work = attempt.work
    attempt = replace(attempt, outcome=work.outcome, seconds=work.seconds)
    if puzzle.day:
        # Begun before the player's midnight, it may be finished while that day lasts anywhere.
        in_time = puzzle.day >= str(days.earliest_today(now))
        return replace(attempt, on_its_day=attempt.on_its_day and in_time)
    old = puzzle_ratings_of(connection, player_id).get(puzzle.game) or first_rating(puzzle.game)
    new = rating_after(old, puzzle.grade, work)
    save_puzzle_rating(connection, player_id, new)
    return replace(attempt, work=replace(work, rating=(round(old.mu), round(new.mu))))


def _size(attempt: PuzzleAttempt) -> int:
    return _ROW_BYTES + len(msgspec.json.encode(attempt.work))

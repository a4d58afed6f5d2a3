"""A player's puzzles at a glance: today's, the streak, practice, misses and the archive."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import count
from typing import Literal, TypeAlias

import msgspec
from sqlalchemy import Connection

from casenight.puzzles import days
from casenight.puzzles.rating import first_rating, suited_grade
from casenight.puzzles.slots import Slot
from casenight.storage.puzzle_attempts import AttemptSummary, puzzle_ratings_of, summaries_of

MISSES_LISTED = 50

Status: TypeAlias = Literal["new", "started", "clean", "helped", "failed"]


class PuzzleEntry(msgspec.Struct):
    """`status` is of the first go."""

    id: str
    game: str
    date: str | None
    grade: int
    status: Status


class PuzzleDay(msgspec.Struct):
    date: str
    grade: int
    puzzles: list[PuzzleEntry]


class PuzzlePractice(msgspec.Struct):
    """`rating` is `null` until a practice puzzle is finished. `grade` is the one that suits it."""

    game: str
    rating: int | None
    finished: int
    grade: int


class PuzzleOverview(msgspec.Struct):
    today: PuzzleDay
    streak: int
    best_streak: int
    solved: int
    finished: int
    practice: list[PuzzlePractice]
    misses: list[PuzzleEntry]
    """The latest first."""


class PuzzleArchive(msgspec.Struct):
    """The days of a month that have begun for the player. `first` is the archive's first day."""

    days: list[PuzzleDay]
    first: str


def overview_of(
    connection: Connection, games: Collection[str], player_id: str | None, today: date
) -> PuzzleOverview:
    attempts = _attempts(connection, player_id)
    ratings = puzzle_ratings_of(connection, player_id) if player_id else {}
    solved = [one for one in attempts if one.outcome in ("clean", "helped")]
    kept_up = {date.fromisoformat(one.day) for one in solved if one.day and one.on_its_day}
    practice = []
    for game in games:
        rating = ratings.get(game) or first_rating(game)
        shown = round(rating.mu) if rating.puzzles else None
        practice.append(PuzzlePractice(game, shown, rating.puzzles, suited_grade(rating)))
    misses = [one for one in attempts if one.missed and one.game in games][:MISSES_LISTED]
    return PuzzleOverview(
        today=_days([today], games, attempts)[0],
        streak=days.current_streak(kept_up, today),
        best_streak=days.best_streak(kept_up),
        solved=len(solved),
        finished=sum(one.outcome is not None for one in attempts),
        practice=practice,
        misses=[PuzzleEntry(*one[:4], one.outcome or "started") for one in misses],
    )


def archive_of(
    connection: Connection, games: Collection[str], player_id: str | None, month: date, today: date
) -> PuzzleArchive:
    """`month` is its first day."""
    last = min(month.toordinal() + 30, today.toordinal())
    dates = map(date.fromordinal, range(month.toordinal(), last + 1))
    listed = [day for day in dates if day.month == month.month and day >= days.FIRST_DAY]
    attempts = _attempts(connection, player_id)
    return PuzzleArchive(_days(listed, games, attempts), str(days.FIRST_DAY))


def next_practice(
    connection: Connection, game: str, player_id: str | None, grade: int | None
) -> tuple[Slot, Slot]:
    """The first two that the player has not finished, at `grade` or at the one that suits them."""
    ratings = puzzle_ratings_of(connection, player_id) if player_id else {}
    grade = grade or suited_grade(ratings.get(game) or first_rating(game))
    finished = {one.puzzle_id for one in _attempts(connection, player_id) if one.outcome}
    series = (Slot.practice(game, grade, number) for number in count(1))
    unfinished = (slot for slot in series if slot.id not in finished)
    return next(unfinished), next(unfinished)


def _attempts(connection: Connection, player_id: str | None) -> list[AttemptSummary]:
    return summaries_of(connection, player_id) if player_id else []


def _days(
    dates: Sequence[date], games: Collection[str], attempts: Sequence[AttemptSummary]
) -> list[PuzzleDay]:
    status: dict[str, Status] = {one.puzzle_id: one.outcome or "started" for one in attempts}

    def entry(slot: Slot) -> PuzzleEntry:
        day = str(slot.day)
        return PuzzleEntry(slot.id, slot.game, day, slot.grade, status.get(slot.id, "new"))

    return [
        PuzzleDay(str(day), days.grade_on(day), [entry(Slot.daily(game, day)) for game in games])
        for day in dates
    ]

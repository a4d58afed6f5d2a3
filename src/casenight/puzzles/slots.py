"""The places that puzzles fill, and their ids: `stash-2027-01-15` and `stash-g3-17`."""

import re
from datetime import date
from typing import NamedTuple, Self

from casenight.puzzles.days import grade_on


class Slot(NamedTuple):
    id: str
    game: str
    grade: int
    day: date | None

    @classmethod
    def daily(cls, game: str, day: date) -> Self:
        return cls(f"{game}-{day}", game, grade_on(day), day)

    @classmethod
    def practice(cls, game: str, grade: int, number: int) -> Self:
        """All players work through the same series for a game and grade, numbered from 1."""
        return cls(f"{game}-g{grade}-{number}", game, grade, None)


def daily_named(puzzle_id: str) -> Slot | None:
    """`None` unless it has the form of a daily's id."""
    found = re.fullmatch(r"(.+)-(\d{4}-\d\d-\d\d)", puzzle_id, re.ASCII)
    try:
        return Slot.daily(found[1], date.fromisoformat(found[2])) if found else None
    except ValueError:
        return None

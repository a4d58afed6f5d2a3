"""The calendar of dailies: which dates have one, at which grade, and runs of days."""

import re
from collections.abc import Set
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from casenight.engine.errors import Malformed
from casenight.runtime.errors import NotFound

FIRST_DAY = date(2020, 1, 1)
"""The archive goes back to here, which bounds what visitors can make a server store."""
DAY = timedelta(1)

_GRADES_FROM_MONDAY = (1, 2, 3, 3, 4, 5, 3)


def grade_on(day: date) -> int:
    return _GRADES_FROM_MONDAY[day.weekday()]


def read_day(typed: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", typed := typed.strip(), re.ASCII):
        with suppress(ValueError):
            return date.fromisoformat(typed)
    raise Malformed("That is not a date. Give a day of the calendar as YYYY-MM-DD.", "bad_date")


def earliest_today(now: float) -> date:
    """The date in the time zone that is furthest behind."""
    return _date_at(now, hours=-12)


def latest_today(now: float) -> date:
    """The date in the time zone that is furthest ahead."""
    return _date_at(now, hours=14)


def own_day(typed: str | None, now: float) -> date:
    """The date that a player says it is, or the nearest that it is anywhere. By default, UTC's."""
    if typed is None:
        return _date_at(now, hours=0)
    return min(max(read_day(typed), earliest_today(now)), latest_today(now))


def check_has_daily(day: date, now: float) -> None:
    if day > latest_today(now):
        message = f"{day} has not begun anywhere on Earth, so its puzzle is still sealed."
        raise NotFound(message, "no_such_puzzle")
    if day < FIRST_DAY:
        raise NotFound(f"The archive begins on {FIRST_DAY}.", "no_such_puzzle")


def current_streak(solved: Set[date], today: date) -> int:
    """A run that ended yesterday stands until today is over."""
    day = today if today in solved else today - DAY
    while day in solved and day + DAY in solved:
        day += DAY
    return _run_ending(solved, day)


def best_streak(solved: Set[date]) -> int:
    return max((_run_ending(solved, day) for day in solved if day + DAY not in solved), default=0)


def _run_ending(solved: Set[date], day: date) -> int:
    length = 0
    while day - length * DAY in solved:
        length += 1
    return length


def _date_at(now: float, hours: int) -> date:
    return datetime.fromtimestamp(now + hours * 3600, UTC).date()

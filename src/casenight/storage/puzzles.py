"""Puzzles as they were made. A stored puzzle never changes, so an upgrade cannot alter a daily."""

from collections.abc import Collection
from datetime import date, timedelta

import msgspec
from sqlalchemy import Connection, select

from casenight.storage.schema import puzzles, site


class StoredPuzzle(msgspec.Struct, frozen=True):
    id: str
    game: str
    day: str | None
    """YYYY-MM-DD, or `None` for a practice puzzle."""
    grade: int
    essence: str
    """A hash, equal for puzzles that a player would call the same."""
    puzzle: bytes
    answer: bytes


def puzzle_by_id(connection: Connection, puzzle_id: str) -> StoredPuzzle | None:
    row = connection.execute(select(puzzles).where(puzzles.c.id == puzzle_id)).first()
    return StoredPuzzle(*row) if row else None


def stored_ids(connection: Connection, ids: Collection[str]) -> set[str]:
    return set(connection.scalars(select(puzzles.c.id).where(puzzles.c.id.in_(ids))))


def add_puzzle(connection: Connection, made: StoredPuzzle, days_apart: int) -> StoredPuzzle | None:
    """The puzzle that now has this id, which is another node's if that was first.

    `None`, and nothing is stored, if a daily within `days_apart` of this one has its essence.
    """
    # Nodes take turns at this, by locking rows that are always there.
    connection.execute(select(site.c.name).order_by(site.c.name).with_for_update())
    if earlier := puzzle_by_id(connection, made.id):
        return earlier
    if made.day and days_apart:
        day, span = date.fromisoformat(made.day), timedelta(days_apart)
        near = puzzles.c.day.between(str(day - span), str(day + span))
        if connection.scalar(select(puzzles.c.id).where(puzzles.c.essence == made.essence, near)):
            return None
    connection.execute(puzzles.insert(), msgspec.structs.asdict(made))
    return made

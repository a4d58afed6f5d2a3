"""What players have done with puzzles: their attempts, and their puzzle ratings."""

from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec
from sqlalchemy import Connection, Row, func, select

from casenight.storage.ratings import lock_players
from casenight.storage.schema import puzzle_attempts as attempts
from casenight.storage.schema import puzzle_ratings, puzzles

PuzzleOutcome: TypeAlias = Literal["clean", "helped", "failed"]
"""Solved with no hint and no wrong answer; solved with either; or not solved."""


class PuzzleWork(msgspec.Struct, frozen=True, kw_only=True):
    """One go at a puzzle, from a blank sheet."""

    retries: int = 0
    """How many goes came before it."""
    marks: Any = None
    tried: tuple[Any, ...] = ()
    """The wrong answers."""
    hints: int = 0
    last_hint: str = ""
    """A hash of the step last hinted at, so that asking for it again is not another hint."""
    seconds: int | None = None
    outcome: PuzzleOutcome | None = None
    rating: tuple[int, int] | None = None
    """The puzzle rating before and after, if this go counted for it."""


class PuzzleAttempt(msgspec.Struct, frozen=True, kw_only=True):
    """`work` is the latest go. `outcome` and `seconds` are of the first, and a retry keeps them."""

    puzzle_id: str
    work: PuzzleWork = PuzzleWork()
    on_its_day: bool = False
    missed: bool = False
    outcome: PuzzleOutcome | None = None
    seconds: int | None = None
    updated_at: float = 0


class PuzzleRating(msgspec.Struct, frozen=True):
    game: str
    mu: float
    sigma: float
    puzzles: int


class AttemptSummary(NamedTuple):
    puzzle_id: str
    game: str
    day: str | None
    grade: int
    on_its_day: bool
    missed: bool
    outcome: PuzzleOutcome | None


def attempt_at(connection: Connection, player_id: str, puzzle_id: str) -> PuzzleAttempt | None:
    query = select(attempts).filter_by(player_id=player_id, puzzle_id=puzzle_id)
    row = connection.execute(query).first()
    return _attempt(row) if row else None


def attempts_of(connection: Connection, player_id: str) -> list[PuzzleAttempt]:
    query = select(attempts).filter_by(player_id=player_id).order_by(attempts.c.updated_at)
    return [_attempt(row) for row in connection.execute(query)]


def summaries_of(connection: Connection, player_id: str) -> list[AttemptSummary]:
    """The latest first."""
    one, of = attempts.c, puzzles.c
    query = (
        select(of.id, of.game, of.day, of.grade, one.on_its_day, one.missed, one.outcome)
        .join_from(attempts, puzzles)
        .where(one.player_id == player_id)
        .order_by(one.updated_at.desc(), of.id)
    )
    return [AttemptSummary(*row) for row in connection.execute(query)]


def save_attempt(connection: Connection, player_id: str, attempt: PuzzleAttempt) -> None:
    """The caller has locked the player."""
    row = msgspec.structs.asdict(attempt) | {"work": msgspec.json.encode(attempt.work)}
    same = attempts.update().filter_by(player_id=player_id, puzzle_id=attempt.puzzle_id)
    if not connection.execute(same.values(row)).rowcount:
        connection.execute(attempts.insert(), row | {"player_id": player_id})


def outcome_counts(connection: Connection, puzzle_id: str) -> dict[PuzzleOutcome, int]:
    one = attempts.c
    finished = (one.puzzle_id == puzzle_id) & one.outcome.is_not(None)
    query = select(one.outcome, func.count()).where(finished).group_by(one.outcome)
    return {row[0]: row[1] for row in connection.execute(query)}


def median_seconds(connection: Connection, puzzle_id: str) -> int | None:
    """Of those who solved it. Of an even number, the faster of the middle two."""
    one = attempts.c
    timed = one.puzzle_id == puzzle_id, one.outcome != "failed", one.seconds.is_not(None)
    count = connection.execute(select(func.count()).where(*timed)).scalar_one()
    middle = select(one.seconds).where(*timed).order_by(one.seconds).offset(max(count - 1, 0) // 2)
    seconds: int | None = connection.scalar(middle.limit(1))
    return seconds


def puzzle_ratings_of(connection: Connection, player_id: str) -> dict[str, PuzzleRating]:
    found = connection.execute(select(puzzle_ratings).filter_by(player_id=player_id))
    return {row.game: PuzzleRating(row.game, row.mu, row.sigma, row.puzzles) for row in found}


def save_puzzle_rating(connection: Connection, player_id: str, rating: PuzzleRating) -> None:
    connection.execute(puzzle_ratings.delete().filter_by(player_id=player_id, game=rating.game))
    row = {"player_id": player_id, **msgspec.structs.asdict(rating)}
    connection.execute(puzzle_ratings.insert(), row)


def hand_over_puzzles(connection: Connection, giver: str, taker: str) -> None:
    """Moves attempts and ratings, but for those that the taker has finished or earned already."""
    if len(lock_players(connection, [giver, taker])) < 2:
        return
    one = attempts.c
    finished = select(one.puzzle_id).where(one.player_id == giver, one.outcome.is_not(None))
    overtaken = one.player_id == taker, one.outcome.is_(None), one.puzzle_id.in_(finished)
    connection.execute(attempts.delete().where(*overtaken))
    for table, key in (attempts, one.puzzle_id), (puzzle_ratings, puzzle_ratings.c.game):
        own = select(key).where(table.c.player_id == taker).correlate(None)
        new_to_taker = table.update().where(table.c.player_id == giver, key.not_in(own))
        connection.execute(new_to_taker.values(player_id=taker))
        connection.execute(table.delete().where(table.c.player_id == giver))


def _attempt(row: Row[Any]) -> PuzzleAttempt:
    fields = {name: getattr(row, name) for name in PuzzleAttempt.__struct_fields__}
    fields["work"] = msgspec.json.decode(row.work, type=PuzzleWork)
    return PuzzleAttempt(**fields)

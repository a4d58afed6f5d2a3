"""The hot path: moves at many tables, written with two statements however many they are.

Every statement hands the GIL to the event loop and waits to get it back, or is a round trip to
PostgreSQL. So these are plain SQL that both databases read, with all their rows inline.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from casenight.storage.errors import Conflict
from casenight.storage.rows import LoggedMove

_ADVANCE = """
UPDATE tables
SET version = version + 1, clock = given.column3, due_at = given.column4, updated_at = given.column5
FROM (VALUES {}) AS given
WHERE code = given.column1 AND version = given.column2
"""
_ADVANCE_ROW = "(?, ?, ?, CAST(? AS DOUBLE PRECISION), ?)"
_LOG = "INSERT INTO moves (code, seq, body) VALUES {}"
_LOG_ROW = "(?, ?, ?)"
_LONE_MOVE = """
WITH advanced AS (
    UPDATE tables SET version = version + 1, clock = %s, due_at = %s, updated_at = %s
    WHERE code = %s AND version = %s
    RETURNING code
)
INSERT INTO moves (code, seq, body) SELECT code, %s, %s FROM advanced
"""


class Append(NamedTuple):
    code: str
    version: int
    clock: bytes
    due_at: float | None
    updated_at: float
    move: LoggedMove | None


def append_all(connection: Connection, appends: Sequence[Append]) -> None:
    """Raises `Conflict` if any of them is stale. The caller then rolls all of them back."""
    values = tuple([value for append in appends for value in append[:5]])
    statement = _statement(_ADVANCE, _ADVANCE_ROW, len(appends), connection.dialect.paramstyle)
    if connection.exec_driver_sql(statement, values).rowcount != len(appends):
        raise Conflict
    log_moves(connection, [(append.code, append.move) for append in appends if append.move])


def append_lone_move(connection: Connection, append: Append, move: LoggedMove) -> None:
    """On PostgreSQL, in one round trip where a batch takes six. Raises `Conflict`.

    It commits itself. If its answer is lost and it is sent again, the version has moved on.
    """
    connection.execution_options(isolation_level="AUTOCOMMIT")
    code, version, clock, due_at, updated_at, _ = append
    values = clock, due_at, updated_at, code, version, move.seq, move.body
    try:
        if connection.exec_driver_sql(_LONE_MOVE, values).rowcount != 1:
            raise Conflict
    except IntegrityError:
        raise Conflict from None


def log_moves(connection: Connection, moves: Sequence[tuple[str, LoggedMove]]) -> None:
    if not moves:
        return
    values = tuple([value for code, move in moves for value in (code, move.seq, move.body)])
    statement = _statement(_LOG, _LOG_ROW, len(moves), connection.dialect.paramstyle)
    try:
        connection.exec_driver_sql(statement, values)
    except IntegrityError:
        raise Conflict from None


@cache
def _statement(template: str, row: str, rows: int, paramstyle: str) -> str:
    statement = template.format(", ".join([row] * rows))
    return statement if paramstyle == "qmark" else statement.replace("?", "%s")

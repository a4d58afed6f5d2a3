"""Many writes in one transaction, where one that fails does not fail the others."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import OperationalError

from casenight.storage.appends import Append, append_all, append_lone_move
from casenight.storage.schema import tables


class Change(NamedTuple):
    """Any write but an append. `apply` has the table `code`, if any, to itself."""

    code: str | None
    apply: Callable[[Connection], object]


Write: TypeAlias = Append | Change

_LIMIT_IDLING = "SELECT set_config('idle_in_transaction_session_timeout', '2s', true)"
"""A node that freezes in mid-transaction must not keep its tables from others."""
_LOCK = (
    select(tables.c.code)
    .where(tables.c.code.in_(bindparam("codes", expanding=True)))
    .order_by(tables.c.code)
    .with_for_update(key_share=True)
)


def apply_batch(connection: Connection, writes: Sequence[Write]) -> list[object]:
    """Each write's result, or its exception. The transaction is left for the caller to commit.

    A lone move on PostgreSQL commits itself, and raises its own `Conflict`.
    """
    match writes:
        case [Append(move=move) as only] if move and connection.dialect.name == "postgresql":
            append_lone_move(connection, only, move)
            return [None]
    try:
        return _all_at_once(connection, writes)
    except Exception as error:
        _raise_if_away(error)
        connection.rollback()
    _lock_tables(connection, writes)
    return [_alone(connection, write) for write in writes]


def _all_at_once(connection: Connection, writes: Sequence[Write]) -> list[object]:
    _lock_tables(connection, writes)
    if appends := [write for write in writes if isinstance(write, Append)]:
        append_all(connection, appends)
    return [None if isinstance(write, Append) else write.apply(connection) for write in writes]


def _alone(connection: Connection, write: Write) -> object:
    try:
        with connection.begin_nested():
            if isinstance(write, Change):
                return write.apply(connection)
            append_all(connection, [write])
            return None
    except Exception as error:
        _raise_if_away(error)
        return error


def _lock_tables(connection: Connection, writes: Sequence[Write]) -> None:
    """Nodes lock in one order, so their batches cannot deadlock. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(_LIMIT_IDLING)
        connection.execute(_LOCK, {"codes": [write.code for write in writes if write.code]})


def _raise_if_away(error: Exception) -> None:
    if isinstance(error, OperationalError) or getattr(error, "connection_invalidated", False):
        raise error

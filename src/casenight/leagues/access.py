"""Reading a league, and changing it under a lock that holds across nodes."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from casenight.runtime.errors import NotFound, Untimely
from casenight.storage.leagues import LeagueRow, StoredLeague, league_row, load_league
from casenight.tables.live.node import Node
from casenight.tables.model.codes import read_code

T = TypeVar("T")


async def find(node: Node, typed: str) -> LeagueRow:
    try:
        code = read_code(typed)
    except NotFound:
        raise _unknown_league() from None
    row = await node.store.read(lambda connection: _row(connection, code))
    if row.game not in node.games:
        raise _unknown_league()
    return row


async def read(node: Node, code: str) -> StoredLeague:
    """With all its rounds."""
    return await node.store.read(lambda connection: load_league(connection, _row(connection, code)))


async def change(
    node: Node,
    code: str,
    apply: Callable[[Connection, StoredLeague], T],
    *,
    from_round: int | None = None,
) -> T:
    """`apply` runs in the writer's thread, so by default it gets only the latest round."""

    def locked(connection: Connection) -> T:
        row = _row(connection, code, lock=True)
        first = row.rounds if from_round is None else from_round
        return apply(connection, load_league(connection, row, from_round=first))

    return await node.store.write(locked)


def require_unfinished(league: StoredLeague) -> None:
    if league.row.finished:
        raise Untimely("This league has finished.", "league_finished")


def _row(connection: Connection, code: str, *, lock: bool = False) -> LeagueRow:
    if (row := league_row(connection, code, lock=lock)) is None:
        raise _unknown_league()
    return row


def _unknown_league() -> NotFound:
    return NotFound("There is no league with that code.", "unknown_league")

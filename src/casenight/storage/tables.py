"""Tables and their logs. Every write is conditional on the version that the writer last saw."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace
from sqlalchemy import Connection, Select, bindparam, case, func, select
from sqlalchemy.exc import IntegrityError

from casenight.engine.seat_state import Status
from casenight.storage import schema
from casenight.storage.appends import Append, log_moves
from casenight.storage.database import Database
from casenight.storage.errors import Conflict
from casenight.storage.outbox import add_messages
from casenight.storage.results import add_result
from casenight.storage.rows import LoggedMove, Message, Result, Role, Table

_table, _move, _member = schema.tables.c, schema.moves.c, schema.members.c

_UNFINISHED: tuple[Status, ...] = ("waiting", "playing")
_CODES_PER_QUERY = 500

_ONE = select(schema.tables).where(_table.code == bindparam("code"))
_MOVES = (
    select(_move.seq, _move.body)
    .where(_move.code == bindparam("code"), _move.seq > bindparam("after"))
    .order_by(_move.seq)
)
_VERSIONS = select(_table.code, _table.version).where(
    _table.code.in_(bindparam("codes", expanding=True))
)
_DUE = (
    select(_table.code, _table.due_at)
    .where(_table.due_at <= bindparam("before"))
    .order_by(_table.due_at)
    .limit(bindparam("limit"))
)
_REPLACE = schema.tables.update().where(
    _table.code == bindparam("same_code"), _table.version == bindparam("last_version")
)


class Tables:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def create(
        self,
        table: Table,
        members: Mapping[str, Role],
        moves: Sequence[LoggedMove] = (),
        *,
        messages: Sequence[Message] = (),
    ) -> Table:
        """Raises `Conflict` if the code is taken."""
        now = self._now()
        return await self._database.write(
            lambda c: add_table(c, table, members, moves, messages, now), table.code
        )

    async def append(
        self, code: str, version: int, move: LoggedMove | None, clock: bytes, due_at: float | None
    ) -> int:
        """Stores a move together with the clocks that follow from it. Returns the new version."""
        await self._database.submit(Append(code, version, clock, due_at, self._now(), move))
        return version + 1

    async def update(
        self,
        table: Table,
        members: Mapping[str, Role] | None = None,
        moves: Sequence[LoggedMove] = (),
        *,
        result: Result | None = None,
        messages: Sequence[Message] = (),
    ) -> Table:
        """Replaces the table that was read at `table.version`, and adds the rest with it.

        `members`, if given, replace the old ones.
        """
        stored = replace(table, version=table.version + 1, updated_at=self._now())
        row = asdict(stored) | {"same_code": table.code, "last_version": table.version}
        del row["code"], row["created_at"]

        def overwrite(connection: Connection) -> None:
            if not connection.execute(_REPLACE, row).rowcount:
                raise Conflict
            if members is not None:
                connection.execute(schema.members.delete().where(_member.code == table.code))
                _add_members(connection, table.code, members)
            log_moves(connection, [(table.code, move) for move in moves])
            if result:
                add_result(connection, result)
            add_messages(connection, messages, stored.updated_at)

        await self._database.write(overwrite, table.code)
        return stored

    async def load(self, code: str, after: int = 0) -> tuple[Table, list[LoggedMove]] | None:
        """The table and its moves after the `seq` given, as they were at one moment."""

        def load(connection: Connection) -> tuple[Table, list[LoggedMove]] | None:
            if (row := connection.execute(_ONE, {"code": code}).mappings().first()) is None:
                return None
            moves = connection.execute(_MOVES, {"code": code, "after": after}).all()
            return Table(**row), [LoggedMove(*move) for move in moves]

        return await self._database.read(load) if code.isprintable() else None

    async def versions(self, codes: Collection[str]) -> dict[str, int]:
        """Tables that are gone are left out."""
        listed = list(codes)

        def look_up(connection: Connection) -> dict[str, int]:
            found: dict[str, int] = {}
            for start in range(0, len(listed), _CODES_PER_QUERY):
                some = listed[start : start + _CODES_PER_QUERY]
                for code, version in connection.execute(_VERSIONS, {"codes": some}).all():
                    found[code] = version
            return found

        return await self._database.read(look_up)

    async def due_by(self, before: float, limit: int = 200) -> dict[str, float]:
        """When each table is due, for those that are by then. The earliest come first."""
        given = {"before": before, "limit": limit}
        return await self._database.read(
            lambda c: {r.code: r.due_at for r in c.execute(_DUE, given)}
        )

    async def of_player(
        self, player_id: str, statuses: Collection[Status] = (*_UNFINISHED, "over"), limit: int = 50
    ) -> list[Table]:
        """Last changed first."""
        query = _of_player(player_id, statuses).order_by(_table.updated_at.desc(), _table.code)
        return await self._list(query.limit(limit))

    async def naming(self, player_id: str) -> list[str]:
        """The codes of all the tables to which a player belongs, in any role."""
        query = select(_member.code).where(_member.player_id == player_id)
        return await self._database.read(lambda connection: list(connection.scalars(query)))

    async def count_open(self, player_id: str) -> int:
        query = select(func.count()).select_from(_of_player(player_id, _UNFINISHED).subquery())
        return await self._database.read(lambda c: c.execute(query).scalar_one())

    async def public(
        self, game: str | None = None, changed_since: float = 0.0, limit: int = 50
    ) -> list[Table]:
        """Unfinished public tables. Those with a seat to take come first, the fullest in front."""
        joinable = (_table.status == "waiting") & (_table.free_seats > 0)
        query = (
            select(schema.tables)
            .where(_table.status.in_(_UNFINISHED), _table.public)
            .where(_table.updated_at >= changed_since)
            .order_by(case((joinable, 0), else_=1), _table.free_seats, _table.created_at)
            .limit(limit)
        )
        if game is None:
            return await self._list(query)
        return await self._list(query.where(_table.game == game)) if game.isprintable() else []

    async def unfinished(self, changed_since: float, limit: int) -> list[Table]:
        """Private ones too. Last changed first."""
        query = select(schema.tables).where(
            _table.status.in_(_UNFINISHED), _table.updated_at >= changed_since
        )
        return await self._list(query.order_by(_table.updated_at.desc()).limit(limit))

    async def expire(
        self, unchanged_since: float, spared: Callable[[Table], bool] = lambda table: False
    ) -> list[str]:
        """Deletes tables that never started, with all that belongs to them. Returns their codes."""
        stale = (_table.status == "waiting") & (_table.updated_at < unchanged_since)
        found = await self._list(select(schema.tables).where(stale))
        codes = [table.code for table in found if not spared(table)]
        still_stale = (
            select(_table.code)
            .where(stale, _table.code.in_(bindparam("codes", expanding=True)))
            .with_for_update(skip_locked=True)
        )
        delete = schema.tables.delete().where(_table.code.in_(still_stale)).returning(_table.code)

        def delete_some(start: int, connection: Connection) -> list[str]:
            some = codes[start : start + _CODES_PER_QUERY]
            return list(connection.scalars(delete, {"codes": some}))

        expired: list[str] = []
        # A few at a time, so that the moves which share the commit do not wait long.
        for start in range(0, len(codes), _CODES_PER_QUERY):
            expired += await self._database.write(partial(delete_some, start))
        return expired

    async def _list(self, query: Select[Any]) -> list[Table]:
        return await self._database.read(
            lambda connection: [Table(**row) for row in connection.execute(query).mappings()]
        )


def add_table(
    connection: Connection,
    table: Table,
    members: Mapping[str, Role],
    moves: Sequence[LoggedMove],
    messages: Sequence[Message],
    now: float,
) -> Table:
    """Gives it as stored. Raises `Conflict` if the code is taken."""
    stored = replace(table, version=1, created_at=now, updated_at=now)
    try:
        connection.execute(schema.tables.insert(), asdict(stored))
    except IntegrityError:
        raise Conflict("That table code is taken.") from None
    _add_members(connection, table.code, members)
    log_moves(connection, [(table.code, move) for move in moves])
    add_messages(connection, messages, now)
    return stored


def _of_player(player_id: str, statuses: Collection[Status]) -> Select[Any]:
    # The concatenation keeps SQLite from starting at the status index, with every finished game.
    return (
        select(schema.tables)
        .join(schema.members)
        .where(_member.player_id == player_id, _member.role == "seated")
        .where(_table.status.concat("").in_(list(statuses)))
    )


def _add_members(connection: Connection, code: str, members: Mapping[str, Role]) -> None:
    if members:
        rows = [{"code": code, "player_id": one, "role": role} for one, role in members.items()]
        connection.execute(schema.members.insert(), rows)

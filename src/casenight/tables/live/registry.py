"""The tables that this node has in memory. Any of them can be dropped and loaded again."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from casenight.engine.chance import new_seed
from casenight.engine.game import AnyGame
from casenight.runtime.errors import NotFound
from casenight.storage import rows
from casenight.storage.errors import Conflict
from casenight.tables.live.auto_moves import AutoMoves
from casenight.tables.live.node import Node
from casenight.tables.live.notices import Changed, Notice, read_notice
from casenight.tables.live.saving import save_new
from casenight.tables.live.table import Table
from casenight.tables.model.change import Change, effect_of, row_with
from casenight.tables.model.codes import new_code, read_code, unknown_table
from casenight.tables.model.room import Room
from casenight.tables.model.snapshot import Snapshot


class Registry:
    def __init__(self, node: Node, on_notice: Callable[[Table, Notice], None]) -> None:
        """`on_notice` gets what other nodes say about a table, other than that it has changed."""
        self.node = node
        self.tables: dict[str, Table] = {}
        self._on_notice = on_notice
        self._auto_moves: dict[Table, AutoMoves] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def find(self, typed: str) -> Table:
        """The table, with every change that any node has acknowledged. Raises `NotFound`."""
        code = typed if typed in self.tables else read_code(typed)
        if (table := self.tables.get(code)) is None:
            joined_late = code in self._loading
            table = await self._load_once(code)
            if not joined_late:
                return table
        table.used_at = self.node.time.wall()
        if table.stale or self.node.shared:
            await table.refresh()
        return table

    async def rematch_of(self, table: Table) -> Table | None:
        """`None` also if it never started, and has expired."""
        if rematch := table.snapshot.room.rematch:
            with suppress(NotFound):
                return await self.find(rematch.code)
        return None

    async def open(
        self, game: AnyGame, room: Room, code: str | None = None, *, seed: str | None = None
    ) -> Table:
        """Stores a new table, already dealt if it is ready. A given `code` may raise `Conflict`."""
        await self.node.time.settle()
        blank = rows.Table(
            code=code or new_code(),
            game=game.id,
            status="waiting",
            public=False,
            seed=seed or new_seed(),
            room=b"",
            clock=b"[]",
        )
        blank = row_with(blank, room, "waiting")
        effect = effect_of(Change(room), Snapshot(game, blank, []), self.node.time.now())
        try:
            row = await save_new(self.node, blank, effect)
        except Conflict:
            if code:
                raise
            return await self.open(game, room, seed=seed)
        table = self._add(row, effect.logged_moves())
        self.node.log_status(table.snapshot)
        self.take_over(table)
        return table

    def take_over(self, table: Table) -> None:
        """Has this node make the table's automatic moves, unless it has dropped the table."""
        if auto_moves := self._auto_moves.get(table):
            auto_moves.take_over()

    def mark_stale(self, player_ids: set[str]) -> None:
        """Their tables are read again, since a command may have changed them from outside."""
        for table in self.tables.values():
            if not player_ids.isdisjoint(table.snapshot.room.roles):
                table.stale = True

    def drop(self, code: str) -> None:
        if table := self.tables.pop(code, None):
            del self._auto_moves[table]
            table.in_charge = False
            table.fan_out.dismiss_all()
            self.node.presence.unwatch(code)
            self.node.bus.unsubscribe(code)

    async def _load_once(self, code: str) -> Table:
        """When a table's players all reconnect at once, they share one read."""
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Table:
        try:
            found = await self.node.store.tables.load(code)
        finally:
            del self._loading[code]
        if found is None:
            raise unknown_table()
        table = self._add(*found)
        if not self.node.shared:
            self.take_over(table)
        return table

    def _add(self, row: rows.Table, moves: list[rows.LoggedMove]) -> Table:
        if row.code not in self.tables:
            table = self.tables[row.code] = Table(self.node, row, moves, self.take_over)
            self._auto_moves[table] = AutoMoves(table)
            self.node.bus.subscribe(row.code, partial(self._hear, table))
            self.node.presence.watch(row.code, table.attendance.tell_presence)
        return self.tables[row.code]

    def _hear(self, table: Table, payload: bytes) -> None:
        notice = read_notice(payload)
        if isinstance(notice, Changed):
            table.follow(notice.version)
        elif notice is not None:
            self._on_notice(table, notice)

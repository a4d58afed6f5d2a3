"""The tables that this node has in memory. Any of them can be dropped and loaded again."""

import asyncio

from casenight.engine.chance import new_seed
from casenight.engine.game import AnyGame
from casenight.storage import rows
from casenight.storage.errors import Conflict
from casenight.tables.codes import new_code, read_code, unknown_table
from casenight.tables.node import Node
from casenight.tables.position import Change, Draft, Position
from casenight.tables.room import Room
from casenight.tables.table import Table


class Hall:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.tables: dict[str, Table] = {}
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

    async def open(self, game: AnyGame, room: Room, code: str | None = None) -> Table:
        """Stores a new table, already dealt if it is ready. A given `code` may raise `Conflict`."""
        await self.node.time.settle()
        blank = rows.Table(
            code=code or new_code(),
            game=game.id,
            status="waiting",
            public=False,
            seed=new_seed(),
            room=b"",
        )
        row = Draft(room, None, (), "waiting").written_into(blank)
        draft = Position(game, row, []).draft(Change(room), self.node.time.now())
        moves = draft.logged
        try:
            row = await self.node.store.tables.create(draft.written_into(row), room.members, moves)
        except Conflict:
            if code:
                raise
            return await self.open(game, room)
        table = self._admit(row, moves)
        self.node.note_status(table.position)
        table.pacer.take_over()
        return table

    def drop(self, code: str) -> None:
        if table := self.tables.pop(code, None):
            table.pacer.in_charge = False
            table.company.dismiss()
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
        table = self._admit(*found)
        if not self.node.shared:
            table.pacer.take_over()
        return table

    def _admit(self, row: rows.Table, moves: list[rows.LoggedMove]) -> Table:
        if row.code not in self.tables:
            self.tables[row.code] = Table(self.node, row, moves)
        return self.tables[row.code]

"""A live table: a cache of what is stored, which changes only by storing first."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from casenight.engine.errors import Refusal
from casenight.engine.events import Viewer
from casenight.storage import rows
from casenight.storage.errors import Conflict
from casenight.tables.codes import unknown_table
from casenight.tables.company import Company
from casenight.tables.errors import Busy
from casenight.tables.node import Node
from casenight.tables.notices import Changed, Chatted, Noted, read_notice
from casenight.tables.pacer import Pacer
from casenight.tables.position import Change, Position
from casenight.tables.states import NOWHERE, Site, progress_of, state_of
from casenight.tables.wire import Progress, State

Plan: TypeAlias = Callable[[Position], Change | None]
"""Works a change out, or refuses it. It is asked again if another node got in first."""

_ATTEMPTS = 20


class Table:
    def __init__(self, node: Node, row: rows.Table, moves: list[rows.LoggedMove]) -> None:
        if row.game not in node.games:
            raise unknown_table()
        self.node = node
        self.code = row.code
        self.position = Position(node.games[row.game], row, moves)
        self.company = Company(node, self.position)
        self.pacer = Pacer(self)
        self.used_at = node.time.wall()
        self.stale = False
        """The store may be ahead: a write had no answer, or met a conflict."""
        self._lock = asyncio.Lock()
        node.bus.subscribe(self.code, self._hear, self.company.tell_presence)

    def state(self, viewer: Viewer, after: int = 0, site: Site = NOWHERE) -> State:
        clock = self.node.time
        return state_of(self.position, viewer, after, site, clock.now(), clock.wall())

    def progress(self, viewer: Viewer, after: int) -> Progress:
        return progress_of(self.position, viewer, after, self.node.time.now())

    async def change(self, plan: Plan) -> bool:
        """Whether there was a change, once it is stored. Raises `Refusal` or `Unavailable`."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                if not self.node.time.steady:
                    await self.node.time.settle()
                if self.stale:
                    await self._catch_up()
                try:
                    change = plan(self.position)
                except Refusal:
                    if self.node.shared and await self._catch_up():
                        continue
                    raise
                if change is None or await self._store(change):
                    return change is not None
            raise Busy("This table is changing too fast. Try again.")

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _store(self, change: Change) -> bool:
        node, before = self.node, self.position.row
        draft = self.position.draft(change, node.time.now())
        began = time.perf_counter()
        try:
            if draft.room is self.position.room:
                row = draft.clocked_into(before)
                move = draft.logged[0] if draft.move else None
                version = await node.store.tables.append(
                    self.code, row.version, move, row.clock, row.due_at
                )
                row = replace(row, version=version, updated_at=node.time.wall())
            else:
                members = draft.room.members
                row = await node.store.tables.update(
                    draft.written_into(before),
                    None if members == self.position.room.members else members,
                    draft.logged,
                )
        except Conflict:
            node.metrics.conflicts.inc()
            self.stale = True
            return False
        except BaseException:
            self.stale = True
            raise
        self.position.advance(draft, row)
        node.metrics.store_seconds.observe(time.perf_counter() - began)
        if draft.move:
            node.metrics.moves.inc()
        if row.status != before.status:
            node.note_status(self.position)
        node.publish(self.code, Changed(row.version))
        self.company.tell_change()
        self.pacer.take_over()
        return True

    async def _catch_up(self) -> bool:
        """Whether the store was ahead."""
        position = self.position
        found = await self.node.store.tables.load(self.code, after=position.match.seq)
        if found is None:
            self.company.dismiss()
            raise unknown_table()
        self.stale = False
        if found[0].version <= position.row.version:
            return False
        position.read(*found)
        self.company.tell_change()
        self.pacer.stand_back()
        return True

    def _hear(self, payload: bytes) -> None:
        match read_notice(payload):
            case Changed(version):
                self.learn(version)
            case Chatted():
                self.node.spawn(self.company.fetch_chat())
            case Noted(seat, tab):
                self.node.spawn(self.company.fetch_notes(seat, tab))
            case None:
                pass

    def learn(self, version: int | None) -> None:
        """Of the version that is stored, or with `None` that the table is gone."""
        if self.company.listeners and self._is_behind(version):
            self.node.spawn(self._reach(version))

    async def _reach(self, version: int | None) -> None:
        async with self._lock:
            if self._is_behind(version):
                await self._catch_up()

    def _is_behind(self, version: int | None) -> bool:
        return version is None or version > self.position.row.version

"""What a node does unasked: run clocks, notice who is gone, and clear up."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from functools import partial

from casenight.storage.errors import Unavailable
from casenight.tables import absence
from casenight.tables.errors import NotFound
from casenight.tables.faults import log, report
from casenight.tables.hall import Hall
from casenight.tables.position import Change, Position
from casenight.tables.table import Table

EXPIRY_SECONDS = 24 * 3600
"""A room that never started is deleted when nobody has been in it for this long."""
IDLE_SECONDS = 60
"""A table that nobody is at, and where nothing is due, leaves memory after this long."""
IDLE_TABLES = 500
_LATE_SECONDS = 1.0
_TABLES_AT_A_STRETCH = 50
_TOUCH_SECONDS = {True: 20, False: 3600}
"""How often an occupied room is marked as alive: a public one is listed only while it is."""


class Rounds:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._node = hall.node
        self._missing_since: dict[str, dict[str, float]] = {}
        self._store_is_away = False

    async def start(self) -> None:
        await self._attempt(self._node.time.beat)
        for seconds, job in [
            (0.1, self.tick),
            (1, self.beat),
            (1, self.sweep),
            (3, self.look_round),
            (600, self.expire),
        ]:
            self._node.spawn(self._repeat(seconds, job))

    async def tick(self) -> None:
        """Starts the bot moves and time-outs that have come due."""
        now = self._node.time.now()
        for table in self._hall.tables.values():
            if (due := table.position.row.due_at) is not None and due <= now:
                table.pacer.nudge()

    async def beat(self) -> None:
        """A single node with nothing to time leaves the disk alone."""
        node = self._node
        if node.shared or self._hall.tables or await node.store.tables.overdue(math.inf, 1):
            await node.time.beat()
        if self._store_is_away:
            self._store_is_away = False
            log.info("store_back")

    async def sweep(self) -> None:
        """Catches up on what the bus lost, and takes over from nodes that have died."""
        node, tables = self._node, self._hall.tables
        watched = [
            table
            for table in tables.values()
            if table.company.listeners and (node.shared or table.stale)
        ]
        if watched:
            versions = await node.store.tables.versions([table.code for table in watched])
            for table in watched:
                table.learn(versions.get(table.code))
        late = node.time.now() - (_LATE_SECONDS if node.shared else 0)
        for code in await node.store.tables.overdue(late, limit=1000):
            try:
                (await self._hall.find(code)).pacer.take_over()
            except Unavailable:
                raise
            except NotFound:
                continue
            except Exception as error:  # One unreadable table must not hold up the others.
                report("table_unreadable", error)

    async def look_round(self) -> None:
        wall = self._node.time.wall()
        for count, table in enumerate(list(self._hall.tables.values()), 1):
            if present := table.company.present():
                self._attend(table, present, wall)
            if count % _TABLES_AT_A_STRETCH == 0:
                await asyncio.sleep(0)
        self._drop_idle(wall)

    def _drop_idle(self, wall: float) -> None:
        idle = []
        for table in self._hall.tables.values():
            timed = table.pacer.in_charge and table.position.row.due_at is not None
            if not (table.company.listeners or timed):
                idle.append(table)
        idle.sort(key=lambda table: -table.used_at)
        for rank, table in enumerate(idle):
            if wall - table.used_at > (IDLE_SECONDS if rank < IDLE_TABLES else 10):
                self._hall.drop(table.code)
                self._missing_since.pop(table.code, None)

    async def expire(self) -> None:
        expired = await self._node.store.tables.expire(self._node.time.wall() - EXPIRY_SECONDS)
        for code in expired:
            self._hall.drop(code)
        if expired:
            log.info("tables_expired", count=len(expired))

    def _attend(self, table: Table, present: set[str], wall: float) -> None:
        """Someone is marked as offline only for the sake of another player who is waiting."""
        row, room = table.position.row, table.position.room
        members = room.members
        if present.isdisjoint(members):
            return
        if row.status == "waiting" and wall - row.updated_at > _TOUCH_SECONDS[room.public]:
            self._node.spawn(table.change(partial(_touch, row.version)))
        if row.status != "playing":
            return
        now, before = self._node.time.now(), self._missing_since.get(table.code, {})
        missing = {one: before.get(one, now) for one in members if one not in present}
        self._missing_since[table.code] = missing
        gone = {one for one, since in missing.items() if now - since >= absence.OFFLINE_SECONDS}
        if gone and _mark_offline(gone, table.position):
            self._node.spawn(table.change(partial(_mark_offline, gone)))

    async def _repeat(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self._attempt(job)
            await asyncio.sleep(seconds)

    async def _attempt(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except Unavailable as error:
            if not self._store_is_away:
                self._store_is_away = True
                log.warning("store_away", reason=str(error))
        except Exception as error:
            report("round_failed", error)


def _touch(version: int, position: Position) -> Change | None:
    return Change(position.room) if position.row.version == version else None


def _mark_offline(gone: set[str], position: Position) -> Change | None:
    seats = [
        seat
        for seat, sitter in position.room.people()
        if sitter.player in gone and seat in position.match.prompts and not sitter.away
    ]
    return Change(absence.gone_offline(position.room, seats)) if seats else None

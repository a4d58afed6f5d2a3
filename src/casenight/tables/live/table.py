"""A live table: a cache of what is stored, which changes only by storing first."""

import asyncio
import time
from collections.abc import Callable

import msgspec

from casenight.engine.errors import Refusal
from casenight.engine.events import Seat, Viewer
from casenight.engine.record import Record
from casenight.engine.replay import record_of
from casenight.engine.seat_state import Occupant
from casenight.runtime.errors import Busy
from casenight.storage import rows
from casenight.storage.errors import Conflict
from casenight.tables.live.attendance import Attendance
from casenight.tables.live.fan_out import FanOut
from casenight.tables.live.node import Node
from casenight.tables.live.notices import Changed
from casenight.tables.live.saving import save
from casenight.tables.live.seat_jobs import SeatJobs
from casenight.tables.model.change import Change, Command, effect_of
from casenight.tables.model.codes import unknown_table
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.model.standing_orders import reply_by_order
from casenight.tables.views.links import NOWHERE, Site
from casenight.tables.views.roster import Roster
from casenight.tables.views.states import StateBuilder
from casenight.tables.views.wire import Progress, State

_ATTEMPTS = 20


class Table:
    def __init__(
        self,
        node: Node,
        row: rows.Table,
        moves: list[rows.LoggedMove],
        on_stored: Callable[["Table"], None],
    ) -> None:
        """`on_stored` is called after each change that this node stores."""
        if row.game not in node.games:
            raise unknown_table()
        self.node = node
        self.code = row.code
        self.snapshot = Snapshot(node.games[row.game], row, moves)
        self.fan_out = FanOut(self.snapshot)
        self.attendance = Attendance(node, self.snapshot, self.fan_out)
        self.seat_jobs = SeatJobs(self.state)
        self.used_at = node.time.wall()
        self.stale = False
        """The store may be ahead: a write had no answer, or met a conflict."""
        self.in_charge = False
        """Whether this node makes the table's bot moves and time-outs."""
        self._states = StateBuilder(self.snapshot)
        self._on_stored = on_stored
        self._lock = asyncio.Lock()

    @property
    def roster(self) -> Roster:
        return self._states.roster

    def state(self, seat: Seat, after: int = 0) -> State:
        """For a bot or a coach."""
        clock = self.node.time
        return self._states.state(seat, None, after, NOWHERE, clock.now(), clock.wall())

    def state_for(self, player_id: str | None, after: int, site: Site) -> State:
        clock, seat = self.node.time, self.snapshot.room.seat_of(player_id)
        return self._states.state(seat, player_id, after, site, clock.now(), clock.wall())

    def record(self) -> Record:
        """Of a game that is over."""
        snapshot = self.snapshot
        seats: list[Occupant] = [{"name": one.label, "bot": one.bot} for one in self.roster.seats]
        for occupant, one in zip(seats, self.roster.seats, strict=True):
            if one.program:
                occupant["program"] = True
        options = msgspec.convert(snapshot.room.options, snapshot.game.options)
        return record_of(snapshot.match, seats, options, self.code)

    def progress(self, viewer: Viewer, after: int) -> Progress:
        return self._states.progress(viewer, after, self.node.time.now())

    async def change(self, command: Command) -> bool:
        """Whether there was a change, once it is stored. Raises `Refusal` or `Unavailable`.

        The replies that standing orders make to it are stored too, before it returns.
        """
        async with self._lock:
            changed = await self._run(command)
            while self.snapshot.room.slow and await self._run(reply_by_order):
                pass
            return changed

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    def follow(self, version: int | None) -> None:
        """Brings listeners up to the version that is stored. `None` says that the table is gone."""
        if self.fan_out.listeners and self._is_behind(version):
            self.node.tasks.spawn(self._catch_up_to(version))

    async def _run(self, command: Command) -> bool:
        for _ in range(_ATTEMPTS):
            if not self.node.time.steady:
                await self.node.time.settle()
            if self.stale:
                await self._catch_up()
            try:
                change = command(self.snapshot)
            except Refusal:
                if self.node.shared and await self._catch_up():
                    continue
                raise
            if change is None or await self._store_then_apply(change):
                return change is not None
        raise Busy("This table is changing too fast. Try again.")

    async def _store_then_apply(self, change: Change) -> bool:
        """False if another node got in first."""
        node, snapshot, status = self.node, self.snapshot, self.snapshot.row.status
        effect = effect_of(change, snapshot, node.time.now())
        began = time.perf_counter()
        try:
            row = await save(node, snapshot, effect)
        except Conflict:
            node.metrics.conflicts.inc()
            self.stale = True
            return False
        except BaseException:
            self.stale = True
            raise
        new_room = effect.room if effect.room_changed else None
        snapshot.advance(row, effect.clocks, effect.step, new_room)
        node.metrics.store_seconds.observe(time.perf_counter() - began)
        if effect.step:
            node.metrics.moves.inc()
        if row.status != status:
            node.log_status(snapshot)
        if node.presence.watched_elsewhere(self.code):
            node.publish(self.code, Changed(row.version))
        self._tell_listeners()
        self._on_stored(self)
        return True

    async def _catch_up(self) -> bool:
        """Whether the store was ahead."""
        snapshot = self.snapshot
        found = await self.node.store.tables.load(self.code, after=snapshot.match.seq)
        if found is None:
            self.fan_out.dismiss_all()
            raise unknown_table()
        self.stale = False
        if found[0].version <= snapshot.row.version:
            return False
        snapshot.catch_up(*found)
        self._tell_listeners()
        # Whoever stored that change is in charge now. A node that is alone stored it itself.
        self.in_charge = not self.node.shared
        return True

    async def _catch_up_to(self, version: int | None) -> None:
        async with self._lock:
            if self._is_behind(version):
                await self._catch_up()

    def _is_behind(self, version: int | None) -> bool:
        return version is None or version > self.snapshot.row.version

    def _tell_listeners(self) -> None:
        self.fan_out.send_states()
        if self.snapshot.room_version == self.snapshot.row.version:
            self.attendance.tell_presence()

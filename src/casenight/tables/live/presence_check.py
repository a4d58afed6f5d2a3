"""Marking absent players as offline, and keeping rooms alive while somebody is in them."""

import asyncio
from functools import partial

from msgspec.structs import replace

from casenight.tables.live.registry import Registry
from casenight.tables.live.table import Table
from casenight.tables.model import absence, commands
from casenight.tables.model.change import Change
from casenight.tables.model.snapshot import Snapshot

_TABLES_AT_A_STRETCH = 50


async def check_presence(registry: Registry) -> None:
    """Someone is marked as offline only for the sake of another player who is waiting."""
    for count, table in enumerate(list(registry.tables.values()), 1):
        present, status = table.attendance.present(), table.snapshot.row.status
        if status == "waiting" and table.snapshot.room.by_quick_play:
            _track_strangers(table, present)
        if not present.isdisjoint(table.snapshot.room.members):
            if status == "waiting":
                _keep_alive(table)
                _replace_absent_host(table)
            elif status == "playing" and not table.snapshot.room.slow:
                _mark_if_offline(table, present)
        if count % _TABLES_AT_A_STRETCH == 0:
            await asyncio.sleep(0)


def _keep_alive(table: Table) -> None:
    """Writes well before the room would leave the public list, or expire."""
    row, pace = table.snapshot.row, table.snapshot.pace
    interval = pace.listed_waiting / 3 if table.snapshot.room.public else pace.expiry / 24
    if abs(table.node.time.wall() - row.updated_at) > interval:
        table.node.tasks.spawn(table.change(partial(_touch, row.version)))


def _track_strangers(table: Table, present: set[str]) -> None:
    """A Quick play room waits for a page that has gone quiet, and goes on when it is back."""
    gone = _missing_for(table, present, table.snapshot.pace.seat_kept)
    for _, seated in table.snapshot.room.people():
        assert seated.player is not None
        if seated.awaited and seated.player in present:
            table.node.tasks.spawn(table.change(partial(commands.come_back, seated.player)))
        elif seated.follows and not seated.awaited and seated.player in gone:
            table.node.tasks.spawn(table.change(partial(commands.step_away, seated.player)))


def _replace_absent_host(table: Table) -> None:
    """Those who have come to a rematch do not wait for its host for ever."""
    waited = abs(table.node.time.wall() - table.snapshot.row.created_at)
    if waited > table.snapshot.pace.offline and _hand_on(table.snapshot):
        table.node.tasks.spawn(table.change(_hand_on))


def _mark_if_offline(table: Table, present: set[str]) -> None:
    gone = _missing_for(table, present, table.snapshot.pace.offline)
    if gone and _mark_offline(gone, table.snapshot):
        table.node.tasks.spawn(table.change(partial(_mark_offline, gone)))


def _missing_for(table: Table, present: set[str], seconds: float) -> set[str]:
    now, before = table.node.time.now(), table.attendance.missing_since
    members = table.snapshot.room.members
    missing = {one: before.get(one, now) for one in members if one not in present}
    table.attendance.missing_since = missing
    return {one for one, since in missing.items() if now - since >= seconds}


def _hand_on(snapshot: Snapshot) -> Change | None:
    room = snapshot.room
    here = [seated.player for _, seated in room.people() if not seated.awaited]
    return Change(replace(room, host=here[0])) if here and room.host not in here else None


def _touch(version: int, snapshot: Snapshot) -> Change | None:
    return Change(snapshot.room) if snapshot.row.version == version else None


def _mark_offline(gone: set[str], snapshot: Snapshot) -> Change | None:
    seats = [
        seat
        for seat, seated in snapshot.room.people()
        if seated.player in gone and seat in snapshot.match.prompts and not seated.away
    ]
    return Change(absence.gone_offline(snapshot.room, seats)) if seats else None

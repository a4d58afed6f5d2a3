"""Dropping idle tables from memory, and deleting rooms that never started."""

from casenight.engine.pace import LIVE, slow
from casenight.runtime.logs import log
from casenight.storage import rows
from casenight.tables.live.auto_moves import NEAR_SECONDS
from casenight.tables.live.registry import Registry
from casenight.tables.live.table import Table
from casenight.tables.model.snapshot import read_room

IDLE_TABLES = 500
"""Beyond this many, idle tables leave memory sooner than their pace says."""
_CROWDED_SECONDS = 10


def drop_idle(registry: Registry) -> None:
    wall, now = registry.node.time.wall(), registry.node.time.now()
    idle = [table for table in registry.tables.values() if _is_idle(table, now)]
    idle.sort(key=lambda table: -table.used_at)
    for rank, table in enumerate(idle):
        allowed = table.snapshot.pace.idle if rank < IDLE_TABLES else _CROWDED_SECONDS
        if abs(wall - table.used_at) > allowed:
            registry.drop(table.code)


async def expire_rooms(registry: Registry) -> None:
    node = registry.node
    wall = node.time.wall()

    def may_still_fill(row: rows.Table) -> bool:
        days = read_room(row.room).options.get("days")
        return days is not None and wall - row.updated_at <= slow(days).expiry

    expired = await node.store.tables.expire(wall - LIVE.expiry, may_still_fill)
    for code in expired:
        registry.drop(code)
    if expired:
        log.info("tables_expired", count=len(expired))


def _is_idle(table: Table, now: float) -> bool:
    due = table.snapshot.row.due_at
    about_to_move = table.in_charge and due is not None and due <= now + NEAR_SECONDS
    return not (table.fan_out.listeners or about_to_move)

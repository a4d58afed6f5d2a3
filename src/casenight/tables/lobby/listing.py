"""Lists of tables: the public ones, and a player's own."""

from casenight.engine.pace import LIVE
from casenight.storage import rows
from casenight.tables.live.node import Node
from casenight.tables.model.clocks import SeatClock
from casenight.tables.model.snapshot import read_clocks, read_room
from casenight.tables.views.roster import seats_of
from casenight.tables.views.wire import Summary

_LISTED_SECONDS = {"waiting": LIVE.listed_waiting, "playing": LIVE.listed_playing}


async def public_tables(node: Node, game: str | None, player_id: str | None) -> list[Summary]:
    return [summary_of(row, player_id) for row in (await listed_rows(node, game))[:50]]


async def tables_of(node: Node, player_id: str) -> list[Summary]:
    """Unfinished tables first."""
    unfinished = await node.store.tables.of_player(player_id, ("waiting", "playing"), limit=500)
    finished = await node.store.tables.of_player(player_id, ["over"], limit=100)
    return [summary_of(row, player_id, node.time.now()) for row in unfinished + finished]


async def listed_rows(node: Node, game: str | None) -> list[rows.Table]:
    """Public tables with a recent sign of life."""
    wall = node.time.wall()
    found = await node.store.tables.public(game, wall - max(_LISTED_SECONDS.values()), limit=200)
    return [row for row in found if abs(wall - row.updated_at) <= _LISTED_SECONDS[row.status]]


def summary_of(row: rows.Table, player_id: str | None, now: float | None = None) -> Summary:
    room, clocks = read_room(row.room), read_clocks(row.clock)
    seat = room.seat_of(player_id)
    clock = clocks[seat] if seat is not None and clocks else SeatClock()
    your_move = clock.prompted and not clock.by_order
    timed = your_move and clock.due is not None and not clock.bot
    return Summary(
        code=row.code,
        game=row.game,
        status=row.status,
        public=row.public,
        seats=seats_of(room),
        seat=seat,
        your_move=your_move,
        winners=room.winners,
        updated_at=row.updated_at,
        shut_down=room.shut_down,
        days=room.options.get("days"),
        seconds=round(clock.remaining(now)) if timed and now is not None else None,
        unseen_result=seat is not None and room.at(seat).unseen_result,
    )

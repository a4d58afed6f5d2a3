"""Finding a table: the public list, one's own tables, and Quick play."""

import asyncio
from collections import defaultdict
from functools import partial

from msgspec.structs import replace

from casenight.engine.errors import Refusal
from casenight.engine.game import AnyGame
from casenight.storage import rows
from casenight.tables import plans, seating
from casenight.tables.faces import seats_of
from casenight.tables.hall import Hall
from casenight.tables.position import Change, Position, read_room, read_turns
from casenight.tables.table import Table
from casenight.tables.wire import Summary

LISTED_SECONDS = {"waiting": 60, "playing": 300}
"""A public table is listed for this long after its last sign of life."""
_GIVE_WAY_SECONDS = 0.5


class Lobby:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._tables = hall.node.store.tables
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def public(self, game: str | None, player_id: str | None) -> list[Summary]:
        return [_summary(row, player_id) for row in (await self._lively(game))[:50]]

    async def of_player(self, player_id: str) -> list[Summary]:
        """Unfinished tables first."""
        unfinished = await self._tables.of_player(player_id, ("waiting", "playing"), limit=500)
        finished = await self._tables.of_player(player_id, ["over"], limit=100)
        return [_summary(row, player_id) for row in unfinished + finished]

    async def quick_play(self, game: AnyGame, player: rows.Player) -> Table:
        """Seats the player at the fullest open table of the game, or at a new one."""
        async with self._queues[game.id]:
            if table := await self._just_begun(game, player):
                return table
            if table := await self._join(await self._open_tables(game), player):
                return table
            room = seating.new_room(game, player, game.usual_seats, 0, {"public": True})
            table = await self._hall.open(game, replace(room, starts_itself=True))
            return await self._merged(table, player) if self._hall.node.shared else table

    async def _just_begun(self, game: AnyGame, player: rows.Player) -> Table | None:
        """A second tap also comes back if the first has started a game, until they play in it."""
        for row in await self._tables.of_player(player.id, ["playing"], limit=1):
            if row.public and row.game == game.id:
                table = await self._hall.find(row.code)
                seat = table.position.room.seat_of(player.id)
                if all(move.seat != seat for move in table.position.match.moves):
                    return table
        return None

    async def _merged(self, table: Table, player: rows.Player) -> Table:
        """Two nodes may each open a table at the same moment, and at least one sees the other.

        The later table gives way. The earlier does too, if the later has missed it and stays.
        """
        mine = table.position.row
        rivals = [row for row in await self._open_tables(table.position.game) if row.free_seats]
        rivals = [row for row in rivals if row.code != mine.code]
        if not rivals:
            return table
        if all((mine.created_at, mine.code) < (row.created_at, row.code) for row in rivals):
            await asyncio.sleep(_GIVE_WAY_SECONDS)
            await table.refresh()
        if len(table.position.room.members) == 1 and (other := await self._join(rivals, player)):
            await table.change(partial(plans.leave, player.id))
            return other
        return table

    async def _join(self, candidates: list[rows.Table], player: rows.Player) -> Table | None:
        # A second tap comes back to the same table.
        own = [row for row in candidates if player.id in read_room(row.room).members]
        for row in own + [row for row in candidates if row.free_seats]:
            try:
                table = await self._hall.find(row.code)
                await table.change(partial(_sit_in_public, player))
            except Refusal:
                continue
            return table
        return None

    async def _open_tables(self, game: AnyGame) -> list[rows.Table]:
        return [row for row in await self._lively(game.id) if row.status == "waiting"]

    async def _lively(self, game: str | None) -> list[rows.Table]:
        wall = self._hall.node.time.wall()
        found = await self._tables.public(game, wall - max(LISTED_SECONDS.values()), limit=200)
        return [row for row in found if wall - row.updated_at <= LISTED_SECONDS[row.status]]


def _sit_in_public(player: rows.Player, position: Position) -> Change | None:
    if not position.room.public:
        raise Refusal("The host has just made this table private.")
    return plans.sit(player, None, position)


def _summary(row: rows.Table, player_id: str | None) -> Summary:
    room, turns = read_room(row.room), read_turns(row.clock)
    seat = room.seat_of(player_id)
    return Summary(
        code=row.code,
        game=row.game,
        status=row.status,
        public=row.public,
        seats=seats_of(room),
        seat=seat,
        your_move=seat is not None and bool(turns) and turns[seat].prompted,
        winners=room.winners,
        updated_at=row.updated_at,
    )

"""Programs that stay online: listing them, seating them, and telling them where they are needed.

Their code runs on their owners' machines. To a table, each is a player with a label.
"""

from collections.abc import Sequence
from functools import partial

from casenight.engine.events import Seat
from casenight.runtime.errors import NotFound, Untimely
from casenight.storage import rows
from casenight.storage.programs import Program, program_of, programs_seen, save_program
from casenight.tables.live.node import Node
from casenight.tables.live.table import Table
from casenight.tables.lobby.listing import summary_of
from casenight.tables.model import commands
from casenight.tables.model.snapshot import read_room

ONLINE_SECONDS = 30
"""Since it last asked for its tables, for which a program can be invited."""
BUSY_SECONDS = 600
"""Since its last change, for which a table counts towards a program's most."""
_UNFINISHED_READ = 100


async def report_in(
    node: Node, player: rows.Player, games: Sequence[str], most_tables: int
) -> list[str]:
    """The codes of the tables at which it has something to do, the longest waiting first."""
    ids = tuple(sorted({node.game(typed).id for typed in games} or node.games))
    now = Program(player, ids, most_tables, node.time.wall())
    last = await node.store.read(partial(program_of, player_id=player.id))
    is_same = last and (last.games, last.most_tables) == (ids, most_tables)
    if not (last and is_same and abs(now.seen_at - last.seen_at) < ONLINE_SECONDS / 3):
        await node.store.write(partial(save_program, program=now))
    return [row.code for row in reversed(await _tables(node, player)) if _needs(row, player.id)]


async def online(node: Node, game: str | None) -> list[Program]:
    found = await node.store.read(partial(programs_seen, since=node.time.wall() - ONLINE_SECONDS))
    return [one for one in found if game is None or game in one.games]


async def invite(table: Table, host: str, player_id: str, seat: Seat | None) -> None:
    """It is seated at once, since it has agreed by being online."""
    node, game = table.node, table.snapshot.game
    table.snapshot.room.require_host(host)
    program, wall = (
        await node.store.read(partial(program_of, player_id=player_id)),
        node.time.wall(),
    )
    if program is None or wall - program.seen_at > ONLINE_SECONDS:
        raise NotFound("That program is not online.", "unknown_program")
    if game.id not in program.games:
        raise Untimely(f"That program does not play {game.title}.", "other_game")
    others = [row for row in await _tables(node, program.player) if row.code != table.code]
    if sum(wall - row.updated_at < BUSY_SECONDS for row in others) >= program.most_tables:
        raise Untimely("That program is at as many tables as it takes. Try later.", "program_busy")
    await table.change(partial(commands.seat_program, host, program.player, seat))


async def _tables(node: Node, player: rows.Player) -> list[rows.Table]:
    return await node.store.tables.of_player(player.id, ("waiting", "playing"), _UNFINISHED_READ)


def _needs(row: rows.Table, player_id: str) -> bool:
    """It has a move to make, a rematch to join, or a room to leave that fell to it as host."""
    room = read_room(row.room)
    seated = room.at(room.require_seat(player_id))
    if row.status == "waiting":
        return seated.awaited or room.host == player_id
    return summary_of(row, player_id).your_move or seated.away

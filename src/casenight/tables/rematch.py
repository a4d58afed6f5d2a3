"""The next game of the evening, with the same people."""

from functools import partial

from msgspec.structs import replace

from casenight.engine.game import AnyGame
from casenight.storage.errors import Conflict
from casenight.tables import plans, seating
from casenight.tables.codes import new_code
from casenight.tables.errors import NotFound, Untimely
from casenight.tables.hall import Hall
from casenight.tables.position import Change, Position
from casenight.tables.room import STAND_IN_LEVEL, Room, Sitter
from casenight.tables.table import Table
from casenight.tables.wire import NextTable


async def rematch(hall: Hall, finished: Table, player_id: str, game: AnyGame) -> Table:
    """The first to ask chooses the game and hosts; the others join that table.

    The finished table names the next one before that exists, so all who ask agree on it.
    """
    await finished.change(partial(_name_next, player_id, game, None))
    table = await _next_table(hall, finished.position, player_id)
    if table.position.room.host is None:
        await finished.change(partial(_name_next, player_id, game, table.code))
        table = await _next_table(hall, finished.position, player_id)
    await table.change(partial(plans.come_back, player_id))
    return table


def _name_next(
    player_id: str, game: AnyGame, instead_of: str | None, position: Position
) -> Change | None:
    room = position.room
    room.require_seat(player_id)
    room.require_welcome(player_id)
    if position.row.status != "over":
        raise Untimely("A rematch comes after the game.", "not_over")
    if room.rematch and room.rematch.code != instead_of:
        return None
    return Change(replace(room, rematch=NextTable(new_code(), game.id)))


async def _next_table(hall: Hall, finished: Position, player_id: str) -> Table:
    named = finished.room.rematch
    assert named is not None
    try:
        return await hall.find(named.code)
    except NotFound:
        game = hall.node.game(named.game)
    try:
        return await hall.open(game, _next_room(finished, game, player_id), named.code)
    except Conflict:
        return await hall.find(named.code)


def _next_room(finished: Position, game: AnyGame, host: str) -> Room:
    before = finished.room
    same_game = game is finished.game
    sitters = [
        Sitter(
            name=one.name, player=one.player, bot=one.bot, awaited=one.player not in (None, host)
        )
        for _, one in before.sitters()
        if not one.left and one.player not in before.banned
    ]
    count = len(before.seats) if same_game else max(len(before.members), game.usual_seats)
    count = min(max(count, game.seats[0]), game.seats[-1])
    # Where there are too few seats, the host comes first, then the other people, then the bots.
    claims = sorted(sitters, key=lambda one: (one.player != host, one.player is None))[:count]
    seats: list[Sitter | None] = [one for one in sitters if one in claims]
    seats += [None] * (count - len(seats))
    if same_game and game.roles:
        seats = [*seats[1:], seats[0]]
    kept = before.options.keys() - {"tutorial"} if same_game else {"public", "bot_pace"}
    if before.options["timer"] is None:
        kept.add("timer")
    room = Room(
        seats=tuple(seats),
        options={name: before.options[name] for name in kept},
        host=host,
        starts_itself=True,
        banned=before.banned,
        earlier=finished.face.score,
    )
    return seating.filled(room, game, STAND_IN_LEVEL)

"""Opening and joining the next game of the evening."""

from functools import partial

from msgspec.structs import replace

from casenight.engine.game import AnyGame
from casenight.runtime.errors import NotFound, Untimely
from casenight.storage.errors import Conflict
from casenight.storage.rows import Player
from casenight.tables.live.registry import Registry
from casenight.tables.live.table import Table
from casenight.tables.lobby.next_room import next_room
from casenight.tables.model import absence, commands, seating
from casenight.tables.model.change import Change
from casenight.tables.model.codes import new_code
from casenight.tables.model.evening import NextTable
from casenight.tables.model.labels import with_labels
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.social.chat import copy_chat


async def rematch(registry: Registry, finished: Table, player: Player, game: AnyGame) -> Table:
    """The first to ask chooses the game; the others join that table. So may a spectator.

    The finished table reserves a code, so that all who ask agree, and tells it once it works.
    """
    await finished.change(partial(_reserve, player.id, game, None))
    table = await _reserved_table(registry, finished.snapshot, player)
    if table.snapshot.room.host is None:
        await finished.change(partial(_reserve, player.id, game, table.code))
        table = await _reserved_table(registry, finished.snapshot, player)
    await finished.change(partial(_announce, table.code))
    await table.change(partial(_arrive, player))
    if player.id in table.snapshot.room.members:
        table.attendance.note_request(player.id)
    return table


async def leave(registry: Registry, table: Table, player_id: str) -> None:
    """Leaving a finished game also gives up the seat that its rematch is keeping."""
    await table.change(partial(commands.leave, player_id))
    if later := await registry.rematch_of(table):
        is_there = player_id in later.attendance.present()
        await later.change(partial(_give_up_seat, player_id, is_there))


async def remove(registry: Registry, table: Table, host: str, player_id: str) -> None:
    """Someone who is removed after the game is also barred from a rematch that has not begun."""
    await table.change(partial(commands.remove, host, player_id))
    if later := await registry.rematch_of(table):
        await later.change(partial(_bar, player_id))


def _give_up_seat(player_id: str, is_there: bool, snapshot: Snapshot) -> Change | None:
    """If the host has started without them, a bot stands in, so that nobody waits."""
    if snapshot.row.status == "waiting":
        return commands.leave(player_id, snapshot)
    seat = snapshot.room.seat_of(player_id)
    if seat is None or is_there or snapshot.row.status == "over":
        return None
    return Change(absence.stood_in(absence.gone_offline(snapshot.room, [seat]), seat))


def _bar(player_id: str, snapshot: Snapshot) -> Change | None:
    if snapshot.row.status != "waiting" or player_id in snapshot.room.banned:
        return None
    left = commands.leave(player_id, snapshot)
    return Change(absence.banned(left.room if left else snapshot.room, player_id))


def _reserve(
    player_id: str, game: AnyGame, instead_of: str | None, snapshot: Snapshot
) -> Change | None:
    room = snapshot.room
    room.require_no_league()
    room.require_welcome(player_id)
    if snapshot.row.status != "over":
        raise Untimely("A rematch comes after the game.", "not_over")
    if (seat := room.seat_of(player_id)) is not None:
        room = room.marking(seat, declined=False)
    if room.reserved is None or room.reserved.code == instead_of:
        if all(one.player != player_id for one in room.benched):
            room.require_seat(player_id)
        room = replace(room, reserved=NextTable(new_code(), game.id))
    return None if room == snapshot.room else Change(room)


async def _reserved_table(registry: Registry, finished: Snapshot, player: Player) -> Table:
    reserved = finished.room.reserved
    assert reserved is not None
    try:
        return await registry.find(reserved.code)
    except NotFound:
        game = registry.node.game(reserved.game)
    try:
        table = await registry.open(game, next_room(finished, game, player), reserved.code)
    except Conflict:
        return await registry.find(reserved.code)
    await copy_chat(finished.row.code, table)
    return table


def _announce(code: str, snapshot: Snapshot) -> Change | None:
    room = snapshot.room
    if room.reserved is None or room.reserved.code != code or room.rematch == room.reserved:
        return None
    return Change(replace(room, rematch=room.reserved))


def _arrive(player: Player, snapshot: Snapshot) -> Change | None:
    """Under today's name, in the seat that was kept, or else in any that can be found."""
    room, status = snapshot.room, snapshot.row.status
    if (seat := room.seat_of(player.id)) is None:
        benched = any(one.player == player.id for one in room.benched)
        if status == "waiting" and (room.free_seats or not (benched or room.public)):
            room = seating.with_place_for(room, snapshot.game, player)
        elif status == "waiting":
            line = [replace(s, awaited=False) if s.player == player.id else s for s in room.benched]
            room = replace(room, benched=tuple(line))
        elif status == "playing" and not room.public:
            room = with_labels(seating.with_benched(room, player))
    elif status == "waiting":
        room = absence.returned(seating.renamed(room, seat, player.name), seat)
    elif status == "playing":
        room = absence.returned(room, seat)
    return None if room == snapshot.room else Change(room)

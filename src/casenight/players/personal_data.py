"""Giving a player all that is kept about them, and erasing it."""

from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from casenight.players.my_games import MyGame, games_page
from casenight.players.profile import Profile, profile_of
from casenight.runtime.errors import NotFound
from casenight.storage.deals import DealPlay, plays_of_player
from casenight.storage.leagues import OwnLeague, leagues_of
from casenight.storage.personal_data import chat_of, delete_player, joined_at
from casenight.storage.programs import program_of
from casenight.storage.pushes import subscriptions_of
from casenight.storage.puzzle_attempts import (
    PuzzleAttempt,
    PuzzleRating,
    attempts_of,
    puzzle_ratings_of,
)
from casenight.storage.rows import Device, Player
from casenight.tables.live.node import Node
from casenight.tables.live.registry import Registry
from casenight.tables.model.forgetting import forget
from casenight.tables.views.wire import ChatLine

_PAGE = 200


class SaidLine(msgspec.Struct):
    table: str
    label: str
    text: str


class Export(msgspec.Struct):
    """`notes` are by table. A finished game's moves are in its record, under its code."""

    id: str
    name: str
    joined_at: float
    has_recovery_key: bool
    devices: list[Device]
    push_endpoints: list[str]
    program_seen_at: float | None
    profile: Profile
    games: list[MyGame]
    leagues: list[OwnLeague]
    deals: list[DealPlay]
    notes: dict[str, dict[str, Any]]
    chat: list[SaidLine]
    puzzles: list[PuzzleAttempt]
    puzzle_ratings: dict[str, PuzzleRating]


async def export(node: Node, player: Player) -> Export:
    store = node.store
    page = await games_page(store, player.id, limit=_PAGE)
    games = page.games
    while page.next:
        page = await games_page(store, player.id, before=page.next, limit=_PAGE)
        games += page.games
    notes = {}
    for one in games:
        if one.seat is not None and (stored := await store.notes.get(one.table.code, one.seat)):
            notes[one.table.code] = msgspec.json.decode(stored)
    said = await store.read(partial(chat_of, player_id=player.id))
    lines = [(code, msgspec.json.decode(body, type=ChatLine)) for code, body in said]
    subscribed = await store.read(partial(subscriptions_of, player_id=player.id))
    program = await store.read(partial(program_of, player_id=player.id))
    return Export(
        id=player.id,
        name=player.name,
        joined_at=await store.read(partial(joined_at, player_id=player.id)),
        has_recovery_key=await store.players.has_recovery(player.id),
        devices=await store.players.devices(player.id),
        program_seen_at=program.seen_at if program else None,
        push_endpoints=[one.endpoint for one in subscribed],
        profile=(await store.read(partial(profile_of, node.games, player, player.id)))[0],
        games=games,
        leagues=await store.read(partial(leagues_of, player_id=player.id)),
        deals=await store.read(partial(plays_of_player, player_id=player.id)),
        notes=notes,
        chat=[SaidLine(code, line.label, line.text) for code, line in lines],
        puzzles=await store.read(partial(attempts_of, player_id=player.id)),
        puzzle_ratings=await store.read(partial(puzzle_ratings_of, player_id=player.id)),
    )


async def erase(registry: Registry, player_id: str) -> None:
    """The player's own rows go last, so an erasure that is cut short can be asked for again."""
    store, seats = registry.node.store, []
    to_visit, visited = await store.tables.naming(player_id), set()
    while to_visit:
        if (code := to_visit.pop()) in visited:
            continue
        visited.add(code)
        with suppress(NotFound):
            table = await registry.find(code)
            await table.change(partial(forget, player_id))
            room = table.snapshot.room
            if (seat := room.seat_held_by(player_id)) is not None:
                seats.append((code, seat))
            # Under revision 0001, a later game named people in its score without listing them.
            if room.rematch:
                to_visit.append(room.rematch.code)
    now = registry.node.time.wall()
    await store.write(partial(delete_player, player_id=player_id, seats=seats, now=now))
    await store.scrub()

"""Beat my deal: a finished game dealt again from its seed, and a board of how each player did.

A deal has a code of its own, and nothing that is sent about it names another player's table: that
table's replay would give the answer away.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Final, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from casenight.engine.errors import Malformed
from casenight.engine.events import Seat
from casenight.engine.seat_state import Level
from casenight.runtime.errors import NotFound
from casenight.storage import deals as stored
from casenight.storage.deals import DealPlay, Finish, PlayersPlay, StoredDeal
from casenight.storage.rows import Player
from casenight.tables.live.registry import Registry
from casenight.tables.live.table import Table
from casenight.tables.model import repeating, seating
from casenight.tables.model.codes import DEAL_LENGTH, new_code, tidied
from casenight.tables.model.evening import Repeat
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.views.wire import JsonObject

BOARD_LENGTH: Final = 50
_ORDER: Final = ("solved", "coached", "unsolved", None)


class DealEntry(Struct, frozen=True):
    """`turns` and `place` are for those who solved it. `original` is the game that was repeated."""

    name: str
    result: Literal["solved", "coached", "unsolved", "unfinished"]
    turns: int | None
    place: int | None
    original: bool
    you: bool


class Deal(Struct, frozen=True, kw_only=True):
    """`table` is that of your first go. With `met`, a game of yours would not join the board."""

    code: str
    link: str
    game: str
    seat: Seat
    bots: list[Level]
    against_people: bool
    options: JsonObject
    players: int
    board: list[DealEntry]
    table: str | None
    met: bool


class Source(NamedTuple):
    """The game that was first dealt, and the seat that a code stands for, if it stands for one."""

    finished: Snapshot
    seat: Seat | None = None


async def find_deal(registry: Registry, typed: str) -> StoredDeal:
    code = tidied(typed)
    if code.isascii() and len(code) == DEAL_LENGTH:
        deal = await registry.node.store.read(partial(stored.deal_by_code, code=code))
        if deal:
            return deal
    raise NotFound("There is no deal with that code. It may have expired.", "unknown_deal")


async def find_source(registry: Registry, typed: str) -> Source:
    """By the code of a deal, of a finished game, or of a finished repeat."""
    if len(tidied(typed)) != DEAL_LENGTH:
        snapshot = (await registry.find(typed)).snapshot
        repeating.require_repeatable(snapshot)
        if not (snapshot.room.repeat and snapshot.room.repeat.deal):
            return Source(snapshot)
        typed = snapshot.room.repeat.deal
    deal = await find_deal(registry, typed)
    finished = (await registry.find(deal.source)).snapshot
    repeating.require_repeatable(finished)
    return Source(finished, deal.seat)


async def offer(registry: Registry, source: Source, player: Player) -> StoredDeal:
    seat = _seat(source, player, None)
    if not repeating.has_board(source.finished, seat):
        raise NotFound(f"{source.finished.game.title} has no deal to beat.", "not_offered")
    return await _deal_of(registry, source.finished, seat)


async def repeat(
    registry: Registry,
    source: Source,
    player: Player,
    seat: Seat | None,
    level: Level | None,
    options: Mapping[str, object],
) -> Table:
    """Opens and starts the game. Against bots of another `level`, it does not join the board."""
    finished, seat = source.finished, _seat(source, player, seat)
    same_bots = repeating.rivals(finished, seat)
    bots = dict.fromkeys(same_bots, level) if level else same_bots
    room = repeating.repeat_room(finished, player, seat, bots, options)
    if not repeating.has_board(finished, seat):
        return await registry.open(finished.game, room, seed=finished.row.seed)
    deal = await _deal_of(registry, finished, seat)
    room = replace(room, repeat=Repeat(deal.code))
    table = await registry.open(finished.game, room, seed=finished.row.seed)
    if bots == same_bots:
        now = registry.node.time.wall()
        await registry.node.store.write(
            partial(stored.add_first_go, deal=deal, player_id=player.id, code=table.code, now=now)
        )
    return table


def require_same_table(source: Source, game: str, seats: int | None) -> None:
    title, count = source.finished.game.title, len(source.finished.room.seats)
    if game != source.finished.game.id:
        raise Malformed(f"That deal is one of {title}.", "bad_deal")
    if seats not in (None, count):
        raise Malformed(f"That deal is for {count} players, not {seats}.", "bad_seats")


async def describe(registry: Registry, deal: StoredDeal, link: str, viewer: str | None) -> Deal:
    store, finished = registry.node.store, (await registry.find(deal.source)).snapshot
    plays = await store.read(partial(stored.plays_of_deal, deal=deal.code))
    plays = [await _with_finish(registry, one, deal.seat) for one in plays]
    board = _board(plays, deal, viewer)
    others = (one for seat, one in finished.room.taken() if seat != deal.seat)
    return Deal(
        code=deal.code,
        link=link,
        game=finished.game.id,
        seat=deal.seat,
        bots=list(repeating.rivals(finished, deal.seat).values()),
        against_people=any(one.player or one.left for one in others),
        options=repeating.rules_of(finished),
        players=len(plays),
        board=[one for at, one in enumerate(board) if at < BOARD_LENGTH or one.you or one.original],
        table=next((one.play.table for one in plays if one.player_id == viewer), None),
        met=viewer is not None
        and await store.read(partial(stored.has_met, deal=deal, player_id=viewer)),
    )


def _seat(source: Source, player: Player, wanted: Seat | None) -> Seat:
    if wanted is not None:
        seating.occupant(source.finished.room, wanted)
        return wanted
    return repeating.usual_seat(source.finished, player.id) if source.seat is None else source.seat


async def _deal_of(registry: Registry, finished: Snapshot, seat: Seat) -> StoredDeal:
    deal, seated = (
        StoredDeal(new_code(DEAL_LENGTH), finished.row.code, seat),
        finished.room.at(seat),
    )
    who, now = seated.player or seated.leaver, registry.node.time.wall()
    return await registry.node.store.write(
        partial(stored.add_deal, deal=deal, player_id=who, now=now)
    )


async def _with_finish(registry: Registry, one: PlayersPlay, seat: Seat) -> PlayersPlay:
    """A finished game is read once, for the first board that is asked for after it."""
    if one.play.finish or not one.over:
        return one
    play = replace(one.play, finish="unsolved")
    with suppress(NotFound):  # A game that was abandoned is cleared away in the end.
        play = _finish_of(one.play, (await registry.find(one.play.table)).snapshot, seat)
    await registry.node.store.write(partial(stored.save_finish, play=play))
    return replace(one, play=play)


def _finish_of(play: DealPlay, finished: Snapshot, seat: Seat) -> DealPlay:
    """What a bot did with the seat counts for nobody."""
    room, repeats = finished.room, finished.game.repeats
    if repeats is None or seat not in room.winners or room.at(seat).played_by:
        return replace(play, finish="unsolved")
    finish: Finish = "coached" if room.at(seat).coached or room.options["tutorial"] else "solved"
    return replace(play, finish=finish, turns=repeats.turns(finished.match.events, seat))


def _board(plays: list[PlayersPlay], deal: StoredDeal, viewer: str | None) -> list[DealEntry]:
    """Fewest turns first, and those who had the coach after the rest. Equals share a place."""

    def rank(one: PlayersPlay) -> tuple[int, int]:
        return _ORDER.index(one.play.finish), one.play.turns or 0

    plays = sorted(plays, key=lambda one: (rank(one), one.play.table != deal.source))
    places: dict[tuple[int, int], int] = {}
    return [
        DealEntry(
            name=one.name,
            result=one.play.finish or "unfinished",
            turns=one.play.turns,
            place=None if one.play.turns is None else places.setdefault(rank(one), place),
            original=one.play.table == deal.source,
            you=one.player_id == viewer,
        )
        for place, one in enumerate(plays, 1)
    ]

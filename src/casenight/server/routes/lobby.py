"""Choosing a game, and finding or opening a table."""

from functools import partial
from typing import Annotated, Any, get_args

import msgspec
from msgspec.structs import replace

from casenight.engine.game import AnyGame
from casenight.engine.options import Options
from casenight.engine.seat_state import Level
from casenight.server.http.bodies import parse, shaped
from casenight.server.http.call import Call
from casenight.server.http.deals import find_source
from casenight.server.http.routing import Routes
from casenight.server.http.tables import allow_another_table, new_table
from casenight.server.shapes import (
    Catalogue,
    GameInfo,
    HouseRule,
    Listing,
    NewTable,
    QuickPlay,
    Switch,
    Word,
)
from casenight.tables.lobby import deals, listing
from casenight.tables.model import seating
from casenight.tables.social.chat import PHRASES
from casenight.tables.views.wire import State

routes = Routes("Lobby", anyone=False)


class OfGame(msgspec.Struct):
    game: Word = ""


class _OfDeal(msgspec.Struct):
    deal_of: Word


@routes.get("/api/games", anyone=True)
async def games(call: Call) -> Catalogue:
    """The games on this server, with their seats, timers, bots and options."""
    infos = [_info(game) for game in call.services.node.games.values()]
    return Catalogue(
        infos, list(PHRASES), call.services.client.build, bool(call.services.settings.password)
    )


@routes.get("/api/tables", anyone=True)
async def public_tables(call: Call, query: OfGame) -> Listing:
    """Public tables that are open or running, the fullest open ones first."""
    game = call.services.node.game(query.game).id if query.game else None
    return Listing(await listing.public_tables(call.services.node, game, call.visitor_id))


@routes.post("/api/tables")
async def create_table(call: Call, body: Annotated[bytes, NewTable]) -> State:
    """Open a table, and sit at it as its host."""
    fields = parse(body)
    # The released schema requires `game`, so a deal fills it in before the shape is checked.
    if isinstance(fields, dict) and fields.get("game") is None and fields.get("deal_of"):
        source = await find_source(call, shaped(fields, _OfDeal).deal_of)
        fields["game"] = source.finished.game.id
    return await _create(call, shaped(fields, NewTable))


async def _create(call: Call, body: NewTable) -> State:
    game = call.services.node.game(body.game)
    if body.deal_of is not None:
        source = await find_source(call, body.deal_of)
        deals.require_same_table(source, game.id, body.seats)
        return await _repeat(call, body, source)
    seats = game.usual_seats if body.seats is None else body.seats
    room = seating.new_room(game, call.player, seats, body.seat or 0, body.options or {})
    if body.bots:
        room = replace(seating.filled(room, game, body.bots), starts_itself=True)
    await allow_another_table(call)
    return await new_table(call, partial(call.services.registry.open, game, room))


@routes.post("/api/quick-play")
async def quick_play(call: Call, body: QuickPlay) -> State:
    """Sit at the fullest open public table of a game, or open one that starts when it is full."""
    game = call.services.node.game(body.game)
    await allow_another_table(call)
    return await new_table(
        call, partial(call.services.quick_play.seat, game, call.player, follows=body.follow)
    )


async def _repeat(call: Call, body: NewTable, source: deals.Source) -> State:
    await allow_another_table(call)
    terms = call.player, body.seat, body.bots, body.options or {}
    return await new_table(call, partial(deals.repeat, call.services.registry, source, *terms))


def _info(game: AnyGame) -> GameInfo:
    return GameInfo(
        id=game.id,
        title=game.title,
        seats=list(game.seats),
        usual_seats=game.usual_seats,
        roles=list(game.roles),
        timers=list(game.timers),
        default_timer=game.options().timer,
        public_timer=game.public_timer,
        levels=[level for level in get_args(Level) if level in game.bots],
        switches=_switches(game),
        house_rules=list(game.house_rules),
        rule_choices=[_house_rule(game, name) for name in game.house_rules],
        coach=game.coach is not None,
        assist=game.assist is not None,
        review=game.review is not None,
        deals=game.repeats is not None,
    )


def _option_schemas(game: AnyGame) -> dict[str, dict[str, Any]]:
    return dict(msgspec.json.schema(game.options)["$defs"][game.options.__name__]["properties"])


def _house_rule(game: AnyGame, name: str) -> HouseRule:
    field = _option_schemas(game)[name]
    value, labels = not field["default"], field.get("x-off", field)
    return HouseRule(
        name,
        value,
        labels.get("title", name),
        labels.get("description", ""),
        seats=list(game.seats_with(game.read_options({name: value}))),
        private=name in game.private_rules,
        needs=field.get("x-needs"),
    )


def _switches(game: AnyGame) -> list[Switch]:
    return [
        Switch(name, field.get("title", name), field.get("description", ""), field["default"])
        for name, field in _option_schemas(game).items()
        if field.get("type") == "boolean" and name not in Options.__struct_fields__
    ]

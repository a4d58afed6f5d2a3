"""Founding a league, and changing the terms on which it runs."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection

from casenight.engine.errors import Malformed
from casenight.engine.game import AnyGame
from casenight.engine.options import Options
from casenight.leagues import access, people
from casenight.leagues.outcomes import outcomes_of
from casenight.leagues.wire import LeagueEdit, NewLeague
from casenight.runtime.errors import NotFound, Untimely
from casenight.storage.leagues import (
    LeagueRow,
    StoredLeague,
    add_league,
    change_league,
    delete_league,
)
from casenight.tables.live.node import Node
from casenight.tables.model.codes import new_code
from casenight.tables.social.names import read_text

NAME_LENGTH = 60


def chosen_options(row: LeagueRow) -> dict[str, Any]:
    return msgspec.json.decode(row.options, type=dict[str, Any])


def options_of(game: AnyGame, row: LeagueRow) -> Options:
    return game.read_options(chosen_options(row))


async def found(node: Node, organiser_id: str, asked: NewLeague) -> str:
    """Gives the new league's code."""
    game = node.game(asked.game)
    size = game.usual_seats if asked.table_size is None else asked.table_size
    row = LeagueRow(
        code=new_code(),
        name=read_name(asked.name),
        game=game.id,
        options=_checked(game, asked.options or {}, size),
        table_size=size,
        organiser_id=organiser_id,
        updated_at=node.time.wall(),
    )
    await node.store.write(lambda connection: add_league(connection, row))
    return row.code


async def edit(node: Node, code: str, caller_id: str, asked: LeagueEdit) -> None:
    """New options and a new table size hold from the next round."""
    now = node.time.wall()

    def apply(connection: Connection, league: StoredLeague) -> None:
        people.require_organiser(league, caller_id)
        row = league.row
        fields = {name: value for name, value in asdict(asked).items() if value is not None}
        options = chosen_options(row) | fields.get("options", {})
        size = fields.get("table_size", row.table_size)
        fields["options"] = _checked(node.games[row.game], options, size)
        fields["name"] = read_name(fields.get("name", row.name))
        if (successor := fields.pop("organiser", None)) is not None:
            if all(one.id != successor for one in people.taking_part(league)):
                raise NotFound("A league can be handed only to one of its entrants.", "not_entered")
            fields["organiser_id"] = successor
        if asked.finished and any(one.status == "playing" for one in outcomes_of(league)):
            raise Untimely("Some tables are still playing. Wait, or end them.", "round_running")
        change_league(connection, code, now, **fields)

    await access.change(node, code, apply)


async def delete(node: Node, code: str, caller_id: str) -> None:
    def apply(connection: Connection, league: StoredLeague) -> None:
        people.require_organiser(league, caller_id)
        if league.row.rounds:
            raise Untimely("A league that has begun keeps its results. Finish it.", "league_begun")
        delete_league(connection, code)

    await access.change(node, code, apply)


def read_name(typed: str) -> str:
    return read_text(typed, "A league's name", NAME_LENGTH)


def _checked(game: AnyGame, given: Mapping[str, object], table_size: int) -> bytes:
    """The options, as they are stored."""
    options = game.read_options(given)
    if options.public or options.tutorial:
        raise Malformed("A league's tables cannot be public, or tutorials.", "bad_options")
    game.check_seats(table_size, options)
    return msgspec.json.encode(given)

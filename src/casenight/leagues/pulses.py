"""The cheap answers that waiting phones ask for every few seconds."""

from collections.abc import Mapping

from sqlalchemy import Connection

from casenight.engine.game import AnyGame
from casenight.leagues import wire
from casenight.leagues.terms import options_of
from casenight.leagues.views import revision_of
from casenight.storage.leagues import LeagueRow, count_results, running_table, unfinished_leagues_of
from casenight.tables.model.snapshot import read_room


def pulse_for(row: LeagueRow, player_id: str | None, connection: Connection) -> wire.LeaguePulse:
    revision = revision_of(row, count_results(connection, row))
    return wire.LeaguePulse(revision, _own_table(connection, row, player_id) if player_id else None)


def own_pulse(
    games: Mapping[str, AnyGame], player_id: str, connection: Connection
) -> wire.OwnPulse:
    """Over all of a player's leagues. Live tables come first."""
    waiting, in_live_league = [], False
    for row, status in unfinished_leagues_of(connection, player_id):
        if row.game not in games:
            continue
        slow = options_of(games[row.game], row).days is not None
        in_live_league |= status == "in" and not slow
        if (table := _own_table(connection, row, player_id)) and table.expected:
            waiting.append(wire.WaitingTable(table.code, table.place, row.name, slow))
    return wire.OwnPulse(sorted(waiting, key=lambda one: one.slow), in_live_league)


def _own_table(
    connection: Connection, row: LeagueRow, player_id: str
) -> wire.OwnLeagueTable | None:
    if (found := running_table(connection, row, player_id)) is None:
        return None
    code, room = found[0], read_room(found[1])
    assert room.league is not None
    return wire.OwnLeagueTable(code, room.league, room.at(room.require_seat(player_id)).expected)

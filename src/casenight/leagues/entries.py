"""Entering a league, sitting out, dropping out and being removed."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from casenight.leagues import access, people
from casenight.runtime.errors import Forbidden, NotFound, Untimely
from casenight.storage.leagues import EntrantStatus, StoredLeague, change_league, set_entrant
from casenight.storage.ratings import lock_players
from casenight.tables.live.node import Node
from casenight.tables.live.registry import Registry
from casenight.tables.model import commands

MOST_ENTRANTS = 500
"""Those who have dropped out or been removed count too."""


async def enter(node: Node, code: str, player_id: str) -> None:
    """Also brings back someone who sits out or has dropped out."""
    now = node.time.wall()

    def apply(connection: Connection, league: StoredLeague) -> None:
        entrant = people.entrant_of(league, player_id)
        if entrant and entrant.status == "in":
            return
        if entrant and entrant.status == "removed":
            raise _removed()
        access.require_unfinished(league)
        if entrant is None:
            _require_room(league, player_id)
        if not lock_players(connection, [player_id]):
            raise NotFound("There is no player with that id.", "no_such_player")
        set_entrant(connection, code, player_id, "in")
        change_league(connection, code, now)

    await access.change(node, code, apply)


async def set_status(
    registry: Registry, code: str, caller_id: str, player_id: str, status: EntrantStatus
) -> None:
    """It holds from the next round. But someone who is removed also loses their seat in this."""
    now = registry.node.time.wall()

    def apply(connection: Connection, league: StoredLeague) -> list[str]:
        if player_id != caller_id or status == "removed":
            people.require_organiser(league, caller_id)
        if (entrant := people.entrant_of(league, player_id)) is None:
            raise NotFound("That player has not entered this league.", "not_entered")
        if player_id == caller_id:
            if status == "removed":
                raise Untimely("An organiser cannot remove themselves. Drop out.", "is_organiser")
            if entrant.status == "removed":
                raise _removed()
        elif entrant.status == "dropped" and status in ("in", "sitting_out"):
            raise Untimely("They have dropped out. Only they can enter again.", "dropped_out")
        set_entrant(connection, code, player_id, status)
        change_league(connection, code, now)
        return [one.code for one in league.fixtures if player_id in one.seats]

    seated_at = await access.change(registry.node, code, apply)
    for table_code in seated_at if status == "removed" else ():
        with suppress(NotFound):
            table = await registry.find(table_code)
            await table.change(partial(commands.expel, player_id))


def _require_room(league: StoredLeague, player_id: str) -> None:
    if league.row.locked and not people.is_organiser(league, player_id):
        raise Forbidden("The organiser has closed this league to newcomers.", "locked")
    if len(league.entrants) >= MOST_ENTRANTS:
        raise Untimely(f"A league has at most {MOST_ENTRANTS} entrants.", "league_full")


def _removed() -> Forbidden:
    return Forbidden("The organiser has removed you from this league.", "removed")

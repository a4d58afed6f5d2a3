"""The organiser's say over a table: ending one that is stuck, and correcting a result."""

from msgspec.structs import replace
from sqlalchemy import Connection

from casenight.engine.errors import Malformed
from casenight.leagues import access, people
from casenight.leagues.outcomes import as_played
from casenight.runtime.errors import NotFound, Untimely
from casenight.storage.leagues import Fixture, Ruling, StoredLeague, change_league, replace_fixture
from casenight.tables.live.node import Node
from casenight.tables.live.registry import Registry
from casenight.tables.model import commands
from casenight.tables.model.codes import read_code


async def end_table(registry: Registry, code: str, caller_id: str, typed: str) -> None:
    """It is a draw between those who came. A repeat changes nothing.

    The league notes that first, and the note holds only once the table is closed. So a game that
    finishes in between keeps its result, and an attempt that is cut short can be made again.
    """
    node, table_code = registry.node, read_code(typed)
    now = node.time.wall()

    def note(connection: Connection, league: StoredLeague) -> bool:
        people.require_organiser(league, caller_id)
        fixture = _fixture(league, table_code)
        outcome = as_played(league, fixture)
        if outcome.status == "finished":
            raise Untimely("That game is already over.", "game_over")
        if outcome.room is None:
            return False
        seats = outcome.room.taken()
        there = [seat for seat, one in seats if not (one.left or one.expected or one.no_show)]
        replace_fixture(connection, code, replace(fixture, ended_with=tuple(there)))
        return True

    if await access.change(node, code, note, from_round=1):
        await (await registry.find(table_code)).change(commands.close)
        await node.store.write(lambda connection: change_league(connection, code, now))


async def rule(node: Node, code: str, caller_id: str, typed: str, ruling: Ruling | None) -> None:
    """`None` brings back the result as it was played."""
    table_code, now = read_code(typed), node.time.wall()

    def apply(connection: Connection, league: StoredLeague) -> None:
        people.require_organiser(league, caller_id)
        access.require_unfinished(league)
        fixture = _fixture(league, table_code)
        if as_played(league, fixture).status == "playing":
            raise Untimely("That game is still running. End it first.", "not_over")
        replace_fixture(
            connection, code, replace(fixture, ruling=ruling and _checked(ruling, fixture))
        )
        change_league(connection, code, now)

    await access.change(node, code, apply, from_round=1)


def _checked(ruling: Ruling, fixture: Fixture) -> Ruling:
    seats = range(len(fixture.seats))
    if any(seat not in seats for seat in ruling.winners):
        raise Malformed(f"This table has seats 0 to {seats[-1]}.", "bad_seat")
    if ruling.winners and not ruling.counts:
        raise Malformed("A game that does not count has no winners.", "bad_result")
    return replace(ruling, winners=tuple(sorted(set(ruling.winners))))


def _fixture(league: StoredLeague, table_code: str) -> Fixture:
    for fixture in league.fixtures:
        if fixture.code == table_code:
            return fixture
    raise NotFound("This league has no such table.", "unknown_table")

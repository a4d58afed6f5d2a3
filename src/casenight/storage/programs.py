"""Programs that are online and take invitations."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from casenight.storage.rows import Player
from casenight.storage.schema import players, programs

_MOST_LISTED = 200


class Program(NamedTuple):
    player: Player
    games: tuple[str, ...]
    most_tables: int
    seen_at: float


def save_program(connection: Connection, program: Program) -> None:
    delete_program(connection, program.player.id)
    row = {"games": " ".join(program.games), "most_tables": program.most_tables}
    row |= {"player_id": program.player.id, "seen_at": program.seen_at}
    connection.execute(programs.insert(), row)


def delete_program(connection: Connection, player_id: str) -> None:
    connection.execute(programs.delete().where(programs.c.player_id == player_id))


def program_of(connection: Connection, player_id: str) -> Program | None:
    if not player_id.isprintable():
        return None
    return next(_programs(connection, programs.c.player_id == player_id), None)


def programs_seen(connection: Connection, since: float) -> list[Program]:
    """The oldest players first, so that newcomers cannot crowd a club's own bots off the list."""
    return list(_programs(connection, programs.c.seen_at >= since))


def _programs(connection: Connection, condition: ColumnElement[bool]) -> Iterator[Program]:
    query = (
        select(programs, players.c.name)
        .join(players)
        .where(condition, ~players.c.banned)
        .order_by(players.c.created_at)
        .limit(_MOST_LISTED)
    )
    for row in connection.execute(query).all():
        player = Player(row.player_id, row.name)
        yield Program(player, tuple(row.games.split()), row.most_tables, row.seen_at)

"""Leagues, their entrants and their tables. Results are read from the tables' own rows."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, func, select

from casenight.storage.rows import Participant, Player
from casenight.storage.schema import (
    entrants,
    league_tables,
    leagues,
    members,
    participants,
    players,
    results,
    tables,
)

EntrantStatus = Literal["in", "sitting_out", "dropped", "removed"]

_league, _entrant, _table = leagues.c, entrants.c, league_tables.c


class LeagueRow(msgspec.Struct, frozen=True, kw_only=True):
    code: str
    name: str
    game: str
    options: bytes
    table_size: int
    organiser_id: str | None
    """`None` once the organiser has been erased."""
    locked: bool = False
    finished: bool = False
    rounds: int = 0
    version: int = 0
    """Rises with each change to the league, its entrants or its rulings."""
    updated_at: float = 0.0


class Entrant(msgspec.Struct, frozen=True):
    player: Player
    status: EntrantStatus


class Ruling(msgspec.Struct, frozen=True):
    """The organiser's word on a result. With no `winners` it is a draw, if it `counts` at all."""

    winners: tuple[int, ...]
    counts: bool


class Fixture(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One table of a round. Stored for good: a field may be added with a default, never renamed."""

    code: str
    round: int
    number: int
    started_at: float
    seats: tuple[str | None, ...]
    """Players' ids, and `None` for a bot."""
    first: int | None = None
    """The seat that goes first."""
    role_points: tuple[int, ...] = ()
    """What a win is worth in each seat, in a game with roles."""
    ended_with: tuple[int, ...] | None = None
    """The seats whose players were there when the organiser ended the game."""
    ruling: Ruling | None = None


class Unfinished(NamedTuple):
    """From the row of a table that has no result."""

    room: bytes
    clock: bytes
    updated_at: float


class StoredLeague(NamedTuple):
    row: LeagueRow
    organiser: Player | None
    entrants: list[Entrant]
    """In the order in which they entered."""
    fixtures: list[Fixture]
    results: dict[str, list[Participant]]
    unfinished: dict[str, Unfinished]


class OwnLeague(msgspec.Struct, frozen=True):
    """A league in a player's list. `status` is null for an organiser who has not entered."""

    code: str
    name: str
    game: str
    rounds: int
    finished: bool
    organiser: bool
    status: EntrantStatus | None
    updated_at: float


class ListedLeague(msgspec.Struct, frozen=True):
    """For the operator. `organiser` is a player's id, or null once they have been erased."""

    code: str
    name: str
    game: str
    organiser: str | None
    entrants: int
    rounds: int
    finished: bool
    updated_at: float


_read_fixture = msgspec.json.Decoder(Fixture).decode
_encode = msgspec.json.encode

# Every waiting phone asks these every two seconds, so they are built once.
_ONE = select(leagues).where(_league.code == bindparam("code"))
_OF_ROUND = (_table.league == bindparam("code")) & (_table.round == bindparam("round"))
_UNFINISHED = (
    select(leagues, _entrant.status)
    .join(entrants)
    .where(_entrant.player_id == bindparam("player"), ~_league.finished)
    .order_by(_league.updated_at.desc())
)
_RESULTS = (
    select(func.count())
    .select_from(league_tables)
    .join(results, _table.code == results.c.code)
    .where(_OF_ROUND)
)
_RUNNING = (
    select(tables.c.code, tables.c.room)
    .join(league_tables, _table.code == tables.c.code)
    .join(members, members.c.code == _table.code)
    .where(_OF_ROUND, members.c.player_id == bindparam("player"), members.c.role == "seated")
    # The concatenation keeps SQLite from starting at the status index, with every running game.
    .where(tables.c.status.concat("") == "playing")
)


def league_row(connection: Connection, code: str, *, lock: bool = False) -> LeagueRow | None:
    """With `lock`, no other transaction changes the league until this one ends."""
    query = _ONE.with_for_update() if lock else _ONE
    row = connection.execute(query, {"code": code}).mappings().first()
    return LeagueRow(**row) if row else None


def load_league(connection: Connection, row: LeagueRow, *, from_round: int = 1) -> StoredLeague:
    person = players.c.id, players.c.name, players.c.banned
    organiser = connection.execute(select(*person).where(players.c.id == row.organiser_id)).first()
    entered = select(*person, _entrant.status).join(entrants).where(_entrant.league == row.code)
    wanted = (_table.league == row.code) & (_table.round >= from_round)
    one = participants.c
    seats = select(one.code, one.seat, one.player_id, one.bot, one.ending, one.coached, one.bot_won)
    seats = seats.join(league_tables, _table.code == one.code).where(wanted).order_by(one.seat)
    ended = defaultdict(list)
    for code, *seat in connection.execute(seats):
        ended[code].append(Participant(*seat))
    rooms = select(tables.c.code, tables.c.room, tables.c.clock, tables.c.updated_at)
    rooms = rooms.join(league_tables, _table.code == tables.c.code).where(wanted)
    return StoredLeague(
        row=row,
        organiser=Player(*organiser) if organiser else None,
        entrants=[
            Entrant(Player(*player), status)
            for *player, status in connection.execute(entered.order_by(_entrant.number))
        ],
        fixtures=_fixtures_of(connection, row.code, from_round),
        results=dict(ended),
        unfinished={
            code: Unfinished(*rest)
            for code, *rest in connection.execute(rooms.where(tables.c.status != "over"))
        },
    )


def _fixtures_of(connection: Connection, code: str, from_round: int) -> list[Fixture]:
    query = select(_table.body).where(_table.league == code, _table.round >= from_round)
    bodies = connection.scalars(query.order_by(_table.round, _table.number))
    return [_read_fixture(body) for body in bodies]


def count_results(connection: Connection, row: LeagueRow) -> int:
    """Of the latest round."""
    return connection.execute(_RESULTS, {"code": row.code, "round": row.rounds}).scalar_one()


def running_table(
    connection: Connection, row: LeagueRow, player_id: str
) -> tuple[str, bytes] | None:
    """The code and the room of the table at which this player sits in the latest round."""
    given = {"code": row.code, "round": row.rounds, "player": player_id}
    found = connection.execute(_RUNNING, given).first()
    return (found.code, found.room) if found else None


def add_league(connection: Connection, row: LeagueRow) -> None:
    connection.execute(leagues.insert(), asdict(row))


def change_league(connection: Connection, code: str, now: float, **fields: object) -> None:
    """Also with no `fields`, it marks the league as changed."""
    update = leagues.update().where(_league.code == code)
    connection.execute(update.values(version=_league.version + 1, updated_at=now, **fields))


def delete_league(connection: Connection, code: str) -> None:
    connection.execute(leagues.delete().where(_league.code == code))


def set_entrant(connection: Connection, code: str, player_id: str, status: EntrantStatus) -> None:
    """The league must be locked."""
    update = entrants.update().where(_entrant.league == code, _entrant.player_id == player_id)
    if not connection.execute(update.values(status=status)).rowcount:
        last = connection.scalar(select(func.max(_entrant.number)).where(_entrant.league == code))
        row = {"league": code, "player_id": player_id, "number": (last or 0) + 1, "status": status}
        connection.execute(entrants.insert(), row)


def add_fixtures(connection: Connection, code: str, fixtures: Sequence[Fixture]) -> None:
    rows = [_key(code, one) | {"code": one.code, "body": _encode(one)} for one in fixtures]
    connection.execute(league_tables.insert(), rows)


def replace_fixture(connection: Connection, code: str, fixture: Fixture) -> None:
    update = league_tables.update().filter_by(**_key(code, fixture))
    connection.execute(update.values(body=_encode(fixture)))


def _key(code: str, fixture: Fixture) -> dict[str, object]:
    return {"league": code, "round": fixture.round, "number": fixture.number}


def leagues_of(connection: Connection, player_id: str) -> list[OwnLeague]:
    """Unfinished ones first, and among those the last changed."""
    own = (_entrant.league == _league.code) & (_entrant.player_id == player_id)
    entered = select(_entrant.league).where(_entrant.player_id == player_id)
    codes = entered.union(select(_league.code).where(_league.organiser_id == player_id))
    query = (
        select(leagues, _entrant.status)
        .outerjoin(entrants, own)
        .where(_league.code.in_(codes))
        .order_by(_league.finished, _league.updated_at.desc(), _league.code)
    )
    return [
        OwnLeague(
            code=row.code,
            name=row.name,
            game=row.game,
            rounds=row.rounds,
            finished=row.finished,
            organiser=row.organiser_id == player_id,
            status=row.status,
            updated_at=row.updated_at,
        )
        for row in connection.execute(query)
    ]


def unfinished_leagues_of(
    connection: Connection, player_id: str
) -> list[tuple[LeagueRow, EntrantStatus]]:
    """Those that the player has entered, the last changed first."""
    rows = connection.execute(_UNFINISHED, {"player": player_id}).mappings()
    return [
        (LeagueRow(**{key: row[key] for key in LeagueRow.__struct_fields__}), row["status"])
        for row in rows
    ]


def all_leagues(connection: Connection) -> list[ListedLeague]:
    """The last changed first."""
    one = _league
    entered = select(func.count()).where(_entrant.league == one.code).scalar_subquery()
    about = one.code, one.name, one.game, one.organiser_id
    query = select(*about, entered, one.rounds, one.finished, one.updated_at)
    rows = connection.execute(query.order_by(one.updated_at.desc(), one.code))
    return [ListedLeague(*row) for row in rows]


def forget_in_leagues(connection: Connection, player_id: str, now: float) -> None:
    """A league that is left with neither an organiser nor an entrant goes too."""
    for one in sorted(leagues_of(connection, player_id), key=lambda one: one.code):
        change_league(connection, one.code, now, **{"organiser_id": None} if one.organiser else {})
        connection.execute(entrants.delete().filter_by(league=one.code, player_id=player_id))
        anyone = select(_entrant.player_id).where(_entrant.league == one.code).exists()
        orphaned = leagues.delete().where(_league.code == one.code, _league.organiser_id.is_(None))
        connection.execute(orphaned.where(~anyone))

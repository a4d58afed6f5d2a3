"""Deals that are offered to friends, and each player's first go at one."""

from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, select

from casenight.storage.errors import Conflict
from casenight.storage.ratings import lock_players
from casenight.storage.schema import deal_plays, deals, members, participants, players, tables

Finish: TypeAlias = Literal["solved", "coached", "unsolved"]
"""`coached` is solved with the coach's help."""


class StoredDeal(Struct, frozen=True):
    """One seat's side of the finished game at the table `source`."""

    code: str
    source: str
    seat: int


class DealPlay(Struct, frozen=True):
    """`finish` and `turns` are `None` until they have been read from the finished game."""

    deal: str
    table: str
    finish: Finish | None
    turns: int | None


class PlayersPlay(Struct, frozen=True):
    player_id: str
    name: str
    play: DealPlay
    over: bool
    """The game has ended, or the player has left it."""


_PLAY = deal_plays.c.deal, deal_plays.c.code, deal_plays.c.finish, deal_plays.c.turns


def deal_by_code(connection: Connection, code: str) -> StoredDeal | None:
    row = connection.execute(select(deals).where(deals.c.code == code)).first()
    return StoredDeal(*row) if row else None


def add_deal(
    connection: Connection, deal: StoredDeal, player_id: str | None, now: float
) -> StoredDeal:
    """The deal of that table and seat, which may be an earlier one. `player_id` sat there."""
    # Nodes take turns at a table's deals, and at their plays, by locking its row.
    if not _lock_table(connection, deal.source):
        raise Conflict("The table is gone.")
    same = (deals.c.source == deal.source) & (deals.c.seat == deal.seat)
    if earlier := connection.execute(select(deals).where(same)).first():
        return StoredDeal(*earlier)
    connection.execute(
        deals.insert(), {"code": deal.code, "source": deal.source, "seat": deal.seat}
    )
    if player_id:
        _add_play(connection, deal, player_id, deal.source, now)
    return deal


def add_first_go(
    connection: Connection, deal: StoredDeal, player_id: str, code: str, now: float
) -> None:
    """Does nothing for someone who has met these cards before."""
    if _lock_table(connection, deal.source) and not has_met(connection, deal, player_id):
        _add_play(connection, deal, player_id, code, now)


def has_met(connection: Connection, deal: StoredDeal, player_id: str) -> bool:
    """Whether they sat in the first game, or have begun a repeat of it in any seat."""
    sat = select(participants).where(
        participants.c.code == deal.source, participants.c.player_id == player_id
    )
    repeated = (
        select(deal_plays)
        .join(deals)
        .where(deals.c.source == deal.source, deal_plays.c.player_id == player_id)
    )
    return bool(connection.scalar(select(sat.exists() | repeated.exists())))


def plays_of_deal(connection: Connection, deal: str) -> list[PlayersPlay]:
    """In the order in which they began. Banned players are left out."""
    goes_on = (
        select(members)
        .join(tables)
        .where(
            members.c.code == deal_plays.c.code,
            members.c.player_id == deal_plays.c.player_id,
            members.c.role == "seated",
            tables.c.status == "playing",
        )
    )
    query = (
        select(players.c.id, players.c.name, ~goes_on.exists(), *_PLAY)
        .join_from(deal_plays, players)
        .where(deal_plays.c.deal == deal, ~players.c.banned)
        .order_by(deal_plays.c.created_at, players.c.id)
    )
    rows = connection.execute(query)
    return [PlayersPlay(who, name, DealPlay(*play), bool(over)) for who, name, over, *play in rows]


def plays_of_player(connection: Connection, player_id: str) -> list[DealPlay]:
    query = select(*_PLAY).where(deal_plays.c.player_id == player_id)
    return [DealPlay(*row) for row in connection.execute(query.order_by(deal_plays.c.created_at))]


def save_finish(connection: Connection, play: DealPlay) -> None:
    same = (deal_plays.c.deal == play.deal) & (deal_plays.c.code == play.table)
    connection.execute(deal_plays.update().where(same).values(finish=play.finish, turns=play.turns))


def _lock_table(connection: Connection, code: str) -> bool:
    query = select(tables.c.code).where(tables.c.code == code).with_for_update()
    return connection.scalar(query) is not None


def _add_play(
    connection: Connection, deal: StoredDeal, player_id: str, code: str, now: float
) -> None:
    if lock_players(connection, [player_id]):
        row = {"deal": deal.code, "player_id": player_id, "code": code, "created_at": now}
        connection.execute(deal_plays.insert(), row)

"""Reading and deleting what a player has written, and the rows that are theirs alone."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from casenight.storage import schema
from casenight.storage.leagues import forget_in_leagues
from casenight.storage.player_changes import note_change
from casenight.storage.schema import chat, notes, players


def chat_of(connection: Connection, player_id: str) -> list[tuple[str, bytes]]:
    """Each line with the code of its table."""
    query = select(chat.c.code, chat.c.body).where(chat.c.player_id == player_id)
    return [(row.code, row.body) for row in connection.execute(query.order_by(*chat.primary_key))]


def joined_at(connection: Connection, player_id: str) -> float:
    query = select(players.c.created_at).where(players.c.id == player_id)
    return float(connection.execute(query).scalar_one())


def delete_player(
    connection: Connection, player_id: str, seats: Iterable[tuple[str, int]], now: float
) -> None:
    """`seats` are the codes and seats of their notes. Their id stays in games, and names nobody."""
    connection.execute(select(players).where(players.c.id == player_id).with_for_update())
    for code, seat in seats:
        connection.execute(notes.delete().where(notes.c.code == code, notes.c.seat == seat))
    for table in chat, schema.tokens, schema.transfers, schema.recovery_keys, schema.ratings:
        connection.execute(table.delete().where(table.c.player_id == player_id))
    forget_in_leagues(connection, player_id, now)
    for table in schema.puzzle_attempts, schema.puzzle_ratings, schema.deal_plays:
        connection.execute(table.delete().where(table.c.player_id == player_id))
    reported = schema.reports.update().where(schema.reports.c.player_id == player_id)
    connection.execute(reported.values(name=None))
    played = schema.participants.update().where(schema.participants.c.player_id == player_id)
    connection.execute(played.values(rating=None, accuracy=None))
    connection.execute(players.delete().where(players.c.id == player_id))
    note_change(connection, player_id, now)

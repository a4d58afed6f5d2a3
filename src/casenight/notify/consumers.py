"""Turns the outbox's news of a turn, a round or a result into a push for each player's devices."""

from functools import partial

from sqlalchemy import Connection

from casenight.storage.pushes import Kind, Push, schedule, stored_room, subscriptions_of
from casenight.storage.rows import Message
from casenight.tables.live.consumers import Consumer
from casenight.tables.model.room import Room
from casenight.tables.model.snapshot import read_room

ROUND_DELAY = 10
"""Seconds for a phone that shows the league to go to its table, and so need no notification."""


def _schedule(kind: Kind, delay: float, connection: Connection, message: Message) -> None:
    """A message with no seat is for everyone at the table."""
    if (stored := stored_room(connection, message.code)) is None:
        return
    room, changed_at = stored
    for seat, seated in read_room(room).people():
        if seated.player and message.seat in (seat, None):
            for one in subscriptions_of(connection, seated.player):
                schedule(connection, Push(one.device, message.code, kind, changed_at + delay))


def _is_slow(room: Room) -> bool:
    return room.slow


PUSH_CONSUMERS = [
    Consumer("push_round", "round_opened", partial(_schedule, "round", ROUND_DELAY)),
    Consumer("push_turn", "turn_opened", partial(_schedule, "turn", 0), _is_slow),
    Consumer("push_result", "game_finished", partial(_schedule, "result", 0), _is_slow),
]

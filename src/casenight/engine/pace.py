"""Every duration that a table or a game uses, beside the timer that its host chose."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

DAY: Final = 24 * 3600


class Pace(Struct, frozen=True, kw_only=True):
    """How long things last at a table, in seconds."""

    turn: int | None = None
    """In a slow game, for every decision that waits for a person, whatever the game allows."""
    reply: int
    """To show a card or to answer, in somebody else's turn."""
    resume: int
    """The least that is left of a turn once such a reply has come."""
    interrogation: int
    """For all of Word Caper's Enhanced Interrogation."""
    bot_delay: tuple[float, float]
    """The shortest and longest pause of a bot that plays at a natural pace."""
    offline: int
    """Without a connection, before a player whose move it is counts as away."""
    seat_kept: int
    """Without a connection, before a Quick play room stops counting on a player."""
    idle: int
    """With nobody at the table, before it leaves memory."""
    bots_offered: int
    """In a public room, before anyone there may fill it with bots."""
    listed_waiting: int
    """Since its last sign of life, for which a public room stays in the list."""
    listed_playing: int
    """The same for a public game that runs."""
    expiry: int
    """With nobody in it, before a room that never started is deleted."""


LIVE: Final = Pace(
    reply=15,
    resume=10,
    interrogation=120,
    bot_delay=(0.6, 1.3),
    offline=60,
    seat_kept=8,
    idle=60,
    bots_offered=20,
    listed_waiting=60,
    listed_playing=300,
    expiry=DAY,
)
"""For people who are at the table together."""


def slow(days: int) -> Pace:
    """For people who come by now and then. Being offline is not being away."""
    turn = days * DAY
    return replace(LIVE, turn=turn, reply=turn, resume=3600, interrogation=turn, expiry=14 * DAY)

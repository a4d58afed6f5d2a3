"""What the store takes and gives back."""

from typing import Literal

import msgspec

from casenight.engine.seat_state import Level, Status


class Player(msgspec.Struct, frozen=True):
    id: str
    name: str
    banned: bool = False


class Device(msgspec.Struct, frozen=True):
    """One token of a player. `agent` is the User-Agent that it was made for, where known."""

    id: str
    created_at: float
    agent: str | None


class Rating(msgspec.Struct, frozen=True):
    """An estimate of strength, `mu`, with its uncertainty. `role` is empty if seats are alike."""

    game: str
    role: str
    mu: float
    sigma: float
    games: int


class Table(msgspec.Struct, frozen=True, kw_only=True):
    code: str
    game: str
    status: Status
    public: bool
    seed: str
    room: bytes
    clock: bytes = b""
    due_at: float | None = None
    """When the next deadline or bot move is due, in play time (see `downtime`)."""
    free_seats: int = 0
    version: int = 0
    """Rises by one with each write. The store sets this and the two times."""
    created_at: float = 0.0
    updated_at: float = 0.0


Role = Literal["seated", "left", "named"]
"""How a player belongs to a table. `named` is in its score or waits for its next game, no more."""


class LoggedMove(msgspec.Struct, frozen=True):
    seq: int
    body: bytes


class ChatLine(msgspec.Struct, frozen=True):
    id: int
    body: bytes


Ending = Literal["won", "lost", "left", "removed"]


class Participant(msgspec.Struct, frozen=True):
    """Who began a game in a seat, and how it ended for them."""

    seat: int
    player_id: str | None
    """`None` for a bot, and for someone who left under database revision 0001."""
    bot: Level | None
    ending: Ending
    coached: bool = False
    bot_won: bool = False
    """They had gone, and a bot won in their seat. Results from before revision 0005 lack it."""


class Result(msgspec.Struct, frozen=True):
    code: str
    game: str
    finished_at: float
    participants: tuple[Participant, ...]


Topic = Literal["turn_opened", "game_finished", "round_opened"]


class Message(msgspec.Struct, frozen=True):
    """Something that happened at a table, addressed to one consumer of the outbox."""

    consumer: str
    topic: Topic
    code: str
    seq: int
    """The number of events in the table's log just after it happened."""
    seat: int | None = None
    """Whose turn opened, or whom a league's new round has seated."""

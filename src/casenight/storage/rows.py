"""What the store takes and gives back."""

import msgspec

from casenight.engine.seat_state import Status


class Player(msgspec.Struct, frozen=True):
    id: str
    name: str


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


class LoggedMove(msgspec.Struct, frozen=True):
    seq: int
    body: bytes


class ChatLine(msgspec.Struct, frozen=True):
    id: int
    body: bytes

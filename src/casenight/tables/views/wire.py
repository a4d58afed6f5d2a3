"""The shapes of a State, of a table in a list, and of a socket's other frames."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from casenight.engine.events import Seat, Viewer
from casenight.engine.seat_state import Level, Status
from casenight.tables.model.evening import LeaguePlace, NextTable, Repeat, Score

JsonObject = Annotated[Any, Meta(extra_json_schema={"type": "object"})]
"""A JSON object whose shape is the game's business."""


class SeatInfo(Struct, frozen=True):
    """A seat. `name` is null while it is free; `label` tells look-alike names apart."""

    name: str | None
    bot: Level | None
    label: str
    player: str | None
    away: bool
    stand_in: bool
    left: bool
    awaited: bool
    coached: bool
    removed: bool
    declined: bool
    program: bool


class Watcher(Struct, frozen=True):
    player: str
    label: str


class OpenPrompt(Struct, frozen=True):
    """What this seat has to decide, and the seconds that are left for it."""

    id: str
    seconds: float | None
    offers: list[JsonObject]


class Waiting(Struct, frozen=True):
    """A seat whose move it is."""

    seat: Seat
    seconds: float | None


class State(Struct, frozen=True, kw_only=True):
    """All that one seat, or a spectator, is told."""

    code: str
    game: str
    status: Status
    seat: Viewer
    seats: tuple[SeatInfo, ...]
    options: JsonObject
    host: Seat | None
    link: str
    link_is_local: bool
    seed_hash: str
    seed: str | None
    closed: bool
    shut_down: bool
    league: LeaguePlace | None
    repeat: Repeat | None
    bots_in: float | None
    rematch: NextTable | None
    score: Score | None
    benched: tuple[Watcher, ...]
    return_game: bool
    starts_itself: bool
    locked: bool
    shut_out: bool
    removed: bool
    moved_to: str | None
    bots_wait: bool
    skipping: bool
    standing_order: Annotated[Any, Meta(extra_json_schema={"type": ["object", "null"]})]
    last_move: int | None
    stood_in: bool
    unseen_result: bool
    paused: bool
    held: bool
    winners: list[Seat]
    seq: int
    events: list[JsonObject]
    view: Annotated[Any, Meta(extra_json_schema={"type": ["object", "null"]})]
    prompt: OpenPrompt | None
    waiting_for: list[Waiting]


class Progress(Struct, frozen=True):
    """The fields of a State that can change while the room stays as it is."""

    paused: bool
    held: bool
    seq: int
    events: list[JsonObject]
    view: JsonObject
    prompt: OpenPrompt | None
    waiting_for: list[Waiting]


class Summary(Struct, frozen=True, kw_only=True):
    """A table in a list. `updated_at` is in seconds since 1970.

    `seconds` are those left for your move, in the list of your own tables.
    """

    code: str
    game: str
    status: Status
    public: bool
    seats: tuple[SeatInfo, ...]
    seat: Viewer
    your_move: bool
    winners: tuple[Seat, ...]
    updated_at: float
    shut_down: bool
    days: int | None
    seconds: float | None
    unseen_result: bool


class ChatLine(Struct, frozen=True):
    id: int
    player: str
    label: str
    seat: Viewer
    text: str


class PresenceFrame(Struct, frozen=True, tag="presence"):
    """The seats whose players are connected, and the named spectators."""

    online: list[Seat]
    watchers: list[Watcher]


class ChatFrame(Struct, frozen=True, tag="chat"):
    lines: list[ChatLine]


class NotesFrame(Struct, frozen=True, tag="notes"):
    """This seat's notes were saved, by the tab that called itself `tab`."""

    notes: JsonObject
    tab: str | None

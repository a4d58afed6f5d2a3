"""The bodies of requests, answers and socket frames, beside those that a table sends."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from casenight.engine.events import Seat
from casenight.engine.seat_state import Level
from casenight.tables.views.wire import Summary

Word = Annotated[str, Meta(max_length=64)]


class Problem(Struct, omit_defaults=True):
    """`code` is a stable word for a program; `message` is a sentence for a person."""

    code: str
    message: str
    suggestions: tuple[str, ...] = ()
    """What could be typed instead, where the game can tell."""


class ErrorBody(Struct):
    error: Problem


class Switch(Struct):
    """An option of one game that is on or off."""

    name: str
    title: str
    description: str
    default: bool


class HouseRule(Struct):
    """A change to the rules, which is in force when the option `name` has `value`."""

    name: str
    value: bool
    title: str
    description: str
    seats: list[int]
    """The sizes of table that can play it."""
    private: bool
    """No public table plays it."""
    needs: str | None
    """The switch without which it changes nothing."""


class GameInfo(Struct, kw_only=True):
    id: str
    title: str
    seats: list[int]
    usual_seats: int
    roles: list[str]
    timers: list[int]
    default_timer: int | None
    public_timer: int
    levels: list[Level]
    switches: list[Switch]
    house_rules: list[str]
    rule_choices: list[HouseRule]
    coach: bool
    assist: bool
    review: bool
    deals: bool


class Catalogue(Struct):
    """The games, the phrases of public chat, and the id of the client that is being served."""

    games: list[GameInfo]
    phrases: list[str]
    build: str
    members_only: bool


class Health(Struct):
    status: str


class Named(Struct):
    """A name has 1 to 30 characters, and is not blank.

    A new player at a members' site needs its `password`, or the `invitation` in a link's fragment.
    """

    name: str
    password: str | None = None
    invitation: str | None = None


class Identity(Struct):
    id: str
    name: str


class Credentials(Struct):
    id: str
    name: str
    token: str


class Me(Struct, omit_defaults=True):
    player: Identity | None
    has_recovery_key: bool = False


class Transfer(Struct):
    """A link, its QR code as a `data:` URL, and a code to type. One use within `seconds`."""

    url: str
    qr: str
    seconds: int
    code: str


class NewTransfer(Struct):
    """With `keep`, your earlier links go on working."""

    keep: bool = False


class RecoveryKey(Struct):
    key: Annotated[str, Meta(max_length=200)]


class DeviceInfo(Struct):
    """`agent` is the User-Agent with which it signed in, at `created_at`."""

    id: str
    current: bool
    created_at: float
    agent: str | None


class Devices(Struct):
    devices: list[DeviceInfo]


class Redeem(Struct):
    code: Annotated[str, Meta(max_length=200)]


class Listing(Struct):
    tables: list[Summary]


class QuickPlay(Struct):
    """With `follow`, you may be moved to a fuller room, which the State names in `moved_to`."""

    game: Word
    follow: bool = False


class NewTable(Struct):
    """With `bots`, bots of that level take the other seats and the game starts at once.

    `deal_of` is the code of a finished game or of a deal, which gives the other fields' defaults.
    With it, even `game` may be left out.
    """

    game: Word
    seats: int | None = None
    seat: Seat | None = None
    options: dict[str, Any] | None = None
    bots: Level | None = None
    deal_of: Word | None = None


class RoomEdit(Struct):
    """`order` lists the present seat numbers in their new order. `options` are merged.

    With `starts_itself`, a private room deals as soon as somebody takes its last free seat.
    """

    seats: int | None = None
    order: list[Seat] | None = None
    options: dict[str, Any] | None = None
    starts_itself: bool | None = None


class StandingOrder(Struct):
    """Its fields are the game's, and those left out take their defaults."""

    order: dict[str, Any]


class Sit(Struct):
    bot: Level | None = None
    seat: Seat | None = None
    add_seat: bool = False
    may_start: bool = True
    program: bool = False


class Fill(Struct):
    bot: Level = "normal"


class Removal(Struct):
    player: Word


class Lock(Struct):
    locked: bool


class NewReport(Struct):
    """`line` is the id of a chat line by that player."""

    player: Word
    line: int | None = None


class Done(Struct):
    pass


class StandIn(Struct):
    seat: Seat


class Rematch(Struct):
    game: Word | None = None


class After(Struct):
    after: Annotated[int, Meta(ge=0)] = 0


class Act(Struct):
    """`action` is one of the prompt's offers, with one value per field."""

    prompt: Word
    action: dict[str, Any]


class BotsWait(Struct):
    wait: bool


class GoOn(Struct):
    """`seq` is that of the State in which the bots are `held`."""

    seq: int


class Say(Struct):
    text: str


class Notes(Struct):
    """One seat's notes. `tab` is passed on to the seat's sockets, so a tab knows its own echo."""

    notes: dict[str, Any]
    tab: Word | None = None


class HelloFrame(Struct, tag="hello"):
    build: str


class PingFrame(Struct, tag="ping"):
    pass


class PongFrame(Struct, tag="pong"):
    pass

"""The shapes of a league as it is sent, and of what is asked of it."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from casenight.engine.events import Seat
from casenight.leagues.outcomes import TableStatus
from casenight.storage.leagues import EntrantStatus, OwnLeague
from casenight.tables.model.evening import LeaguePlace
from casenight.tables.views.wire import JsonObject

_Word = Annotated[str, Meta(max_length=64)]


class NewLeague(Struct):
    name: str
    game: _Word
    options: dict[str, Any] | None = None
    table_size: int | None = None


class LeagueEdit(Struct):
    """Only what is given changes. `organiser` is the id of an entrant who takes over."""

    name: str | None = None
    options: dict[str, Any] | None = None
    table_size: int | None = None
    locked: bool | None = None
    finished: bool | None = None
    organiser: _Word | None = None


class EntrantEdit(Struct):
    status: EntrantStatus


class NewRound(Struct):
    """With the round's `number`, a repeated request changes nothing."""

    number: Annotated[int, Meta(ge=1)] | None = None


class Correction(Struct):
    """No `winners` is a draw. A game that no longer `counts` is played by nobody."""

    winners: list[Seat]
    counts: bool = True


class LeaguePerson(Struct, frozen=True):
    player: str
    label: str


class LeagueSeat(Struct, frozen=True, kw_only=True):
    """`player` is null for a bot, and for someone who has been erased."""

    player: str | None
    label: str
    bot: bool
    team: int | None
    points: int
    gone: bool
    coached: bool
    to_move: bool
    absent: bool


class LeagueTable(Struct, frozen=True, kw_only=True):
    """`players` are its people's ids; `winners` are seats. `moved_at` is for a running game."""

    code: str
    number: int
    players: list[str]
    seats: list[LeagueSeat]
    status: TableStatus
    counts: bool
    drawn: bool
    winners: tuple[Seat, ...]
    corrected: bool
    winners_as_played: tuple[Seat, ...]
    moved_at: float | None


class LeagueRound(Struct, frozen=True):
    """`role_points` is what a win is worth in each role, if the game has roles."""

    number: int
    started_at: float
    role_points: tuple[int, ...]
    tables: list[LeagueTable]


class LeagueStanding(Struct, frozen=True, kw_only=True):
    """`opposition` is the first tie-break: the mean of their opponents' points per game."""

    place: int
    player: str
    name: str
    label: str
    status: EntrantStatus
    played: int
    won: int
    points: int
    opposition: float


class League(Struct, frozen=True, kw_only=True):
    """`your_status` is null if you have not entered. `removed` is for the organiser alone."""

    code: str
    name: str
    game: str
    options: JsonObject
    table_size: int
    link: str
    link_is_local: bool
    organiser: LeaguePerson | None
    locked: bool
    finished: bool
    revision: str
    your_status: EntrantStatus | None
    rounds: list[LeagueRound]
    standings: list[LeagueStanding]
    removed: list[LeaguePerson]
    next_tables: list[int]


class OwnLeagueTable(Struct, frozen=True):
    """`expected` is true until you have opened the table or made a move there."""

    code: str
    place: LeaguePlace
    expected: bool


class LeaguePulse(Struct, frozen=True):
    """The League's `revision`, and the running `table` at which you sit."""

    revision: str
    table: OwnLeagueTable | None


class WaitingTable(Struct, frozen=True):
    """A running table that you have not opened. `league` is the name of the one that seated you."""

    code: str
    place: LeaguePlace
    league: str
    slow: bool


class OwnPulse(Struct, frozen=True):
    """`in_live_league`: you are in for the next round of a league that is not slow."""

    waiting: list[WaitingTable]
    in_live_league: bool


class OwnLeagues(Struct, frozen=True):
    leagues: list[OwnLeague]

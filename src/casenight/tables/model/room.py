"""Who sits at a table, and on what terms: all that is stored beside its moves and clocks.

Rooms are stored for good: a field may be added with a default, but never renamed.
"""

from collections.abc import Iterator
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from casenight.engine.events import Seat, Viewer
from casenight.engine.seat_state import Level
from casenight.runtime.errors import Forbidden
from casenight.storage.rows import Player, Role
from casenight.tables.model.evening import LeaguePlace, NextTable, Repeat, Score

TIMEOUTS_UNTIL_AWAY = 2
STAND_IN_LEVEL: Level = "normal"


class Seated(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A person, who has a `player` id, or a bot."""

    name: str
    label: str | None = None
    """The name, numbered if it looks like another of the evening. Revision 0001 stored none."""
    player: str | None = None
    bot: Level | None = None
    program: bool = False
    """This player is somebody's own bot."""
    timeouts: int = 0
    """Clocks in a row that ran out."""
    offline: bool = False
    """Had no connection for too long when it was their move."""
    stand_in: bool = False
    """A bot plays for this person until they return."""
    left: bool = False
    """The person has gone for good, and a bot plays on under their name."""
    leaver: str | None = None
    """That person's id. Rooms that were stored under database revision 0001 lack it."""
    removed: bool = False
    """They left because the host removed them."""
    awaited: bool = False
    """Has a seat in a room that starts itself, and is not there."""
    expected: bool = False
    """A league has seated them, and they have neither opened the table nor made a move."""
    unmoved: bool = False
    """A league has seated them, and they have made no move. Their phone may have come alone."""
    follows: bool = False
    """Came by Quick play, and may be moved to a fuller room."""
    declined: bool = False
    """Will not play the rematch."""
    erased: bool = False
    coached: bool = False
    """Asked the coach in this game, which is not a tutorial."""
    order: dict[str, Any] = {}
    """Their standing order in a slow game. It is secret."""
    first_action: dict[str, Any] = {}
    """What a bot does first in a repeat, to hide what was hidden before. It is secret."""
    last_move: int = 0
    """In a slow game, the `seq` up to their last action."""
    stood_in: bool = False
    """In a slow game, a bot has stood in for them since their last action."""
    unseen_result: bool = False
    """A slow game has ended without them, and they have not yet looked at how."""

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(name=player.name, player=player.id)

    @property
    def away(self) -> bool:
        return self.offline or self.timeouts >= TIMEOUTS_UNTIL_AWAY

    @property
    def no_show(self) -> bool:
        """A league's table has waited for them, and they have never played."""
        return (self.expected or self.unmoved) and self.away

    @property
    def played_by(self) -> Level | None:
        """The bot that makes this seat's moves, if one does."""
        return STAND_IN_LEVEL if self.stand_in else self.bot


class Room(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seats: tuple[Seated | None, ...]
    options: dict[str, Any]
    """Those that the host chose; from the start of the game on, all of them."""
    host: str | None
    """A player's id. A room that its last person has left has none."""
    starts_itself: bool = False
    """As soon as every seat is taken and nobody is awaited."""
    banned: tuple[str, ...] = ()
    locked: bool = False
    """Only those who already belong to the evening may sit down or chat."""
    shut_down: bool = False
    """The site's operator, or its league's organiser, has closed the table."""
    league: LeaguePlace | None = None
    """Such a table has no rematch and no line, and its host has no powers."""
    repeat: Repeat | None = None
    winners: tuple[Seat, ...] = ()
    earlier: Score | None = None
    """The score of the games that led to this one."""
    benched: tuple[Seated, ...] = ()
    """People of the evening for whom this game has no seat. The first is next in line."""
    repeats: int = 0
    """How many times in a row these people have already played this game."""
    moved: dict[str, str] = {}
    """The code of the room to which Quick play has moved each player."""
    played_with: dict[str, dict[str, Any]] = {}
    """The options of each game that was played earlier in the evening."""
    reserved: NextTable | None = None
    """The next table, which may not exist yet. Once it does, it is the `rematch`."""
    rematch: NextTable | None = None
    bots_wait: bool = False
    """Bots stop after whatever is worth noting, until the one person here lets them go on."""
    skipping: bool = False
    """The one person here is out, and bots play to the end at once."""

    @property
    def public(self) -> bool:
        return bool(self.options.get("public"))

    @property
    def slow(self) -> bool:
        return bool(self.options.get("days"))

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat, seated in enumerate(self.seats) if seated is None]

    @property
    def members(self) -> list[str]:
        return [seated.player for seated in self.seats if seated and seated.player]

    @property
    def roles(self) -> dict[str, Role]:
        """Everyone whose name is stored here, by id."""
        standings = self.earlier.standings if self.earlier else ()
        named = [one.player for one in self.benched] + [one.player for one in standings]
        roles: dict[str, Role] = {one: "named" for one in named if one}
        roles |= {one.leaver: "left" for _, one in self.taken() if one.leaver}
        return roles | dict.fromkeys(self.members, "seated")

    @property
    def rated(self) -> bool:
        """Once the game has started."""
        return bool(self.options.get("rated"))

    @property
    def by_quick_play(self) -> bool:
        return self.public and self.starts_itself and self.earlier is None

    @property
    def bots(self) -> frozenset[Seat]:
        """The seats that bots play, as stand-ins too."""
        return frozenset(seat for seat, seated in self.taken() if seated.played_by)

    @property
    def unattended(self) -> bool:
        """Every person is away, so no clock runs."""
        return all(seated.away for seated in self.seats if seated and seated.player)

    def taken(self) -> Iterator[tuple[Seat, Seated]]:
        return ((seat, seated) for seat, seated in enumerate(self.seats) if seated)

    def people(self) -> Iterator[tuple[Seat, Seated]]:
        return ((seat, seated) for seat, seated in self.taken() if seated.player)

    def seat_of(self, player_id: str | None) -> Viewer:
        if player_id is not None:
            for seat, seated in enumerate(self.seats):
                if seated and seated.player == player_id:
                    return seat
        return None

    def seat_held_by(self, player_id: str) -> Viewer:
        """The seat that this player has, or had until they left."""
        held = (seat for seat, one in self.taken() if player_id in (one.player, one.leaver))
        return next(held, None)

    def at(self, seat: Seat) -> Seated:
        """Who is in a seat that is known to be taken."""
        seated = self.seats[seat]
        assert seated is not None
        return seated

    def seating(self, seat: Seat, seated: Seated | None) -> Self:
        return replace(self, seats=(*self.seats[:seat], seated, *self.seats[seat + 1 :]))

    def marking(self, seat: Seat, **marks: object) -> Self:
        return self.seating(seat, replace(self.at(seat), **marks))

    def require_seat(self, player_id: str) -> Seat:
        if (seat := self.seat_of(player_id)) is None:
            raise Forbidden("You have no seat at this table.", "not_seated")
        return seat

    def require_host(self, player_id: str) -> None:
        self.require_no_league()
        if player_id != self.host:
            raise Forbidden("Only the host can do that.", "not_host")

    def require_no_league(self) -> None:
        if self.league:
            raise Forbidden("At a league's table, the league decides who plays.", "league_table")

    def require_welcome(self, player_id: str) -> None:
        if player_id in self.banned:
            raise Forbidden("The host has removed you from this table.", "removed")
        if not self.welcomes(player_id):
            raise Forbidden("The host has locked this table.", "locked")

    def welcomes(self, player_id: str | None) -> bool:
        return player_id not in self.banned and (not self.locked or player_id in self.roles)

"""People who go quiet, come back or leave. Being away never costs a seat."""

from collections.abc import Collection

from msgspec.structs import replace

from casenight.engine.events import Seat
from casenight.runtime.errors import Untimely
from casenight.tables.model.room import STAND_IN_LEVEL, Room, Seated
from casenight.tables.model.seating import handed_on, occupant, with_host


def timed_out(room: Room, seat: Seat) -> Room:
    return with_stand_ins(room.marking(seat, timeouts=room.at(seat).timeouts + 1))


def gone_offline(room: Room, seats: Collection[Seat]) -> Room:
    for seat in seats:
        room = room.marking(seat, offline=True)
    return with_stand_ins(room)


def returned(room: Room, seat: Seat) -> Room:
    seated = room.at(seat)
    if seated.expected:
        room = room.marking(seat, expected=False)
    if room.skipping or not (seated.timeouts or seated.offline or seated.awaited):
        return room
    return with_stand_ins(
        room.marking(seat, timeouts=0, offline=False, awaited=False, stand_in=False)
    )


def stood_in(room: Room, seat: Seat) -> Room:
    seated = occupant(room, seat)
    if seated is None or not seated.away:
        if room.slow:
            raise Untimely("A bot stands in by itself after two missed deadlines.", "not_away")
        raise Untimely(
            "A bot can stand in after two timed-out turns, or a minute offline.", "not_away"
        )
    return room.marking(seat, stand_in=True)


def departed(room: Room, seat: Seat, *, started: bool, removed: bool = False) -> Room:
    """The room without a person who leaves for good. In a running game, a bot takes over."""
    if not started:
        return handed_on(room, seat)
    person = room.at(seat)
    bot = Seated(name=person.name, label=person.label, bot=STAND_IN_LEVEL, coached=person.coached)
    bot = replace(bot, left=True, leaver=person.player, program=person.program, removed=removed)
    return with_host(room.seating(seat, bot))


def without_no_shows(room: Room) -> Room:
    """At the end of a league's game, someone who was waited for and never played has left it."""
    for seat, seated in room.people():
        if seated.no_show:
            room = departed(room, seat, started=True)
    return room


def with_result_unseen(room: Room, seq: int) -> Room:
    """A slow game that ends at `seq` is news to all but the person whose action ended it."""
    for seat, seated in room.people():
        if room.slow and seated.last_move < seq:
            room = room.marking(seat, unseen_result=True)
    return room


def banned(room: Room, player_id: str) -> Room:
    """A room remembers its last hundred bans."""
    if player_id in room.banned:
        return room
    return replace(room, banned=(*room.banned[-99:], player_id))


def with_stand_ins(room: Room) -> Room:
    """At public, league and slow tables bots stand in unasked, while somebody plays on."""
    if (room.public or room.league or room.slow) and not room.unattended:
        for seat, seated in room.people():
            if seated.away:
                room = room.marking(seat, stand_in=True, stood_in=room.slow)
    return room

"""Changes to a room before its game starts. Each gives a new room, or a refusal."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from casenight.engine.errors import Malformed
from casenight.engine.events import Seat
from casenight.engine.game import AnyGame
from casenight.engine.options import Options
from casenight.engine.seat_state import Level
from casenight.runtime.errors import Untimely
from casenight.storage.rows import Player
from casenight.tables.model.room import Room, Seated

MOST_BENCHED = 20
BOT_NAMES = ("Lookout", "Wheels", "Fingers", "Magpie", "Whisper", "Brass")


def new_room(
    game: AnyGame, host: Player, seats: int, seat: Seat, options: Mapping[str, object]
) -> Room:
    game.check_seats(seats)
    room = with_options(Room(seats=(None,) * seats, options={}, host=host.id), game, options)
    return with_person(room, host, seat)


def with_options(room: Room, game: AnyGame, changed: Mapping[str, object]) -> Room:
    chosen = {**room.options, **changed}
    options = game.read_options(chosen)
    game.check_seats(len(room.seats), options)
    if options.public:
        chosen["rated"] = True
        room = replace(room, locked=False)
    return replace(room, options=chosen)


def options_in_force(room: Room, game: AnyGame) -> Options:
    """Someone who plays alone against bots has no timer, unless they chose one."""
    alone = len(room.members) == 1 and not room.free_seats
    return game.read_options({"timer": None, **room.options} if alone else room.options)


def with_person(room: Room, player: Player, seat: Seat | None = None) -> Room:
    """Someone who is already seated stays put, or moves to `seat`."""
    room.require_welcome(player.id)
    if room.host is None:
        raise Untimely("Everyone has left this room. Open a new one.", "closed")
    if (present := room.seat_of(player.id)) is not None:
        if seat in (None, present):
            return room
        return room.seating(present, None).seating(_free_seat(room, seat), room.at(present))
    benched = tuple(one for one in room.benched if one.player != player.id)
    moved = {who: code for who, code in room.moved.items() if who != player.id}
    room = replace(room, benched=benched, moved=moved)
    return room.seating(_free_seat(room, seat), Seated.of(player))


def renamed(room: Room, seat: Seat, name: str) -> Room:
    return room if room.at(seat).name == name else room.marking(seat, name=name, label=None)


def with_place_for(room: Room, game: AnyGame, player: Player) -> Room:
    """A free seat, a bot's, or one more. Failing those, a place in line for the next game."""
    bots = [seat for seat, seated in room.taken() if seated.bot]
    if bots and not room.free_seats and not room.public:
        room = room.seating(bots[-1], None)
    room = with_room_for_one(room, game)
    return with_person(room, player) if room.free_seats else with_benched(room, player)


def with_benched(room: Room, player: Player) -> Room:
    room.require_welcome(player.id)
    if any(one.player == player.id for one in room.benched):
        return room
    if len(room.benched) >= MOST_BENCHED:
        raise Untimely(f"{MOST_BENCHED} people are already waiting for a seat.", "line_full")
    # Someone who left this game is still known by the label on their old seat.
    old = (one for _, one in room.taken() if (one.leaver, one.name) == (player.id, player.name))
    waiting = replace(Seated.of(player), label=next((one.label for one in old), None))
    return replace(room, benched=(*room.benched, waiting))


def with_bot(room: Room, game: AnyGame, level: Level, seat: Seat | None = None) -> Room:
    """On a bot's seat, this changes its level."""
    if level not in game.bots:
        raise Malformed(f"{game.title} has no {level} bot.", "unknown_bot")
    if seat is not None and (seated := occupant(room, seat)) and seated.bot:
        return room.marking(seat, bot=level)
    used = {seated.name for _, seated in room.taken()}
    name = next((name for name in BOT_NAMES if name not in used), "Bot")
    return room.seating(_free_seat(room, seat), Seated(name=name, bot=level))


def filled(room: Room, game: AnyGame, level: Level) -> Room:
    for seat in room.free_seats:
        room = with_bot(room, game, level, seat)
    return room


def resized(room: Room, game: AnyGame, count: int) -> Room:
    """A smaller table loses its last free seats, and then its last bots."""
    game.check_seats(count)
    if count < len(room.members):
        raise Untimely(f"{len(room.members)} people are seated. Free a seat first.", "seats_taken")
    bots = [seat for seat, seated in room.taken() if seated.bot]
    dropped = [*reversed(room.free_seats), *reversed(bots)][: max(len(room.seats) - count, 0)]
    kept = [seated for seat, seated in enumerate(room.seats) if seat not in dropped]
    return replace(room, seats=(*kept, *[None] * (count - len(kept))))


def with_room_for_one(room: Room, game: AnyGame) -> Room:
    """A host cannot know how many will follow the link. Strangers take a table as it is."""
    count = len(room.seats) + 1
    if room.free_seats or room.public or count not in game.seats:
        return room
    return resized(room, game, count)


def reordered(room: Room, order: Sequence[Seat]) -> Room:
    if sorted(order) != list(range(len(room.seats))):
        last = len(room.seats) - 1
        raise Malformed(f"An order names each seat from 0 to {last} once.", "bad_order")
    return replace(room, seats=tuple(room.seats[seat] for seat in order))


def vacated(room: Room, seat: Seat) -> Room:
    return with_host(room.seating(seat, None)) if occupant(room, seat) else room


def handed_on(room: Room, seat: Seat) -> Room:
    """A seat that is given up goes to the first in line, if anyone waits."""
    if not room.benched:
        return vacated(room, seat)
    return with_host(replace(room, benched=room.benched[1:]).seating(seat, room.benched[0]))


def with_host(room: Room) -> Room:
    """If the host has gone, the first person who is there takes over. With none, it closes."""
    if room.host in room.members:
        return room
    if others := [seated for _, seated in room.people() if not seated.awaited]:
        return replace(room, host=min(others, key=lambda seated: seated.away).player)
    seats = tuple(None if seated and seated.awaited else seated for seated in room.seats)
    return replace(room, seats=seats, host=None)


def occupant(room: Room, seat: Seat) -> Seated | None:
    """Checks a seat number that came from outside."""
    if seat not in range(len(room.seats)):
        raise Malformed(f"This table has seats 0 to {len(room.seats) - 1}.", "bad_seat")
    return room.seats[seat]


def _free_seat(room: Room, wanted: Seat | None) -> Seat:
    if wanted is None:
        if not room.free_seats:
            raise Untimely("This table is full. You can still watch.", "table_full")
        return room.free_seats[0]
    if occupant(room, wanted):
        raise Untimely("That seat is taken.", "seat_taken")
    return wanted

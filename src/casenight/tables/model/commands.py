"""What a person can ask of a table. With its other arguments bound, each is a `Command`."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from casenight.engine.errors import NotPrompted
from casenight.engine.events import Move, Seat
from casenight.engine.offers import Action, same_action
from casenight.engine.seat_state import Level
from casenight.runtime.errors import Forbidden, Untimely
from casenight.storage.rows import Player
from casenight.tables.model import absence, seating
from casenight.tables.model.change import Change, starting
from casenight.tables.model.labels import with_labels
from casenight.tables.model.room import Room
from casenight.tables.model.snapshot import Snapshot


def act(player_id: str, prompt: str, action: Action, snapshot: Snapshot) -> Change | None:
    """A repeat of an accepted action changes nothing. Acting takes a seat back from a stand-in."""
    earlier = answer_of(player_id, prompt, snapshot)
    if earlier and earlier.action and same_action(earlier.action, action):
        return None
    seat = prompted_seat(player_id, prompt, snapshot)
    move = snapshot.match.decide(seat, action, snapshot.bots - {seat})
    room = absence.returned(snapshot.room, seat)
    if room.at(seat).unmoved:
        room = room.marking(seat, unmoved=False)
    if room.slow:
        room = room.marking(seat, last_move=snapshot.match.seq + len(move.events), stood_in=False)
    return Change(room, move)


def answer_of(player_id: str, prompt: str, snapshot: Snapshot) -> Move[Any] | None:
    seat = snapshot.room.seat_of(player_id)
    return None if seat is None else snapshot.match.answer_to(seat, prompt)


def prompted_seat(player_id: str, prompt: str, snapshot: Snapshot) -> Seat:
    seat = snapshot.room.seat_of(player_id)
    if seat is not None and snapshot.match.prompt_id(seat) == prompt:
        return seat
    if seat is None:
        raise NotPrompted("You are watching this table, and have no move to make.")
    if snapshot.row.status == "waiting":
        raise NotPrompted("The game has not started.", "not_started")
    if snapshot.match.answer_to(seat, prompt):
        raise NotPrompted("That decision has already been made.", "prompt_closed")
    if snapshot.row.status == "over":
        raise NotPrompted("The game is over.", "game_over")
    raise NotPrompted("That is not yours to decide now.")


def sit(
    player: Player,
    seat: Seat | None,
    snapshot: Snapshot,
    *,
    add_seat: bool = False,
    program: bool = False,
) -> Change | None:
    if seat is None and snapshot.room.seat_of(player.id) is not None:
        return None
    room = _waiting_room(snapshot)
    if add_seat and seat is None:
        room = seating.with_room_for_one(room, snapshot.game)
    room = seating.with_person(room, player, seat)
    if program:
        room = room.marking(room.require_seat(player.id), program=True)
    return _if_changed(room, snapshot)


def seat_program(
    host: str, program: Player, seat: Seat | None, snapshot: Snapshot
) -> Change | None:
    if _room_of_host(host, snapshot).public:
        raise Forbidden("A program can be invited only to a private room.", "public_game")
    seated = sit(program, seat, snapshot, program=True)
    return seated and Change(_held_if_full(seated.room))


def add_bot(
    host: str, level: Level, seat: Seat | None, snapshot: Snapshot, *, may_start: bool = True
) -> Change | None:
    room = seating.with_bot(_room_of_host(host, snapshot), snapshot.game, level, seat)
    return _if_changed(room if may_start else _held_if_full(room), snapshot)


def free_seat(host: str, seat: Seat, snapshot: Snapshot) -> Change | None:
    return _if_changed(seating.vacated(_room_of_host(host, snapshot), seat), snapshot)


def edit(
    host: str,
    order: Sequence[Seat] | None,
    seats: int | None,
    options: Mapping[str, object] | None,
    snapshot: Snapshot,
    *,
    starts_itself: bool | None = None,
) -> Change | None:
    room = _room_of_host(host, snapshot)
    if starts_itself is not None and not room.public:
        room = _held_if_full(replace(room, starts_itself=starts_itself))
    if order is not None:
        room = seating.reordered(room, order)
    if seats is not None:
        room = _held_if_full(seating.resized(room, snapshot.game, seats))
    return _if_changed(seating.with_options(room, snapshot.game, options or {}), snapshot)


def start(host: str, snapshot: Snapshot) -> Change:
    room = _room_of_host(host, snapshot)
    if room.free_seats:
        raise Untimely("Every seat must be taken first. Add bots, or wait.", "seats_free")
    return starting(snapshot, room)


def fill(player_id: str, level: Level, wall: float, snapshot: Snapshot) -> Change:
    snapshot.room.require_seat(player_id)
    room = _waiting_room(snapshot)
    if bots_in(snapshot, wall) != 0:
        room.require_host(player_id)
    if room.public:  # A stranger who has gone is not dealt in.
        for seat, seated in room.people():
            if seated.awaited and seated.player != player_id:
                room = seating.vacated(absence.returned(room, room.require_seat(player_id)), seat)
    return starting(snapshot, seating.filled(room, snapshot.game, level))


def bots_in(snapshot: Snapshot, wall: float) -> float | None:
    """Seconds until anyone in a public room may fill it with bots."""
    if snapshot.row.status != "waiting" or not snapshot.room.public:
        return None
    waited = abs(wall - snapshot.row.created_at)  # The wall clock may have stepped back.
    return max(0.0, round(snapshot.pace.bots_offered - waited, 1))


def rename(player: Player, snapshot: Snapshot, *, in_games: bool = False) -> Change | None:
    """Once a game has started its names stay, so that its log reads the same to the end."""
    seat = snapshot.room.seat_of(player.id)
    if seat is None or not (in_games or snapshot.row.status == "waiting"):
        return None
    return _if_changed(with_labels(seating.renamed(snapshot.room, seat, player.name)), snapshot)


def leave(player_id: str, snapshot: Snapshot) -> Change | None:
    return _if_changed(_without(player_id, snapshot), snapshot)


def remove(host: str, player_id: str, snapshot: Snapshot) -> Change | None:
    snapshot.room.require_host(host)
    if player_id == host:
        raise Untimely("A host cannot remove themselves. Leave the table instead.", "is_host")
    if snapshot.room.public and snapshot.row.status == "playing":
        raise Forbidden("Nobody can be removed from a public game once it runs.", "public_game")
    return _if_changed(
        absence.banned(_without(player_id, snapshot, removed=True), player_id), snapshot
    )


def expel(player_id: str, snapshot: Snapshot) -> Change | None:
    """For a league's organiser, who has removed this entrant."""
    if snapshot.row.status != "playing":
        return None
    return _if_changed(
        absence.banned(_without(player_id, snapshot, removed=True), player_id), snapshot
    )


def lock(host: str, locked: bool, snapshot: Snapshot) -> Change | None:
    snapshot.room.require_host(host)
    if snapshot.room.public:
        raise Untimely("A public table cannot be locked.", "public_game")
    return _if_changed(replace(snapshot.room, locked=locked), snapshot)


def close(snapshot: Snapshot) -> Change | None:
    """For the operator, or a league's organiser. Everyone is removed, and nobody is rated."""
    room, status = snapshot.room, snapshot.row.status
    if status == "over":
        raise Untimely("That game is already over.", "game_over")
    for player_id in room.members:
        if (seat := room.seat_of(player_id)) is not None:
            room = absence.departed(room, seat, started=status == "playing", removed=True)
    everyone = (*room.banned, *room.roles, *snapshot.room.members)
    room = replace(
        room, options={**room.options, "rated": False}, locked=True, shut_down=True, benched=()
    )
    return _if_changed(replace(room, banned=tuple(dict.fromkeys(everyone))), snapshot)


def stand_in(player_id: str, seat: Seat, snapshot: Snapshot) -> Change | None:
    snapshot.room.require_seat(player_id)
    if snapshot.row.status != "playing":
        raise Untimely("A bot can stand in only while the game runs.", "not_playing")
    return _if_changed(absence.stood_in(snapshot.room, seat), snapshot)


def come_back(player_id: str | None, snapshot: Snapshot, *, arrive: bool = True) -> Change | None:
    """Without `arrive`, someone only looks at a rematch, and has not yet agreed to play it."""
    seat, status = snapshot.room.seat_of(player_id), snapshot.row.status
    if seat is None or status == "over":
        return None
    if status == "waiting" and not (arrive or snapshot.room.by_quick_play):
        return None
    return _if_changed(absence.returned(snapshot.room, seat), snapshot)


def see_result(player_id: str, snapshot: Snapshot) -> Change | None:
    seat = snapshot.room.require_seat(player_id)
    return _if_changed(snapshot.room.marking(seat, unseen_result=False), snapshot)


def step_away(player_id: str, snapshot: Snapshot) -> Change | None:
    """A Quick play room does not start while somebody in it is not there."""
    room, seat = snapshot.room, snapshot.room.seat_of(player_id)
    if seat is None or snapshot.row.status != "waiting" or not room.by_quick_play:
        return None
    return _if_changed(room.marking(seat, awaited=True), snapshot)


def wait_for_a_seat(player: Player, snapshot: Snapshot) -> Change | None:
    """A spectator asks to be in the next game."""
    room = snapshot.room
    room.require_no_league()
    if room.public:
        raise Forbidden("A public table keeps no line. Try Quick play.", "public_game")
    if room.seat_of(player.id) is not None:
        return None
    return _if_changed(with_labels(seating.with_benched(room, player)), snapshot)


def ask_coach(player_id: str, snapshot: Snapshot) -> Change | None:
    room = snapshot.room
    seat = room.require_seat(player_id)
    if snapshot.row.status != "playing" or room.options["tutorial"]:
        return None
    return _if_changed(room.marking(seat, coached=True), snapshot)


def set_bots_wait(player_id: str, wait: bool, snapshot: Snapshot) -> Change | None:
    _require_alone(player_id, snapshot)
    return _if_changed(replace(snapshot.room, bots_wait=wait), snapshot)


def let_bots_go_on(player_id: str, seq: int, snapshot: Snapshot) -> Change | None:
    """`seq` is what the player has seen, so a repeated request does not skip the next stop."""
    _require_alone(player_id, snapshot)
    is_current = snapshot.held and seq == snapshot.match.seq
    return Change(snapshot.room, go_on=True) if is_current else None


def skip_to_result(player_id: str, snapshot: Snapshot) -> Change | None:
    seat, match = _require_alone(player_id, snapshot), snapshot.match
    if snapshot.row.status == "over":
        return None
    if snapshot.row.status == "waiting" or not snapshot.game.is_out(match.state, seat):
        raise Untimely("You can skip to the result once you are out.", "not_out")
    return _if_changed(replace(snapshot.room.marking(seat, stand_in=True), skipping=True), snapshot)


def _require_alone(player_id: str, snapshot: Snapshot) -> Seat:
    seat = snapshot.room.require_seat(player_id)
    if len(snapshot.room.members) > 1:
        raise Forbidden("That is only for someone who plays alone against bots.", "not_alone")
    return seat


def _without(player_id: str, snapshot: Snapshot, *, removed: bool = False) -> Room:
    """A finished game keeps its players, and only notes that they will not play again."""
    room, status = snapshot.room, snapshot.row.status
    room = replace(room, benched=tuple(one for one in room.benched if one.player != player_id))
    if (seat := room.seat_of(player_id)) is None:
        return room
    if status == "over":
        return room.marking(seat, declined=True)
    return absence.departed(room, seat, started=status == "playing", removed=removed)


def _held_if_full(room: Room) -> Room:
    """Changing the seats of a private room never deals the game. Its host starts it."""
    complete = all(seated and not seated.awaited for seated in room.seats)
    return replace(room, starts_itself=False) if complete and not room.public else room


def _waiting_room(snapshot: Snapshot) -> Room:
    if snapshot.row.status != "waiting":
        raise Untimely("This game has already started.", "already_started")
    return snapshot.room


def _room_of_host(host: str, snapshot: Snapshot) -> Room:
    snapshot.room.require_host(host)
    return _waiting_room(snapshot)


def _if_changed(room: Room, snapshot: Snapshot) -> Change | None:
    return None if room == snapshot.room else Change(room)

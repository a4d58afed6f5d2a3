"""A change that is asked of a table, and all that follows from it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from casenight.engine.events import Move, Seat, plain
from casenight.engine.match import Match, Step
from casenight.engine.seat_state import Status
from casenight.storage import rows
from casenight.tables.model.absence import with_result_unseen, without_no_shows
from casenight.tables.model.clocks import Clocks, clocks_after, next_due
from casenight.tables.model.labels import with_labels
from casenight.tables.model.room import Room
from casenight.tables.model.seating import options_in_force
from casenight.tables.model.snapshot import Snapshot

_encode = msgspec.json.Encoder().encode


class Change(NamedTuple):
    """The room as it is to be, and the move that goes with it, if any."""

    room: Room
    move: Move[Any] | None = None
    go_on: bool = False
    """Bots that are held may play again."""


Command: TypeAlias = Callable[[Snapshot], Change | None]
"""Works a change out, or refuses it. It is asked again if another node got in first."""


class Effect(NamedTuple):
    """What a change comes to, ready to be stored."""

    room: Room
    room_changed: bool
    """Whether the room or the status differs. If not, only the move and the clocks are written."""
    status: Status
    step: Step | None
    clocks: Clocks
    finishes: bool = False
    """Whether this is the move that ends the game."""
    turns_opened: tuple[Seat, ...] = ()
    """The seats that have a decision to make, and had none before. A standing order opens none."""

    def logged_moves(self) -> list[rows.LoggedMove]:
        return [rows.LoggedMove(self.step.move.seq, _encode(self.step.move))] if self.step else []

    def applied_to(self, row: rows.Table) -> rows.Table:
        row = replace(row, clock=_encode(self.clocks), due_at=next_due(self.clocks))
        return row_with(row, self.room, self.status) if self.room_changed else row


def effect_of(change: Change, snapshot: Snapshot, now: float) -> Effect:
    """The clocks are stored with the move, so they are worked out before it is applied."""
    match, waiting = snapshot.match, snapshot.row.status == "waiting"
    if waiting and change.move is None:
        room = with_labels(change.room)
        if not _is_ready(room):
            return Effect(room, room != snapshot.room, "waiting", None, ())
        change = starting(snapshot, room)
    room, move, _ = change
    step = match.step(move) if move else None
    prompts = step.prompts if step else match.prompts
    finishes = step is not None and not prompts
    if step and finishes:
        room = with_result_unseen(without_no_shows(room), match.seq + len(step.move.events))
        room = replace(room, winners=tuple(snapshot.game.winners(step.state)))
    mover, hold = move.seat if move else None, _holds_bots(change, snapshot)
    by_order: frozenset[Seat] = frozenset()
    if room.slow and (orders := snapshot.game.standing_orders):
        state = step.state if step else match.state
        by_order = frozenset(seat for seat in prompts if orders.covers(state, seat))
    # A room that starts as it is opened, or as its options change, is ahead of its snapshot.
    pace = snapshot.game.read_options(room.options).pace if waiting else snapshot.pace
    return Effect(
        room=room,
        room_changed=waiting or finishes or room != snapshot.room,
        status="playing" if prompts else "over",
        step=step,
        clocks=clocks_after(
            snapshot.clocks, room, pace, prompts, mover, now, hold_bots=hold, by_order=by_order
        ),
        finishes=finishes,
        turns_opened=tuple(
            [seat for seat in prompts if seat not in match.prompts and seat not in by_order]
        ),
    )


def starting(snapshot: Snapshot, room: Room) -> Change:
    """Fixes the options, and deals."""
    options = options_in_force(room, snapshot.game)
    seats = tuple(replace(seated, awaited=False) for _, seated in with_labels(room).taken())
    set_up = Match.start(snapshot.game, len(seats), snapshot.row.seed, options).moves[0]
    return Change(replace(room, seats=seats, options=plain(options)), set_up)


def row_with(row: rows.Table, room: Room, status: Status) -> rows.Table:
    return replace(
        row,
        status=status,
        public=room.public and room.host is not None,
        room=_encode(room),
        free_seats=len(room.free_seats),
    )


def _is_ready(room: Room) -> bool:
    present = all(seated and not seated.awaited for seated in room.seats)
    return room.starts_itself and present and room.host is not None


def _holds_bots(change: Change, snapshot: Snapshot) -> bool:
    room, move, go_on = change
    if not room.bots_wait or room.skipping or go_on or len(room.members) != 1:
        return False
    if move is None:
        return snapshot.held
    # Where several seats answer at once, there is nothing to note until the last of them has.
    last = snapshot.match.prompts.keys() <= {move.seat}
    return last and any(map(snapshot.game.worth_noting, move.events))

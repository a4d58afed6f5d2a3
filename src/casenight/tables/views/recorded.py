"""A record as the State of a finished table, so that the pages can show it as they show one."""

import msgspec

from casenight.engine.game import AnyGame
from casenight.engine.record import Record
from casenight.engine.replay import moves_of
from casenight.storage import rows
from casenight.tables.model.room import Room, Seated
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.views.links import NOWHERE
from casenight.tables.views.states import StateBuilder
from casenight.tables.views.wire import State


def state_of_record(game: AnyGame, record: Record) -> State:
    """A spectator's, without the events."""
    seats = tuple(
        Seated(name=one["name"], bot=one["bot"], program=one.get("program", False))
        for one in record.seats
    )
    room = Room(seats=seats, options=record.options, host=None, winners=tuple(record.winners))
    row = rows.Table(
        code=record.code,
        game=game.id,
        status="over",
        public=False,
        seed=record.seed,
        room=msgspec.json.encode(room),
        clock=b"[]",
    )
    moves = [rows.LoggedMove(one.seq, msgspec.json.encode(one)) for one in moves_of(game, record)]
    return StateBuilder(Snapshot(game, row, moves)).state(
        None, None, len(record.events), NOWHERE, 0, 0
    )

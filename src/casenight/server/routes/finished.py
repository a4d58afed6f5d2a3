"""A game that is over, at a table or in a record file. A table that is not answers 409."""

from collections.abc import Callable
from typing import Annotated

import msgspec
from starlette.responses import Response

from casenight.engine.events import Seat
from casenight.engine.record import MAX_BYTES, Record
from casenight.engine.replay import Replay, replay
from casenight.engine.verify import Verdict, verify
from casenight.runtime.errors import NotFound, Untimely
from casenight.runtime.jobs import as_json
from casenight.server import record_files
from casenight.server.http.call import Call
from casenight.server.http.responses import respond, respond_json
from casenight.server.http.routing import Routes
from casenight.server.http.tables import find_table
from casenight.server.record_files import OpenedRecord
from casenight.server.shapes import Word
from casenight.tables.live.table import Table
from casenight.tables.model.seating import occupant
from casenight.tables.social.notes import notes_of
from casenight.tables.views.wire import JsonObject

routes = Routes("After the game")

RecordFile = Annotated[bytes, Record]


class SeenAs(msgspec.Struct):
    viewer: Word = msgspec.field(default="all", name="as")


class OfSeat(msgspec.Struct):
    seat: Seat | None = None


@routes.get("/api/tables/{code}/record")
async def get_record(call: Call) -> Annotated[Response, Record]:
    """The whole game with nothing hidden, as one file."""
    _, record = await _finished(call)
    disposition = f'attachment; filename="casenight-{record.game}-{record.code}.json"'
    return respond_json(record, headers={"content-disposition": disposition})


@routes.get("/api/tables/{code}/replay")
async def get_replay(call: Call, query: SeenAs) -> Annotated[Response, Replay]:
    """The view after every move, `as` a seat's number, `spectator` or `all`."""
    table, record = await _finished(call)
    viewer = record_files.read_viewer(query.viewer, len(record.seats))
    return await _worked_out(call, replay, table.snapshot.game, record, viewer)


@routes.get("/api/tables/{code}/review")
async def get_review(call: Call, query: OfSeat) -> Annotated[Response, JsonObject]:
    """What `seat` (by default yours) could have known. Only its owner sees its notes judged."""
    table, record = await _finished(call)
    game, room = table.snapshot.game, table.snapshot.room
    if game.review is None:
        raise NotFound(f"{game.title} has no review.", "not_offered")
    own = room.seat_of(call.visitor_id)
    seat = (own or 0) if query.seat is None else query.seat
    occupant(room, seat)
    notes = await notes_of(table, seat) if seat == own else None
    return await _worked_out(call, game.review, record, seat, notes, seat == own)


@routes.get("/api/tables/{code}/verify")
async def get_verdict(call: Call) -> Annotated[Response, Verdict]:
    """Check the seed against its hash, chance against the seed, and each move against the rules."""
    table, record = await _finished(call)
    return await _worked_out(call, verify, table.snapshot.game, record)


@routes.post("/api/records/open", max_bytes=MAX_BYTES)
async def open_record(call: Call, body: RecordFile) -> Annotated[Response, OpenedRecord]:
    """Verify a record file, and give it as the State of a finished table. Nothing is stored."""
    return await _from_file(call, body, record_files.opened)


@routes.post("/api/records/replay", max_bytes=MAX_BYTES)
async def replay_record(call: Call, query: SeenAs, body: RecordFile) -> Annotated[Response, Replay]:
    """The replay of a record file."""
    return await _from_file(call, body, record_files.replayed, query.viewer)


@routes.post("/api/records/review", max_bytes=MAX_BYTES)
async def review_record(
    call: Call, query: OfSeat, body: RecordFile
) -> Annotated[Response, JsonObject]:
    """The review of `seat` (by default 0) in a record file."""
    return await _from_file(call, body, record_files.reviewed, query.seat or 0)


async def _from_file(
    call: Call, data: bytes, work: Callable[..., object], *arguments: object
) -> Response:
    games = dict(call.services.node.games)
    return await _worked_out(call, record_files.with_record, games, data, work, *arguments)


async def _finished(call: Call) -> tuple[Table, Record]:
    table = await find_table(call)
    snapshot = table.snapshot
    if snapshot.row.status != "over":
        raise Untimely("This is available once the game is over.", "not_over")
    return table, table.record()


async def _worked_out(call: Call, function: Callable[..., object], *arguments: object) -> Response:
    return respond(await call.analyse(as_json, function, *arguments), "application/json")

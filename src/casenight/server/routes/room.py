"""A table before its game starts."""

from functools import partial
from typing import Annotated

import msgspec
from starlette.responses import Response

from casenight.engine.events import Seat
from casenight.server.http.call import Call
from casenight.server.http.responses import respond
from casenight.server.http.routing import Media, Routes
from casenight.server.http.tables import allow_another_table, change_table, find_table
from casenight.server.shapes import Fill, RoomEdit, Sit
from casenight.server.site.qr import qr_svg
from casenight.tables.model import commands
from casenight.tables.views.wire import State

routes = Routes("Room", anyone=False)


class AtSeat(msgspec.Struct):
    seat: Seat


@routes.patch("/api/tables/{code}")
async def edit_room(call: Call, body: RoomEdit) -> State:
    """As the host, change the order of the seats, their number, or options."""
    command = partial(commands.edit, call.player.id, body.order, body.seats, body.options)
    return await change_table(call, partial(command, starts_itself=body.starts_itself))


@routes.post("/api/tables/{code}/seats")
async def sit(call: Call, body: Sit) -> State:
    """Sit down, or as the host add a bot: in `seat`, or else in the first free one.

    With `seat`, someone who is seated moves there, and a bot that is there changes its level.
    With `add_seat`, a full private room grows by a seat for you, if the game has room.
    With `may_start` false, a bot in a rematch's last free seat does not start the game.
    With `program`, your seat is labelled as a program's.
    """
    if body.bot:
        return await change_table(
            call,
            partial(
                commands.add_bot, call.player.id, body.bot, body.seat, may_start=body.may_start
            ),
        )
    await allow_another_table(call)
    return await change_table(
        call,
        partial(commands.sit, call.player, body.seat, add_seat=body.add_seat, program=body.program),
    )


@routes.delete("/api/tables/{code}/seats/{seat}")
async def free_seat(call: Call, path: AtSeat) -> State:
    """As the host, free a seat. A person who sat there may sit down again."""
    return await change_table(call, partial(commands.free_seat, call.player.id, path.seat))


@routes.post("/api/tables/{code}/start")
async def start(call: Call) -> State:
    """As the host, start the game once every seat is taken."""
    return await change_table(call, partial(commands.start, call.player.id))


@routes.post("/api/tables/{code}/fill")
async def fill(call: Call, body: Fill) -> State:
    """Put bots in the free seats and start: the host, or anyone seated once `bots_in` is 0."""
    wall = call.services.node.time.wall()
    return await change_table(call, partial(commands.fill, call.player.id, body.bot, wall))


@routes.get("/api/tables/{code}/qr.svg", anyone=True)
async def qr_code(call: Call) -> Annotated[Response, Media("image/svg+xml")]:
    """The table's link as a QR code."""
    table = await find_table(call)
    return respond(qr_svg(call.site.link(table.snapshot, call.visitor_id)), "image/svg+xml")

"""Playing: the State, actions, and the help that a seat can ask for."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from starlette.responses import Response

from casenight.engine.coaching import Advice
from casenight.engine.seat_state import SeatState
from casenight.runtime.errors import NotFound, Untimely
from casenight.runtime.jobs import advise
from casenight.server.http.call import Call
from casenight.server.http.responses import respond
from casenight.server.http.routing import Routes
from casenight.server.http.tables import change_table, find_table, state_for
from casenight.server.shapes import Act, After, BotsWait, GoOn, Notes, StandingOrder
from casenight.tables.live.table import Table
from casenight.tables.model import commands
from casenight.tables.model.standing_orders import set_order
from casenight.tables.social.notes import notes_of, save_notes
from casenight.tables.views.wire import JsonObject, State

routes = Routes("Play", anyone=False)


@routes.get("/api/tables/{code}", anyone=True)
async def get_state(call: Call, query: After) -> State:
    """The caller's State, with the events after `after`. Without a seat, the spectator's."""
    return state_for(call, await find_table(call), query.after)


@routes.post("/api/tables/{code}/actions")
async def act(call: Call, body: Act) -> State:
    """Answer a prompt. The State has the events that this caused, and comes once they are stored.

    A repeat of an accepted action changes nothing. A closed prompt, or another's, gets 409. An
    illegal action gets 422, and leaves the prompt open.
    """
    table = await find_table(call)
    call.services.ledger.allow(call.address, table)
    await table.change(partial(commands.act, call.player.id, body.prompt, body.action))
    move = commands.answer_of(call.player.id, body.prompt, table.snapshot)
    assert move is not None
    return state_for(call, table, after=move.seq - 1)


@routes.post("/api/tables/{code}/preview")
async def preview(call: Call, body: Act) -> JsonObject:
    """How the game reads a draft, or why it would refuse it. Changes nothing."""
    snapshot = (await find_table(call)).snapshot
    seat = commands.prompted_seat(call.player.id, body.prompt, snapshot)
    return snapshot.match.preview(seat, body.action, snapshot.bots - {seat})


@routes.post("/api/tables/{code}/bots/wait")
async def set_bots_wait(call: Call, body: BotsWait) -> State:
    """Alone against bots, have them stop after whatever is worth a note. They are then `held`."""
    return await change_table(call, partial(commands.set_bots_wait, call.player.id, body.wait))


@routes.post("/api/tables/{code}/bots/go-on")
async def let_bots_go_on(call: Call, body: GoOn) -> State:
    """Let bots that are `held` play on. So does a move of your own."""
    return await change_table(call, partial(commands.let_bots_go_on, call.player.id, body.seq))


@routes.post("/api/tables/{code}/bots/skip")
async def skip_to_result(call: Call) -> State:
    """Alone against bots and out of the game, have them play it to its end at once."""
    return await change_table(call, partial(commands.skip_to_result, call.player.id))


@routes.put("/api/tables/{code}/standing-order")
async def put_standing_order(call: Call, body: StandingOrder) -> State:
    """In a slow game, say how the game replies for you in other people's turns."""
    return await change_table(call, partial(set_order, call.player.id, body.order))


@routes.get("/api/tables/{code}/notes")
async def get_notes(call: Call) -> Notes:
    """Your seat's private notes."""
    table = await find_table(call)
    return Notes(await notes_of(table, table.snapshot.room.require_seat(call.player.id)) or {})


@routes.put("/api/tables/{code}/notes")
async def put_notes(call: Call, body: Notes) -> Notes:
    """Replace your seat's notes. The server keeps them as they are."""
    table = await find_table(call)
    seat = table.snapshot.room.require_seat(call.player.id)
    await save_notes(
        table, seat, body.notes, body.tab, partial(call.services.ledger.spend, call.address)
    )
    return body


@routes.get("/api/tables/{code}/coach")
async def coach(call: Call) -> Annotated[Response, Advice]:
    """The coach's lessons and hint, from your seat's State alone.

    Outside a tutorial, asking marks your seat as `coached`, for everyone to see.
    """
    table = await find_table(call)
    if table.snapshot.game.coach:
        call.refuse_if_banned()
        await table.change(partial(commands.ask_coach, call.player.id))
    return await _consult(call, table, table.snapshot.game.coach, "coach")


@routes.get("/api/tables/{code}/assist")
async def assist(call: Call) -> Annotated[Response, JsonObject]:
    """The notes assistant's marks, from your seat's State alone."""
    table = await find_table(call)
    return await _consult(call, table, table.snapshot.game.assist, "assistant on the server")


async def _consult(
    call: Call, table: Table, adviser: Callable[[SeatState], object] | None, name: str
) -> Response:
    seat = table.snapshot.room.require_seat(call.player.id)
    if adviser is None:
        raise NotFound(f"{table.snapshot.game.title} has no {name}.", "not_offered")
    if table.snapshot.row.status == "waiting":
        raise Untimely("The game has not started.", "not_started")
    call.count_analysis()
    advice = await table.seat_jobs.run(call.services.advisers, advise, adviser, seat)
    return respond(advice, "application/json")

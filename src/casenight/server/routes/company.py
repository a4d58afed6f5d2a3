"""The people at a table: coming, going and talking."""

from functools import partial

from casenight.players.reports import report
from casenight.server.http.call import Call
from casenight.server.http.routing import Routes
from casenight.server.http.tables import change_table, find_table, new_table, state_for
from casenight.server.ledger import ROW_BYTES
from casenight.server.shapes import Done, Lock, NewReport, Rematch, Removal, Say, StandIn
from casenight.tables.lobby import rematch
from casenight.tables.model import commands
from casenight.tables.social.chat import say
from casenight.tables.views.wire import ChatLine, State

routes = Routes("Company", anyone=False)


@routes.post("/api/tables/{code}/chat")
async def chat(call: Call, body: Say) -> ChatLine:
    """Say up to 200 characters. A public table takes only the catalogue's phrases."""
    table = await find_table(call)
    call.services.limiter.spend("chat", call.player.id)
    # A line may be stored twice, since a rematch takes the chat along.
    call.services.ledger.spend(call.address, 2 * (len(body.text.encode()) + 4 * ROW_BYTES))
    return await say(call.services.registry, table, call.player, body.text)


@routes.post("/api/tables/{code}/leave")
async def leave(call: Call) -> State:
    """Give up your seat for good. In a running game a bot takes it; a host hands the room on.

    A finished game keeps its players. Leaving it declines the rematch.
    """
    table = await find_table(call)
    await rematch.leave(call.services.registry, table, call.player.id)
    return state_for(call, table)


@routes.post("/api/tables/{code}/remove")
async def remove(call: Call, body: Removal) -> State:
    """As the host, bar a player or a spectator from the seats and the chat."""
    table = await find_table(call)
    await rematch.remove(call.services.registry, table, call.player.id, body.player)
    return state_for(call, table)


@routes.post("/api/tables/{code}/line")
async def wait_for_a_seat(call: Call) -> State:
    """As a spectator of a private table, ask for a seat in its next game."""
    return await change_table(call, partial(commands.wait_for_a_seat, call.player))


@routes.post("/api/tables/{code}/lock")
async def lock(call: Call, body: Lock) -> State:
    """As the host of a private table, keep newcomers from its seats, its chat and its rematches."""
    table, command = await find_table(call), partial(commands.lock, call.player.id, body.locked)
    await table.change(command)
    later = await call.services.registry.rematch_of(table)
    if later and later.snapshot.room.host == call.player.id and not later.snapshot.room.public:
        await later.change(command)
    return state_for(call, table)


@routes.post("/api/tables/{code}/reports")
async def report_at_table(call: Call, body: NewReport) -> Done:
    """Tell the operator of a player's name, or with `line` of what they said here."""
    table = await find_table(call)
    call.services.limiter.spend("reports", call.player.id)
    call.services.ledger.spend(call.address, 20 * ROW_BYTES)
    await report(call.services.node, call.player.id, body.player, table, body.line)
    return Done()


@routes.post("/api/tables/{code}/stand-in")
async def stand_in(call: Call, body: StandIn) -> State:
    """Let a bot play for a seat that is `away`, until its player returns."""
    return await change_table(call, partial(commands.stand_in, call.player.id, body.seat))


@routes.post("/api/tables/{code}/return")
async def come_back(call: Call) -> State:
    """Take your seat back, and end a pause. Opening a socket or acting does the same."""
    return await change_table(call, partial(commands.come_back, call.player.id))


@routes.post("/api/tables/{code}/seen")
async def see_result(call: Call) -> State:
    """Say that you have seen how a slow game ended, which clears its `unseen_result`."""
    return await change_table(call, partial(commands.see_result, call.player.id))


@routes.post("/api/tables/{code}/rematch")
async def play_again(call: Call, body: Rematch) -> State:
    """Open or join the next game with the same people. The State is that of the new table."""
    table = await find_table(call)
    game = table.snapshot.game if body.game is None else call.services.node.game(body.game)
    return await new_table(
        call, partial(rematch.rematch, call.services.registry, table, call.player, game)
    )

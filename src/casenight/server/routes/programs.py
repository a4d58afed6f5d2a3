"""Programs that stay online, and inviting one to a room."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from casenight.engine.events import Seat
from casenight.server.http.call import Call
from casenight.server.http.routing import Routes
from casenight.server.http.tables import find_table, state_for
from casenight.server.routes.lobby import OfGame
from casenight.server.shapes import Done, Word
from casenight.storage.programs import delete_program
from casenight.tables.lobby import programs
from casenight.tables.views.wire import State

routes = Routes("Programs", anyone=False)


class ProgramTerms(Struct):
    """With no `games`, it plays them all. `tables` is the most that it takes at once."""

    games: Annotated[list[Word], Meta(max_length=20)] = []
    tables: Annotated[int, Meta(ge=1, le=50)] = 10


class ProgramWork(Struct):
    """The codes of the tables at which the program has something to do."""

    tables: list[str]


class OnlineProgram(Struct):
    player: str
    name: str
    games: list[str]


class OnlinePrograms(Struct):
    programs: list[OnlineProgram]


class ProgramInvitation(Struct):
    player: Word
    seat: Seat | None = None


@routes.put("/api/me/program")
async def report_in(call: Call, body: ProgramTerms) -> ProgramWork:
    """As a program, take invitations for the next 30 seconds, and learn where you are needed."""
    node = call.services.node
    return ProgramWork(await programs.report_in(node, call.player, body.games, body.tables))


@routes.delete("/api/me/program")
async def go_offline(call: Call) -> Done:
    """As a program, take no more invitations."""
    await call.services.node.store.write(partial(delete_program, player_id=call.player.id))
    return Done()


@routes.get("/api/programs", anyone=True)
async def list_programs(call: Call, query: OfGame) -> OnlinePrograms:
    """The programs that are online."""
    node = call.services.node
    found = await programs.online(node, node.game(query.game).id if query.game else None)
    return OnlinePrograms([OnlineProgram(p.player.id, p.player.name, [*p.games]) for p in found])


@routes.post("/api/tables/{code}/programs")
async def invite_program(call: Call, body: ProgramInvitation) -> State:
    """As the host of a private room, seat a program: in `seat`, or in the first free one."""
    table = await find_table(call)
    await programs.invite(table, call.player.id, body.player, body.seat)
    return state_for(call, table)

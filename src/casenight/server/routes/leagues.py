"""Leagues: entering one, running one, and its standings."""

from functools import partial
from typing import Annotated

import msgspec
from starlette.responses import Response

from casenight.leagues import entries, rounds, rulings, terms, wire
from casenight.leagues.pulses import own_pulse, pulse_for
from casenight.leagues.spreadsheet import standings_csv
from casenight.leagues.wire import League
from casenight.server.http.call import Call
from casenight.server.http.leagues import find_league, league_state
from casenight.server.http.responses import respond
from casenight.server.http.routing import Media, Routes
from casenight.server.ledger import ROW_BYTES
from casenight.server.shapes import Done, Word
from casenight.server.site.qr import qr_svg
from casenight.storage.leagues import Ruling, leagues_of

routes = Routes("Leagues", anyone=False)

_LEAGUE_BYTES = 10 * ROW_BYTES
_TABLE_BYTES = 100 * ROW_BYTES
"""A room with its members, its deal, and its row in the league."""


class OfEntrant(msgspec.Struct):
    player: Word


class OfLeagueTable(msgspec.Struct):
    table: Word


@routes.post("/api/leagues")
async def create_league(call: Call, body: wire.NewLeague) -> League:
    """Found a league. You organise it, and are not entered."""
    call.services.limiter.spend("new_leagues", call.address)
    call.services.ledger.spend(call.address, _LEAGUE_BYTES)
    return await league_state(call, await terms.found(call.services.node, call.player.id, body))


@routes.get("/api/me/leagues")
async def my_leagues(call: Call) -> wire.OwnLeagues:
    """The leagues that you organise or have entered, unfinished ones first."""
    own = await call.services.node.store.read(partial(leagues_of, player_id=call.player.id))
    return wire.OwnLeagues([one for one in own if one.organiser or one.status != "removed"])


@routes.get("/api/me/leagues/pulse", anyone=True)
async def my_pulse(call: Call) -> wire.OwnPulse:
    """Cheap to ask for often: the tables that wait for you, in any of your leagues."""
    node = call.services.node
    return await node.store.read(partial(own_pulse, node.games, call.visitor_id or ""))


@routes.get("/api/leagues/{code}", anyone=True)
async def get_league(call: Call) -> League:
    """Its rounds, and its standings with the best first."""
    return await league_state(call, (await find_league(call)).code)


@routes.get("/api/leagues/{code}/pulse", anyone=True)
async def get_pulse(call: Call) -> wire.LeaguePulse:
    """Cheap to ask for often: whether there is news, and the table that waits for you."""
    row = await find_league(call)
    return await call.services.node.store.read(partial(pulse_for, row, call.visitor_id))


@routes.patch("/api/leagues/{code}")
async def edit_league(call: Call, body: wire.LeagueEdit) -> League:
    """As the organiser, change its terms, close it to newcomers, finish it or hand it on."""
    code = (await find_league(call)).code
    await terms.edit(call.services.node, code, call.player.id, body)
    return await league_state(call, code)


@routes.delete("/api/leagues/{code}")
async def delete_league(call: Call) -> Done:
    """As the organiser, delete a league that has had no round."""
    await terms.delete(call.services.node, (await find_league(call)).code, call.player.id)
    return Done()


@routes.post("/api/leagues/{code}/entrants")
async def enter_league(call: Call) -> League:
    """Enter, or come back in. You are seated from the next round on."""
    code = (await find_league(call)).code
    call.services.ledger.spend(call.address, 2 * ROW_BYTES)
    await entries.enter(call.services.node, code, call.player.id)
    call.services.node.tasks.spawn(rounds.warm_up(call.services.advisers, code))
    return await league_state(call, code)


@routes.patch("/api/leagues/{code}/entrants/{player}")
async def edit_entrant(call: Call, path: OfEntrant, body: wire.EntrantEdit) -> League:
    """Sit out, drop out or come back. The organiser may do so for others, and remove them."""
    code = (await find_league(call)).code
    await entries.set_status(call.services.registry, code, call.player.id, path.player, body.status)
    return await league_state(call, code)


@routes.post("/api/leagues/{code}/rounds")
async def open_round(call: Call, body: wire.NewRound) -> League:
    """As the organiser, seat every entrant who is in, and start the tables."""
    code, services = (await find_league(call)).code, call.services

    def allow(tables: int) -> None:
        services.limiter.spend("new_tables", call.address, tables)
        services.ledger.spend(call.address, tables * _TABLE_BYTES)

    await rounds.open_round(
        services.node, services.advisers, code, call.player.id, body.number, allow
    )
    return await league_state(call, code)


@routes.post("/api/leagues/{code}/tables/{table}/end")
async def end_league_table(call: Call, path: OfLeagueTable) -> League:
    """As the organiser, end a running game, as a draw between those who came to it."""
    code = (await find_league(call)).code
    await rulings.end_table(call.services.registry, code, call.player.id, path.table)
    return await league_state(call, code)


@routes.put("/api/leagues/{code}/tables/{table}/result")
async def correct_result(call: Call, path: OfLeagueTable, body: wire.Correction) -> League:
    """As the organiser, say which seats won a game that is over. Everyone sees that you did."""
    code, ruling = (await find_league(call)).code, Ruling(tuple(body.winners), body.counts)
    await rulings.rule(call.services.node, code, call.player.id, path.table, ruling)
    return await league_state(call, code)


@routes.delete("/api/leagues/{code}/tables/{table}/result")
async def restore_result(call: Call, path: OfLeagueTable) -> League:
    """As the organiser, take a correction back."""
    code = (await find_league(call)).code
    await rulings.rule(call.services.node, code, call.player.id, path.table, None)
    return await league_state(call, code)


@routes.get("/api/leagues/{code}/standings.csv", anyone=True)
async def league_standings(call: Call) -> Annotated[Response, Media("text/csv")]:
    """The standings, for a spreadsheet."""
    league = await league_state(call, (await find_league(call)).code)
    headers = {"content-disposition": f'attachment; filename="casenight-league-{league.code}.csv"'}
    return respond(standings_csv(league.standings), "text/csv", headers=headers)


@routes.get("/api/leagues/{code}/qr.svg", anyone=True)
async def league_qr_code(call: Call) -> Annotated[Response, Media("image/svg+xml")]:
    """The league's link as a QR code."""
    league = await league_state(call, (await find_league(call)).code)
    return respond(qr_svg(league.link), "image/svg+xml")

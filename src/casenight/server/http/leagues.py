"""The league that a request is about."""

import asyncio

from casenight.leagues import access
from casenight.leagues.views import league_for
from casenight.leagues.wire import League
from casenight.runtime.errors import NotFound
from casenight.server.errors import TooMany
from casenight.server.http.call import Call
from casenight.storage.leagues import LeagueRow, leagues_of


async def find_league(call: Call) -> LeagueRow:
    """An address that keeps guessing codes finds only the leagues to which the caller belongs."""
    limiter, node = call.services.limiter, call.services.node
    try:
        row = await access.find(node, call.connection.path_params["code"])
    except NotFound:
        limiter.spend("wrong_codes", call.address)
        raise
    try:
        limiter.spend("wrong_codes", call.address, cost=0)
    except TooMany:
        own = await node.store.read(
            lambda connection: leagues_of(connection, call.visitor_id or "")
        )
        if all(one.code != row.code for one in own):
            raise
    return row


async def league_state(call: Call, code: str) -> League:
    """It is put together in a thread, since a long league has thousands of seats."""
    node = call.services.node
    league = await access.read(node, code)
    game = node.games[league.row.game]
    return await asyncio.to_thread(league_for, game, league, call.visitor_id, call.site)

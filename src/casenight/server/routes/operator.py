"""The operator's page. `casenight admin link` signs a browser in to it."""

from functools import partial
from typing import Annotated

import msgspec
from starlette.responses import Response

from casenight.admin.acts import RECOVERY_SECONDS, Operator
from casenight.admin.overview import Overview, leagues_like, overview, players_like
from casenight.runtime.errors import Forbidden, NotFound
from casenight.server.http.call import Call
from casenight.server.http.credentials import is_secure
from casenight.server.http.responses import respond_json
from casenight.server.http.routing import Routes
from casenight.server.shapes import Done, Named, Redeem, Transfer, Word
from casenight.server.site.qr import qr_data_url
from casenight.storage import operator as keys
from casenight.storage.leagues import ListedLeague
from casenight.storage.moderation import ListedPlayer

SESSION_SECONDS = 12 * 3600
_PATH = "/api/operator"
_MOST_FOUND = 50

routes = Routes("Operator")


class OfId(msgspec.Struct):
    id: Word


class Search(msgspec.Struct):
    q: Word = ""


class Found(msgspec.Struct):
    """Up to 50 of the `total` that match, the newest first."""

    players: list[ListedPlayer]
    total: int


class FoundLeagues(msgspec.Struct):
    """Up to 50 of the `total` that match, the last changed first."""

    leagues: list[ListedLeague]
    total: int


class LeagueName(msgspec.Struct):
    name: str


class Ban(msgspec.Struct):
    banned: bool


@routes.post("/api/operator/session")
async def operator_sign_in(call: Call, body: Redeem) -> Annotated[Response, Done]:
    """Use up the key in such a link's fragment, for a cookie that lasts 12 hours."""
    node, limiter = call.services.node, call.services.limiter
    limiter.spend("wrong_codes", call.address, cost=0)
    now = node.time.wall()
    if not await node.store.write(lambda c: keys.use_up_key(c, "link", body.code.strip(), now)):
        limiter.spend("wrong_codes", call.address)
        message = "This link has been used, or has expired. Run `casenight admin link` again."
        raise NotFound(message, "unknown_link")
    await Operator(call.services.registry, "page").log("sign_in")
    key = await node.store.write(lambda c: keys.add_key(c, "session", SESSION_SECONDS, now))
    response = respond_json(Done())
    secure = is_secure(call.connection) or call.connection.headers.get("origin", "").startswith(
        "https:"
    )
    response.set_cookie(
        _cookie_name(call),
        key,
        SESSION_SECONDS,
        path=_PATH,
        secure=secure,
        httponly=True,
        samesite="strict",
    )
    return response


@routes.delete("/api/operator/session")
async def operator_sign_out(call: Call) -> Done:
    """End this browser's session."""
    node, key = call.services.node, call.connection.cookies.get(_cookie_name(call), "")
    await _operator(call)
    await node.store.write(lambda c: keys.use_up_key(c, "session", key, node.time.wall()))
    return Done()


@routes.get("/api/operator/overview")
async def get_overview(call: Call) -> Overview:
    """Who is playing now, players' reports, and the log of the operator's acts."""
    await _operator(call)
    return await overview(call.services.node)


@routes.get("/api/operator/players")
async def find_players(call: Call, query: Search) -> Found:
    """Find players by id or by part of their name."""
    await _operator(call)
    found = await call.services.node.store.read(partial(players_like, typed=query.q))
    return Found(found[:_MOST_FOUND], len(found))


@routes.post("/api/operator/players/{id}/recovery")
async def recover_player(call: Call, path: OfId) -> Transfer:
    """Make a link, a QR code and a short code that sign one device in as this player."""
    long, short = await (await _operator(call)).recovery_codes(path.id)
    url = f"{call.site.url}/identity#{long}"
    return Transfer(url, qr_data_url(url), RECOVERY_SECONDS, short)


@routes.patch("/api/operator/players/{id}")
async def rename_player(call: Call, path: OfId, body: Named) -> Done:
    """Change a player's name, also in their running games."""
    await (await _operator(call)).rename(path.id, body.name)
    return await _done(call)


@routes.post("/api/operator/players/{id}/ban")
async def ban_player(call: Call, path: OfId, body: Ban) -> Done:
    """Ban a player, or lift the ban."""
    await (await _operator(call)).ban(path.id, banned=body.banned)
    return await _done(call)


@routes.delete("/api/operator/players/{id}")
async def erase_player(call: Call, path: OfId) -> Done:
    """Erase a player, as they could themselves."""
    await (await _operator(call)).erase(path.id)
    return await _done(call)


@routes.post("/api/operator/tables/{id}/close")
async def close_table(call: Call, path: OfId) -> Done:
    """Close the unfinished table with this code. Its game counts for nobody."""
    await (await _operator(call)).close_table(path.id)
    return Done()


@routes.get("/api/operator/leagues")
async def find_leagues(call: Call, query: Search) -> FoundLeagues:
    """Find leagues by code or by part of their name."""
    await _operator(call)
    found = await call.services.node.store.read(partial(leagues_like, typed=query.q))
    return FoundLeagues(found[:_MOST_FOUND], len(found))


@routes.patch("/api/operator/leagues/{id}")
async def rename_any_league(call: Call, path: OfId, body: LeagueName) -> Done:
    """Change the name of the league with this code."""
    await (await _operator(call)).rename_league(path.id, body.name)
    return Done()


@routes.delete("/api/operator/leagues/{id}")
async def delete_any_league(call: Call, path: OfId) -> Done:
    """Delete the league with this code, and close its running tables. Finished games stay."""
    await (await _operator(call)).delete_league(path.id)
    return Done()


@routes.post("/api/operator/reports/{id}/settle")
async def settle_report(call: Call, path: OfId) -> Done:
    """Mark a report as dealt with."""
    await (await _operator(call)).settle(path.id)
    return Done()


async def _operator(call: Call) -> Operator:
    node, key = call.services.node, call.connection.cookies.get(_cookie_name(call), "")
    if not await node.store.read(lambda c: keys.has_key(c, "session", key, node.time.wall())):
        message = "This is for the site's operator. Run `casenight admin link` to sign in."
        raise Forbidden(message, "not_operator")
    return Operator(call.services.registry, "page")


async def _done(call: Call) -> Done:
    await call.services.sessions.catch_up()
    return Done()


def _cookie_name(call: Call) -> str:
    return f"casenight_operator_{call.services.node.store.site_id}"

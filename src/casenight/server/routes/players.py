"""Identities: a name and a token, with no account, and the ways to get them back."""

from functools import partial
from typing import Annotated

import msgspec
from starlette.responses import Response

from casenight.players import recovery, renaming
from casenight.runtime.errors import Forbidden, NotFound
from casenight.server.http.call import Call
from casenight.server.http.credentials import bearer_token, set_cookie
from casenight.server.http.responses import respond_json
from casenight.server.http.routing import Routes
from casenight.server.ledger import SIGN_IN_BYTES
from casenight.server.shapes import (
    Credentials,
    DeviceInfo,
    Devices,
    Identity,
    Me,
    Named,
    NewTransfer,
    RecoveryKey,
    Redeem,
    Transfer,
    Word,
)
from casenight.server.site.qr import qr_data_url
from casenight.storage.players import device_id
from casenight.storage.puzzle_attempts import hand_over_puzzles
from casenight.storage.rows import Player
from casenight.tables.social.names import read_name

TRANSFER_SECONDS = 600

routes = Routes("Players", anyone=False)


class OfDevice(msgspec.Struct):
    id: Word


class SignInQuery(msgspec.Struct):
    bring_puzzles: bool = False
    """Moves the puzzles of the player whom the caller has been until now."""


@routes.post("/api/players", anyone=True)
async def create_player(call: Call, body: Named) -> Annotated[Response, Credentials]:
    """Make an identity. A program keeps the token; a browser gets it as a cookie."""
    name = read_name(body.name)
    await _check_membership(call, body)
    call.services.limiter.spend("new_players", call.address)
    return _signed_in(call, *await call.services.node.store.players.create(name, _agent(call)))


@routes.get("/api/me", anyone=True)
async def me(call: Call) -> Annotated[Response, Me]:
    """Who the caller is, if anyone. It renews a browser's cookie."""
    if call.visitor is None:
        return respond_json(Me(None))
    response = respond_json(await _me(call, call.visitor))
    return response if bearer_token(call.connection) else _with_cookie(call, response, call.token)


@routes.patch("/api/me")
async def rename(call: Call, body: Named) -> Me:
    """Change your name, also at tables that have not started."""
    player = await renaming.rename(call.services.registry, call.player.id, body.name)
    await call.services.sessions.catch_up()
    return await _me(call, player)


@routes.post("/api/me/transfer")
async def offer_transfer(call: Call, body: NewTransfer) -> Transfer:
    """Make a link and a short code, either of which signs one more device in as you.

    They replace your last ones, unless you `keep` those.
    """
    call.services.ledger.spend(call.address, SIGN_IN_BYTES)
    long, short = await recovery.new_transfer(
        call.services.node.store, call.player.id, TRANSFER_SECONDS, keep_earlier=body.keep
    )
    url = f"{call.site.url}/identity#{long}"
    return Transfer(url, qr_data_url(url), TRANSFER_SECONDS, short)


@routes.post("/api/me/transfer/redeem", anyone=True)
async def redeem_transfer(
    call: Call, body: Redeem, query: SignInQuery
) -> Annotated[Response, Credentials]:
    """Use up the short code, or that in the link's fragment, for a token of this device's own."""
    players, limiter = call.services.node.store.players, call.services.limiter
    limiter.spend("wrong_codes", call.address, cost=0)
    if found := await players.redeem_transfer(recovery.as_stored(body.code), _agent(call)):
        await _bring_puzzles(call, query, found[0])
        return _signed_in(call, *found)
    limiter.spend("wrong_codes", call.address)
    message = "That link or code is mistyped, used or expired. Make a new one."
    raise NotFound(message, "unknown_link")


@routes.post("/api/me/recovery")
async def make_recovery_key(call: Call) -> RecoveryKey:
    """Make a key of a few words that signs any device in as you. It replaces your last one."""
    call.services.limiter.spend("key_checks", call.address)
    return RecoveryKey(await recovery.new_key(call.services.node.store, call.player.id))


@routes.post("/api/me/recover", anyone=True)
async def recover(
    call: Call, body: RecoveryKey, query: SignInQuery
) -> Annotated[Response, Credentials]:
    """Sign in with a recovery key, in any letter case and spacing."""
    limiter = call.services.limiter
    limiter.spend("wrong_keys", call.address, cost=0)
    limiter.spend("key_checks", call.address)
    if found := await recovery.recover(call.services.node.store, body.key, _agent(call)):
        await _bring_puzzles(call, query, found[0])
        return _signed_in(call, *found)
    limiter.spend("wrong_keys", call.address)
    message = f"That is nobody's recovery key here. Check its {recovery.KEY_WORDS} words."
    raise NotFound(message, "unknown_key")


@routes.get("/api/me/devices")
async def devices(call: Call) -> Devices:
    """The devices that are signed in as you."""
    found, here = (
        await call.services.node.store.players.devices(call.player.id),
        device_id(call.token),
    )
    return Devices([DeviceInfo(d.id, d.id == here, d.created_at, d.agent) for d in found])


@routes.delete("/api/me/devices/{id}")
async def sign_out(call: Call, path: OfDevice) -> Devices:
    """Sign a device out: its token stops working, and its sockets close. Gives the others."""
    if not await call.services.node.store.players.sign_out(call.player.id, path.id):
        raise NotFound("You have no such device.", "unknown_device")
    await call.services.sessions.catch_up()
    return await devices(call)


async def _check_membership(call: Call, body: Named) -> None:
    call.services.ledger.spend(call.address, 0)
    limiter = call.services.limiter
    if body.password and call.services.settings.password:
        limiter.spend("wrong_passwords", call.address, cost=0)
    try:
        await call.services.membership.check(body.password, body.invitation)
    except Forbidden:
        limiter.spend("wrong_passwords" if body.password else "wrong_codes", call.address)
        raise


async def _bring_puzzles(call: Call, query: SignInQuery, player: Player) -> None:
    if query.bring_puzzles and call.visitor:
        move = partial(hand_over_puzzles, giver=call.visitor.id, taker=player.id)
        await call.services.node.store.write(move)


async def _me(call: Call, player: Player) -> Me:
    has_key = await call.services.node.store.players.has_recovery(player.id)
    return Me(Identity(player.id, player.name), has_key)


def _agent(call: Call) -> str:
    return call.connection.headers.get("user-agent", "")


def _signed_in(call: Call, player: Player, token: str) -> Response:
    call.services.limiter.charge("stored_bytes", call.address, SIGN_IN_BYTES)
    return _with_cookie(call, respond_json(Credentials(player.id, player.name, token)), token)


def _with_cookie(call: Call, response: Response, token: str) -> Response:
    services = call.services
    public_url, site_id = services.settings.public_url, services.node.store.site_id
    return set_cookie(response, token, call.connection, public_url, site_id)

"""Asking for notifications on this device."""

from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from casenight.server.http.call import Call
from casenight.server.http.routing import Routes
from casenight.storage import pushes
from casenight.storage.players import hash_of_secret

routes = Routes("Notifications", anyone=False)

_Key = Annotated[str, Meta(max_length=200)]


class PushKeys(Struct):
    p256dh: _Key
    auth: _Key


class PushSubscription(Struct):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys


class PushStatus(Struct):
    """`key` is the server's, to subscribe with. `endpoint` is this device's, if it has one."""

    key: str
    endpoint: str | None


@routes.get("/api/me/push")
async def push_status(call: Call) -> PushStatus:
    """Whether this device gets notifications."""
    query = partial(pushes.subscriptions_of, player_id=call.player.id)
    endpoints = {one.device: one.endpoint for one in await call.services.node.store.read(query)}
    key = call.services.notifier.protocol.public_key
    return PushStatus(key, endpoints.get(hash_of_secret(call.token)))


@routes.put("/api/me/push")
async def subscribe(call: Call, body: PushSubscription) -> PushStatus:
    """Have this device told of slow games' turns, near deadlines and results, and new rounds."""
    call.services.ledger.spend(call.address, len(body.endpoint))
    device, site = hash_of_secret(call.token), urlsplit(call.site.url).hostname or "localhost"
    keys, notifier = body.keys, call.services.notifier
    await notifier.subscribe(call.player.id, device, body.endpoint, keys.p256dh, keys.auth, site)
    return await push_status(call)


@routes.delete("/api/me/push")
async def unsubscribe(call: Call) -> PushStatus:
    """Stop notifications on this device."""
    device = hash_of_secret(call.token)
    await call.services.node.store.write(partial(pushes.unsubscribe, device=device))
    return await push_status(call)

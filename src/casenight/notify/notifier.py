"""Takes subscriptions, and sends the pushes that have come due.

A node claims a push before it posts it, so only one does. If that node dies in between, another
posts it when the claim runs out. Each push service has its own task, so a slow one delays no other.
"""

import asyncio
from collections.abc import Collection
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from sqlalchemy import Connection

from casenight.engine.errors import Malformed
from casenight.notify.plan import Plan, plan
from casenight.notify.push_hosts import is_allowed, service_of
from casenight.runtime.errors import NotFound
from casenight.runtime.logs import log
from casenight.storage import pushes
from casenight.storage.leagues import league_row
from casenight.storage.pushes import DuePush, Push, Subscription
from casenight.tables.live.registry import Registry
from casenight.tables.lobby.listing import tables_of

if TYPE_CHECKING:
    import httpx

    from casenight.notify.web_push import Outcome, WebPush

PATIENCE_SECONDS = 10
CLAIM_SECONDS = 60
RETRY_SECONDS = (60, 600, 3600)
"""After each failure of a push service. Then that notification is given up."""
GREETING_SECONDS = 1.0
"""For other nodes to say who is at a table that this one has only just loaded."""
_AT_ONCE = 16


class Notifier:
    def __init__(self, registry: Registry, added_hosts: Collection[str]) -> None:
        self._registry = registry
        self._node = registry.node
        self._store = registry.node.store
        self._added_hosts = added_hosts
        self._busy: set[str] = set()

    @cached_property
    def protocol(self) -> "WebPush":
        """Its libraries load only on a server where somebody wants notifications."""
        from casenight.notify.web_push import WebPush

        return WebPush(self._store.secret)

    async def subscribe(
        self, player_id: str, device: bytes, endpoint: str, public_key: str, auth: str, site: str
    ) -> None:
        """The device is also warned of the deadlines that are running already."""
        from casenight.notify.web_push import read_keys

        service = service_of(endpoint)
        if not is_allowed(service, self._added_hosts):
            raise Malformed(
                f"This server does not send to your browser's push service, {service}. "
                "Its operator can allow that with --push-host.",
                "unknown_push_host",
            )
        one = Subscription(device, endpoint, service, *read_keys(public_key, auth), site)
        warnings = [
            Push(device, table.code, "deadline", self._node.time.wall())
            for table in await tables_of(self._node, player_id)
            if table.days and table.your_move
        ]

        def write(connection: Connection) -> None:
            pushes.subscribe(connection, one)
            for warning in warnings:
                pushes.schedule_if_none(connection, warning)

        await self._store.write(write)

    async def send_due(self) -> None:
        due = await self._store.read(partial(pushes.services_due, now=self._node.time.wall()))
        for service in set(due) - self._busy:
            self._busy.add(service)
            self._node.tasks.spawn(self._send_all(service))

    async def _send_all(self, service: str) -> None:
        import httpx

        query = partial(pushes.pushes_due, service=service, limit=_AT_ONCE)
        try:
            # Loading the certificates would stop the event loop for a moment.
            http = await asyncio.to_thread(httpx.AsyncClient, timeout=None)
            async with http:
                while due := await self._store.read(partial(query, now=self._node.time.wall())):
                    await asyncio.gather(*[self._send(http, one) for one in due])
        finally:
            self._busy.discard(service)

    async def _send(self, http: "httpx.AsyncClient", due: DuePush) -> None:
        wall, to = self._node.time.wall, due.to
        claimed = replace(due.push, send_at=wall() + CLAIM_SECONDS)
        if not await self._store.write(partial(pushes.swap, old=due.push, new=claimed)):
            return
        send, then = await self._plan(due)
        # The operator may have taken the host off the list since the browser subscribed.
        if send and is_allowed(to.service, self._added_hosts):
            outcome: Outcome
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    outcome = await self.protocol.post(http, to, send)
            except TimeoutError:
                outcome = "try_again"
            if outcome == "dead":
                drop = partial(pushes.unsubscribe, device=to.device, endpoint=to.endpoint)
                await self._store.write(drop)
            elif outcome != "sent":
                log.warning("push_failed", service=to.service, outcome=outcome)
            if outcome == "try_again" and (failures := claimed.failures) < len(RETRY_SECONDS):
                retry_at = wall() + RETRY_SECONDS[failures]
                then = replace(claimed, send_at=retry_at, failures=failures + 1)
        await self._store.write(partial(pushes.swap, old=claimed, new=then))

    async def _plan(self, due: DuePush) -> Plan:
        node = self._node
        try:
            table = await self._registry.find(due.push.code)
            if node.bus.shared:
                await asyncio.sleep(GREETING_SECONDS)
                await table.refresh()
        except NotFound:
            return Plan(None, None)
        league = None
        if due.push.kind == "round" and (place := table.snapshot.room.league):
            league = await self._store.read(partial(league_row, code=place.code))
        snapshot = table.snapshot
        if (seat := snapshot.room.seat_of(due.player_id)) is None:
            return Plan(None, None)
        return plan(
            due.push,
            snapshot,
            seat,
            league.name if league else None,
            looking=table.attendance.is_connected(due.player_id),
            now=node.time.now(),
            wall=node.time.wall(),
        )

"""Browsers' push subscriptions, and what is next to be sent to each about each table.

A subscription belongs to a device's token, so it goes when that device is signed out or erased.
"""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, select

from casenight.storage.schema import pushes, subscriptions, tables, tokens

Kind = Literal["round", "turn", "deadline", "result"]

_subscription, _push = subscriptions.c, pushes.c
_SERVICES_DUE = (
    select(_subscription.service)
    .where(_subscription.device.in_(select(_push.device).where(_push.send_at <= bindparam("now"))))
    .distinct()
)


class Subscription(Struct, frozen=True):
    device: bytes
    """The hash of its token."""
    endpoint: str
    service: str
    """The endpoint's scheme, host and port."""
    public_key: bytes
    auth: bytes
    site: str
    """The host name at which it subscribed. A push service asks who is sending."""


class Push(Struct, frozen=True):
    device: bytes
    code: str
    kind: Kind
    send_at: float
    """By the wall clock."""
    failures: int = 0
    warned_of: float | None = None
    """The last deadline, in play time, of which this device was warned."""


class DuePush(NamedTuple):
    push: Push
    to: Subscription
    player_id: str


def subscribe(connection: Connection, subscription: Subscription) -> None:
    """A browser that has changed players stops hearing of the games of the one before."""
    same_device = _subscription.device == subscription.device
    same_browser = _subscription.endpoint == subscription.endpoint
    connection.execute(subscriptions.delete().where(same_browser & ~same_device))
    row = asdict(subscription)
    if not connection.execute(subscriptions.update().where(same_device).values(row)).rowcount:
        connection.execute(subscriptions.insert(), row)


def unsubscribe(connection: Connection, device: bytes, endpoint: str | None = None) -> None:
    """With `endpoint`, only if the device has not since subscribed anew."""
    delete = subscriptions.delete().where(_subscription.device == device)
    connection.execute(delete.where(_subscription.endpoint == endpoint) if endpoint else delete)


def subscriptions_of(connection: Connection, player_id: str) -> list[Subscription]:
    query = select(subscriptions).join(tokens).where(tokens.c.player_id == player_id)
    return [Subscription(**row) for row in connection.execute(query).mappings()]


def stored_room(connection: Connection, code: str) -> tuple[bytes, float] | None:
    """A table's room, and when the table last changed."""
    query = select(tables.c.room, tables.c.updated_at).where(tables.c.code == code)
    row = connection.execute(query).first()
    return (row.room, row.updated_at) if row else None


def schedule(connection: Connection, push: Push) -> None:
    """It replaces what that device was next to hear of that table, but not news of its round."""
    same = (_push.device == push.device) & (_push.code == push.code)
    if connection.scalar(select(_push.kind).where(same)) != "round":
        connection.execute(pushes.delete().where(same))
        connection.execute(pushes.insert(), asdict(push))


def schedule_if_none(connection: Connection, push: Push) -> None:
    same = (_push.device == push.device) & (_push.code == push.code)
    if connection.scalar(select(_push.kind).where(same)) is None:
        connection.execute(pushes.insert(), asdict(push))


def services_due(connection: Connection, now: float) -> list[str]:
    return list(connection.scalars(_SERVICES_DUE, {"now": now}))


def pushes_due(connection: Connection, service: str, now: float, limit: int) -> list[DuePush]:
    """The oldest first."""
    query = (
        select(pushes, subscriptions, tokens.c.player_id)
        .select_from(pushes.join(subscriptions).join(tokens))
        .where(_subscription.service == service, _push.send_at <= now)
        .order_by(_push.send_at)
        .limit(limit)
    )
    split = len(pushes.c)
    return [
        DuePush(Push(*row[:split]), Subscription(*row[split:-1]), row.player_id)
        for row in connection.execute(query)
    ]


def swap(connection: Connection, old: Push, new: Push | None) -> bool:
    """Replaces or deletes `old`. False if another node, or a new turn, has changed it first."""
    same = (_push.device == old.device) & (_push.code == old.code) & (_push.send_at == old.send_at)
    change = pushes.update().values(asdict(new)) if new else pushes.delete()
    return bool(connection.execute(change.where(same)).rowcount)

"""Keeping a player's standing order in a slow game, and replying by it."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

import msgspec

from casenight.engine.errors import Malformed
from casenight.engine.events import Viewer, plain
from casenight.runtime.errors import NotFound, Untimely
from casenight.tables.model.change import Change
from casenight.tables.model.snapshot import Snapshot


def order_of(snapshot: Snapshot, viewer: Viewer) -> dict[str, Any] | None:
    """With its defaults. `None` unless this seat has such an order at this table."""
    orders = snapshot.game.standing_orders
    if orders is None or viewer is None or not snapshot.room.slow:
        return None
    return {**plain(orders.order_type()), **snapshot.room.at(viewer).order}


def set_order(player_id: str, given: Mapping[str, object], snapshot: Snapshot) -> Change | None:
    game, room = snapshot.game, snapshot.room
    seat = room.require_seat(player_id)
    if game.standing_orders is None:
        raise NotFound(f"{game.title} has no standing orders.", "not_offered")
    if not room.slow or snapshot.row.status != "playing":
        raise Untimely("A standing order is for a slow game that is running.", "not_slow")
    try:
        order = plain(msgspec.convert(given, game.standing_orders.order_type))
    except msgspec.ValidationError as error:
        raise Malformed(f"Bad standing order: {error}.", "bad_order") from None
    return None if order == room.at(seat).order else Change(room.marking(seat, order=order))


def reply_by_order(snapshot: Snapshot) -> Change | None:
    """The next reply that is due, if any. It does not show that its player is back."""
    orders, match, room = snapshot.game.standing_orders, snapshot.match, snapshot.room
    for seat, clock in enumerate(snapshot.clocks):
        if orders and clock.by_order:
            order: object = msgspec.convert(room.at(seat).order, orders.order_type)
            action = orders.reply(match.state, seat, order, SystemRandom())
            return Change(room, match.decide(seat, action, snapshot.bots))
    return None

"""Which card is turned up in return for a Shakedown, for a player of a slow game."""

from random import Random
from typing import Annotated, Final

from msgspec import Meta, Struct

from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.engine.standing_orders import StandingOrders, first_listed
from casenight.games.secrets.cards import SLOTS
from casenight.games.secrets.state import State

KnownSlot = Annotated[int, Meta(ge=SLOTS[0], le=SLOTS[-1])]


class ExposingOrder(Struct, frozen=True, forbid_unknown_fields=True):
    slots: Annotated[tuple[KnownSlot, ...], Meta(max_length=len(SLOTS))] = ()
    """The first of these that is face down is turned up. Unlisted slots come last, at random."""


def _is_shaken_down(state: State, seat: Seat) -> bool:
    return seat == state.replying


def _expose(state: State, seat: Seat, order: ExposingOrder, chance: Random) -> Action:
    assert state.turn is not None
    slot = first_listed(state.players[state.turn].face_down, order.slots, chance)
    return {"type": "expose", "slot": slot}


STANDING_ORDERS: Final = StandingOrders(ExposingOrder, _is_shaken_down, _expose)

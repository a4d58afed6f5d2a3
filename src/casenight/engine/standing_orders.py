"""How a player of a slow game replies in somebody else's turn without being there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from casenight.engine.events import Seat
from casenight.engine.offers import Action

S = TypeVar("S")
T = TypeVar("T")


@dataclass(frozen=True)
class StandingOrders(Generic[S]):
    order_type: type
    """A Struct whose fields all have defaults. An order is as secret as its owner's cards."""
    covers: Callable[[S, Seat], bool]
    """Whether a prompted seat is to reply. It must tell no secret."""
    reply: Callable[[S, Seat, Any, Random], Action]
    """(state, seat, order, chance): it may use only what that seat knows."""


def first_listed(options: Sequence[T], listed: Sequence[T], chance: Random) -> T:
    """With none listed, any of them: a fixed order would tell which options were not there."""
    return next((one for one in listed if one in options), chance.choice(options))

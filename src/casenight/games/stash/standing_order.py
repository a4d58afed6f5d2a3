"""Which card is shown for a player of a slow game."""

from random import Random
from typing import Annotated, Final

from msgspec import Meta, Struct

from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.engine.standing_orders import StandingOrders, first_listed
from casenight.games.stash import actions
from casenight.games.stash.cards import CARDS, Card
from casenight.games.stash.state import State


class ShowingOrder(Struct, frozen=True, forbid_unknown_fields=True):
    seen_first: bool = True
    """A card that the asker has already seen goes before all others."""
    cards: Annotated[tuple[Card, ...], Meta(max_length=len(CARDS))] = ()
    """The rest, from the one that is shown most willingly. Unlisted cards come last, at random."""

    def __post_init__(self) -> None:
        if not set(self.cards) <= set(CARDS):
            raise ValueError("`cards` takes the ids of cards, such as `laptop`")


def _is_asked(state: State, seat: Seat) -> bool:
    return state.question is not None


def _show(state: State, seat: Seat, order: ShowingOrder, chance: Random) -> Action:
    assert state.question is not None
    cards = state.matching(seat, state.question.cards)
    # The asker can have seen a card of this hand only by being shown it, so its holder knows.
    seen = [card for card in cards if order.seen_first and card in state.seen[state.turn.seat]]
    return actions.show(first_listed(seen or cards, order.cards, chance))


STANDING_ORDERS: Final = StandingOrders(ShowingOrder, _is_asked, _show)

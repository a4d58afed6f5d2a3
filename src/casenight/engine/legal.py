"""Legal actions, with the free fields filled in: for random play and action masks."""

from random import Random

from casenight.engine.events import Seat
from casenight.engine.match import AnyMatch
from casenight.engine.offers import Action, Offer, free_fields


def listed(match: AnyMatch, seat: Seat, offer: Offer) -> Offer:
    """The offer with the game's finite list of choices in each free field."""
    if None not in offer.values():
        return offer
    view = match.view(seat)
    choices = {
        field: match.game.choices(view, offer["type"], field) for field in free_fields(offer)
    }
    return {**offer, **choices}


def random_action(match: AnyMatch, seat: Seat, rng: Random) -> Action:
    """Picks an offer, then a value for each of its fields."""
    offer = listed(match, seat, rng.choice(match.offers(seat)))
    return {
        field: values if field == "type" else rng.choice(values) for field, values in offer.items()
    }

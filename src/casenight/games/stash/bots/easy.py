"""A beginner: remembers its hand and the cards that it has seen, and wanders."""

from random import Random

from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.stash.bots.situation import Situation, accuse, ask, move, show
from casenight.games.stash.cards import KINDS, Card


def easy(state: SeatState, rng: Random) -> Action:
    now = Situation(state)
    if "show" in now.offers:
        return show(rng.choice(now.offers["show"]["card"]))
    seen = now.seen
    crew, methods, locations = (
        [card for card in kind if card not in seen] for kind in KINDS.values()
    )
    if "accuse" in now.offers and len(crew) == len(methods) == len(locations) == 1:
        return accuse((crew[0], methods[0], locations[0]))
    if "passage" in now.offers and rng.random() < 0.25:
        return {"type": "passage"}
    if "roll" in now.offers:
        return {"type": "roll"}
    if "move" in now.offers:
        return move(_wander(now, locations, rng))
    if "ask" in now.offers:
        return ask(rng.choice(crew), rng.choice(methods))
    return {"type": "end"}


def _wander(now: Situation, unseen: list[Card], rng: Random) -> Card:
    """Some other location within reach, a new one if it can; or else towards a new one."""
    routes = {to: route for to, route in now.view["routes"].items() if to != now.location}
    near: list[Card] = [to for to, route in routes.items() if route["arrives"]]
    new = [to for to in unseen if to in routes]
    if choices := [to for to in near if to in new] or (near if rng.random() < 0.5 else []):
        return rng.choice(choices)
    return min(new or routes, key=lambda to: routes[to]["steps"])

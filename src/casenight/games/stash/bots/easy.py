"""A beginner: remembers its hand and the cards that it has seen, and wanders."""

from random import Random

from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.stash.actions import accuse, end, move, passage, roll, show
from casenight.games.stash.cards import KINDS, Card
from casenight.games.stash.situation import Situation


def easy(state: SeatState, rng: Random) -> Action:
    now = Situation.of(state)
    if "show" in now.offered:
        return show(rng.choice(now.showable))
    seen = now.seen
    crew, methods, locations = (
        [card for card in kind if card not in seen] for kind in KINDS.values()
    )
    if "accuse" in now.offered and len(crew) == len(methods) == len(locations) == 1:
        return accuse((crew[0], methods[0], locations[0]))
    if "passage" in now.offered and rng.random() < 0.25:
        return passage()
    if "roll" in now.offered:
        return roll()
    if "move" in now.offered:
        return move(_wander(now, locations, rng))
    if "ask" in now.offered:
        named = rng.choice(crew), rng.choice(methods)
        return now.asking((*named, now.location or rng.choice(locations)))
    return end()


def _wander(now: Situation, unseen: list[Card], rng: Random) -> Card:
    """Some other location within reach, a new one if it can; or else towards a new one."""
    routes = {to: route for to, route in (now.view.routes or {}).items() if to != now.location}
    near: list[Card] = [to for to, route in routes.items() if route.arrives]
    new = [to for to in unseen if to in routes]
    if choices := [to for to in near if to in new] or (near if rng.random() < 0.5 else []):
        return rng.choice(choices)
    return min(new or routes, key=lambda to: routes[to].steps)

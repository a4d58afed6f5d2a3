"""A beginner: crosses off the cards that it sees, notices when nobody answers it, and wanders."""

from random import Random
from typing import Final

from casenight.deduction.case.model import Question
from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.stash.actions import accuse, end, move, passage, roll, show
from casenight.games.stash.cards import KINDS, Card
from casenight.games.stash.situation import Situation

CARELESS: Final = 0.1
"""How often it picks a card to name without a look at its notes."""


def easy(state: SeatState, rng: Random) -> Action:
    now = Situation.of(state)
    if "show" in now.offered:
        return show(rng.choice(now.showable))
    seen = now.seen
    unseen = [[card for card in kind if card not in seen] for kind in KINDS.values()]
    if "accuse" in now.offered:
        # In a tutorial it deduces nothing, so that the pupil gets as far as the last lesson.
        unshown = set() if state.get("options", {}).get("tutorial") else _unshown(now)
        left = [[card for card in cards if card in unshown] or cards for cards in unseen]
        if all(len(cards) == 1 for cards in left):
            return accuse([card for (card,) in left])
    if "passage" in now.offered and rng.random() < 0.25:
        return passage()
    if "roll" in now.offered:
        return roll()
    if "move" in now.offered:
        return move(_wander(now, unseen[-1], rng))
    if "ask" in now.offered:
        who, how, where = (
            rng.choice(kind if rng.random() < CARELESS else cards)
            for kind, cards in zip(KINDS.values(), unseen, strict=True)
        )
        return now.asking((who, how, now.location or where))
    return end()


def _unshown(now: Situation) -> set[Card]:
    """The cards of its questions that nobody could answer, once no corner may hide them."""
    if None in now.view.corners.values():
        return set()
    questions = (entry for entry in now.case.log if isinstance(entry, Question))
    return {card for q in questions if q.asker == now.seat and not q.showings for card in q.cards}


def _wander(now: Situation, unseen: list[Card], rng: Random) -> Card:
    """Some other location within reach, a new one if it can; or else towards a new one."""
    routes = {to: route for to, route in (now.view.routes or {}).items() if to != now.location}
    near: list[Card] = [to for to, route in routes.items() if route.arrives]
    new = [to for to in unseen if to in routes]
    if choices := [to for to in near if to in new] or (near if rng.random() < 0.5 else []):
        return rng.choice(choices)
    return min(new or routes, key=lambda to: routes[to].steps)

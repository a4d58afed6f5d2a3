"""Narrow ways to play Dirty Little Secrets. If one of them held up, the game would be shallow.

Each is Hard's own code with something taken away, so that it is as good as its strategy allows.
"""

import random

from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.secrets.bots.book import measured_book
from casenight.games.secrets.bots.hard import accusations, best_action, hard
from casenight.games.secrets.cards import PULL_RANK
from casenight.games.secrets.judge.assessment import Assessment
from casenight.games.secrets.typed import typed_state

_LATEST_FIVE = [4, 5, 6, 7, 8]
_ANSWERS = {"measured", "dusted", "informed", "tailed"}


def _rng() -> random.Random:
    return random.Random(random.random())


def _position(state: SeatState) -> Assessment:
    return Assessment(typed_state(state), measured_book().prior)


def guesser(state: SeatState) -> Action:
    """Keeps the five latest cards, collects every turn, and accuses only when that pays.

    It hears no answers, but knows Hard's book and remembers accusations and face-up cards.
    """
    if state["view"]["turn"] is None:
        return {"type": "arrange", "cards": random.sample(_LATEST_FIVE, 5)}
    # A use of the Badge says nothing of the user's cards, so every use is heard as one.
    heard = [{**e, "badge": True} for e in state["events"] if e["type"] not in _ANSWERS]
    position = _position({**state, "events": heard})
    if "expose" in position.offers:
        return best_action(position, _rng())
    offers = position.offers.get("accuse", ())
    guesses = [guess for offer in offers for guess in accusations(position, offer)]
    best = max(guesses, key=lambda guess: guess.value, default=None)
    if best and best.value > 0:
        return best.action
    return {"type": "collect" if "collect" in position.offers else "end"}


def hunter(state: SeatState) -> Action:
    """Hard in its layout, defence and timing, but it asks and accuses only to find an 8."""
    if state["view"]["turn"] is None:
        return hard(state, _rng())
    position = _position(state)
    for seat in position.opponents:
        position.worth[seat][: PULL_RANK - 1] = [0.0] * (PULL_RANK - 1)
    position.offers["accuse"] = [
        {**offer, "time": [PULL_RANK]} for offer in position.offers.get("accuse", ())
    ]
    return best_action(position, _rng())

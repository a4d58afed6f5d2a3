"""What each action is worth by itself, in points of the final score."""

from collections.abc import Iterator
from itertools import combinations
from math import tanh
from typing import Final

from casenight.engine.events import Seat
from casenight.engine.offers import Offer
from casenight.games.secrets import cards as c
from casenight.games.secrets.judge import attack, defence
from casenight.games.secrets.judge.assessment import PIECE, Assessment
from casenight.games.secrets.judge.choices import Accuse, Choice, Claim, Collect, Cover, Expose, Use
from casenight.games.secrets.questions import ASKING, Forecast, forecasts

_TURNED_UP: Final = 0.6
"""The share of the damage of turning a card up that its owner cannot undo. Not fitted."""
_BADGE: Final = 0.4
"""Points for holding the Badge, to a player whose Front Line can ask nothing. Not fitted, but less
than any collecting: `bench.secrets_badge` finds no position in which a claim is the better turn."""
WORTH_DOING: Final = 0.02


def value_of_collecting(position: Assessment) -> float:
    value = position.weights.collecting + position.weights.tempo * tanh(position.lead / 2)
    if position.pool == 2:
        value += position.weights.next_to_last
    return value if position.hands[position.me].evidence else value + position.weights.first_stake


def value_of_pulling_rank(position: Assessment, target: Seat) -> float:
    return PIECE * (1 + position.threat[target])


def offered(position: Assessment) -> Iterator[tuple[Choice, float]]:
    """Every action on offer but ending the turn."""
    offers, me = position.offers, position.me
    for offer in offers.get("expose", ()):
        for slot in offer["slot"]:
            yield Expose(slot), _TURNED_UP * attack.damage(position, position.on_turn, slot)
    if "collect" in offers:
        yield Collect(), value_of_collecting(position)
    if "accuse" in offers:
        yield from accusations(position)
    for offer in offers.get("use", ()):
        yield from _uses(position, offer)
    for offer in offers.get("cover", ()):
        lifted = tuple(sorted(offer["from"][0]))
        saved = defence.saved_by_mixing(position, me, position.hands[me].belief, lifted)
        for laid in offer["to"]:
            gained = defence.tools_gained(position, me, lifted, laid)
            yield Cover(lifted, tuple(laid)), saved + gained
    if "claim" in offers:
        asks = any(ASKING.intersection(offer["card"]) for offer in offers.get("use", ()))
        yield Claim(), 0.0 if asks else _BADGE * min(1.0, position.turns / 4)


def accusations(position: Assessment) -> Iterator[tuple[Accuse, float]]:
    """Every accusation that the seat could make with a piece to stake."""
    for target in position.opponents:
        hand = position.hands[target]
        for slot in hand.known.held:
            if slot not in hand.safe:
                for time in c.TIMES:
                    value = attack.value_of_accusing(position, target, slot, time)
                    yield Accuse(target, slot, time), value


def forecast_of(position: Assessment, use: Use) -> Forecast:
    """`use` is of a card that asks a question."""
    return _forecasts(position, use.card, use.badge, use.seat)[use]


def cost_of(position: Assessment, use: Use) -> float:
    """What using a card tells the table about the user's own cards."""
    return 0.0 if use.badge else max(0.0, defence.cost_of_using(position, use.card))


def _forecasts(
    position: Assessment, card: c.Time, badge: bool, target: Seat
) -> dict[Use, Forecast]:
    hand = position.hands[target]
    return {
        Use(card, badge, target, **forecast.question.fields): forecast
        for forecast in forecasts(hand.belief, card, hand.known.held, position.prints)
        if card != c.SHAKEDOWN or forecast.question.fields["slot"] in hand.face_down
    }


def _uses(position: Assessment, offer: Offer) -> Iterator[tuple[Use, float]]:
    (card,), (badge,), (target,) = offer["card"], offer["badge"], offer["seat"]
    cost = cost_of(position, Use(card, badge, target))
    if card in ASKING:
        cost += max(0.0, defence.cost_of_a_reply(position)) if card == c.SHAKEDOWN else 0.0
        for use, forecast in _forecasts(position, card, badge, target).items():
            yield use, attack.value_of_asking(position, target, forecast.question) - cost
    elif card == c.PAPER_SHUFFLE:
        belief = defence.belief_at_a_shuffle(position, target, badge)
        for pair in combinations(position.hands[target].face_down, 2):
            saved = defence.saved_by_mixing(position, target, belief, pair) - cost
            gained = defence.tools_gained(position, target, pair, pair[::-1])
            yield Use(card, badge, target, pair, swap=False), saved
            yield Use(card, badge, target, pair, swap=True), saved + gained
    else:
        yield Use(card, badge, target), value_of_pulling_rank(position, target) - cost

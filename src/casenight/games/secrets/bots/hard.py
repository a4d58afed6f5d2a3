"""Takes the best turn by the judge's prices, with chance in it so that it cannot be read.

To be quick it skips long shots and hopeless covers, and ranks questions on a sample of layouts.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random
from typing import Final, NamedTuple

from casenight.engine.events import Seat
from casenight.engine.offers import Action, Offer
from casenight.engine.seat_state import SeatState
from casenight.games.secrets import cards as c
from casenight.games.secrets.bots.book import Book, measured_book
from casenight.games.secrets.judge import attack, defence, prices
from casenight.games.secrets.judge.assessment import Assessment
from casenight.games.secrets.judge.ending import odds_of_winning_now
from casenight.games.secrets.judge.weights import FITTED, Weights
from casenight.games.secrets.questions import ASKING, questions
from casenight.games.secrets.state import ACTIONS_A_TURN
from casenight.games.secrets.typed import SecretsState, typed_state

_LONG_SHOT: Final = 0.15


class Option(NamedTuple):
    value: float
    action: Action


_COLLECT: Final = {"type": "collect"}
_NOTHING: Final = Option(0.0, {"type": "end"})


def hard(seat_state: SeatState, rng: Random) -> Action:
    state = typed_state(seat_state)
    return by_the_book(state, rng, measured_book())


def by_the_book(state: SecretsState, rng: Random, book: Book, weights: Weights = FITTED) -> Action:
    if state.view.turn is None:
        return {"type": "arrange", "cards": book.draw(rng)}
    return best_action(Assessment(state, book.prior, weights), rng)


def best_action(position: Assessment, rng: Random) -> Action:
    position.shuffle_offers(rng)
    if "expose" in position.offers:
        return {"type": "expose", "slot": attack.slot_to_turn_up(position, position.on_turn)}
    accusation = _best(
        option
        for offer in position.offers.get("accuse", ())
        for option in accusations(position, offer)
    )
    left = ACTIONS_A_TURN - len(position.taken)
    if "collect" not in position.offers:
        collecting = _NOTHING
    elif position.pool > 1:
        collecting = Option(prices.value_of_collecting(position), _COLLECT)
    elif (odds := odds_of_winning_now(position)) >= position.weights.ends_at_odds:
        strike_first = left > 1 and odds < 0.95 and accusation is not _NOTHING
        return dict(accusation.action if strike_first else _COLLECT)
    else:
        collecting = _NOTHING

    uses, with_badge = _uses(position, rng)
    options = [option for option in (*uses, accusation, collecting) if option is not _NOTHING]
    planned = sorted(options, key=_value, reverse=True)[:left]
    value = sum(map(_value, planned)) + position.weights.second_choice
    whole_turn = _best([with_badge, *_covers(position, rng, value)])
    if whole_turn.value > value:
        return whole_turn.action
    # Questions come first: an answer may change what the second action should be.
    return dict(next((option for option in options if option in planned), _NOTHING).action)


def accusations(position: Assessment, offer: Offer) -> Iterator[Option]:
    (target,) = offer["seat"]
    odds = position.hands[target].belief.odds
    for slot in offer["slot"]:
        for time in offer["time"]:
            if odds[slot][time - 1] >= _LONG_SHOT:
                action = {"type": "accuse", "seat": target, "slot": slot, "time": time}
                yield Option(attack.value_of_accusing(position, target, slot, time), action)


def _uses(position: Assessment, rng: Random) -> tuple[list[Option], Option]:
    """The best use of each Front Line card, best first; and the best use of the Badge."""
    by_card: dict[int, Option] = {}
    with_badge = _NOTHING
    for offer in position.offers.get("use", ()):
        (card,) = offer["card"]
        value, action = _use(position, offer, rng)
        if True in offer["badge"]:
            with_badge = _best([with_badge, Option(value, {**action, "badge": True})])
        elif value > prices.WORTH_DOING:
            value -= defence.cost_of_using(position, card)
            option = Option(value, {**action, "badge": False})
            by_card[card] = _best([by_card.get(card, _NOTHING), option])
    return sorted(by_card.values(), key=_value, reverse=True), with_badge


def _use(position: Assessment, offer: Offer, rng: Random) -> Option:
    (card,), (target,) = offer["card"], offer["seat"]
    if card in ASKING:
        value, action = _best_question(position, card, target)
        reply = defence.cost_of_a_reply(position) if card == c.SHAKEDOWN else 0.0
        return Option(value - reply, action)
    if card == c.PAPER_SHUFFLE:
        return _best(_shuffles(position, offer, rng))
    swing = prices.value_of_pulling_rank(position, target)
    return Option(swing, {"type": "use", "card": card, "seat": target})


def _best_question(position: Assessment, card: c.Time, target: Seat) -> Option:
    hand = position.hands[target]
    value, fields = max(
        (
            (attack.value_of_asking(position, target, question), question.fields)
            for question in questions(hand.belief, card, hand.known.held, position.prints)
            if card != c.SHAKEDOWN or question.fields["slot"] in hand.face_down
        ),
        key=lambda scored: scored[0],
    )
    return Option(value, {"type": "use", "card": card, "seat": target, **fields})


def _shuffles(position: Assessment, offer: Offer, rng: Random) -> Iterator[Option]:
    (owner,), (badge,) = offer["seat"], offer["badge"]
    belief = defence.belief_at_a_shuffle(position, owner, badge)
    for pair in combinations(position.hands[owner].face_down, 2):
        saved = defence.saved_by_mixing(position, owner, belief, pair)
        if saved > 0:
            tools = defence.tools_gained(position, owner, pair, pair[::-1])
            action = {"type": "use", "card": c.PAPER_SHUFFLE, "seat": owner, "slots": list(pair)}
            yield Option(saved, {**action, "swap": rng.random() < 0.5 + tools / 2})


def _covers(position: Assessment, rng: Random, to_beat: float) -> Iterator[Option]:
    """The best way to lay each set of cards, with chance in it so that it cannot be read."""
    me = position.me
    for offer in position.offers.get("cover", ()):
        lifted = offer["from"][0]
        saved = defence.saved_by_mixing(position, me, position.hands[me].belief, lifted)
        most = defence.tools_gained(position, me, lifted, c.FRONT_LINE[: len(lifted)])
        if saved + most > to_beat:
            gains = [(defence.tools_gained(position, me, lifted, to), to) for to in offer["to"]]
            gain, to = max(gains, key=lambda laid: laid[0] + 0.3 * rng.random())
            yield Option(saved + gain, {"type": "cover", "from": lifted, "to": to})


def _best(options: Iterable[Option]) -> Option:
    best = max(options, key=_value, default=_NOTHING)
    return best if best.value > prices.WORTH_DOING else _NOTHING


def _value(option: Option) -> float:
    return option.value

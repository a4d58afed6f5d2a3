"""What each way of going after an opponent is expected to bring, in points."""

from operator import mul

from casenight.engine.events import Seat
from casenight.games.secrets.cards import RED_HERRING, Slot, Time
from casenight.games.secrets.judge.assessment import PIECE, Assessment
from casenight.games.secrets.questions import Question


def value_of_accusing(position: Assessment, target: Seat, slot: Slot, time: Time) -> float:
    hand, threat = position.hands[target], position.threat[target]
    later = min(1.0, position.turns)
    odds = hand.belief.odds[slot]
    right, worth = odds[time - 1], position.worth[target][time - 1]
    if slot in hand.known.face_up and not later:
        worth = PIECE
    herring = 0.0 if time == RED_HERRING else odds[RED_HERRING - 1]
    cost = (1 - right) * PIECE * (1 + threat) + herring * PIECE * threat
    timing = (
        later
        * (1 - right)
        * (position.weights.lesson_of_a_miss * right * worth - 2 * position.weights.haste)
    )
    return right * worth - cost + timing


def value_of_asking(position: Assessment, target: Seat, question: Question) -> float:
    """The answer is worth something only while there is time to accuse on it."""
    worth = position.worth[target]
    useful = min(1.0, 0.4 + 0.3 * position.turns)
    bit = position.weights.points_a_bit * max(worth) / 2
    return useful * (
        position.weights.sharpness * sum(map(mul, question.sharpens, worth)) + bit * question.bits
    )


def damage_by_time(position: Assessment, target: Seat, slot: Slot) -> list[float]:
    """What a card has to lose by being turned up, from each Time that it may have."""
    unknown = 1.0 if position.turns else 0.0
    pairs = zip(position.hands[target].belief.odds[slot], position.worth[target], strict=True)
    return [odds * (1 - unknown * odds / 2) * worth for odds, worth in pairs]


def damage(position: Assessment, target: Seat, slot: Slot) -> float:
    return sum(damage_by_time(position, target, slot))


def slot_to_turn_up(position: Assessment, target: Seat) -> Slot:
    """The card that has the most to lose by being seen."""
    return max(position.hands[target].face_down, key=lambda slot: damage(position, target, slot))

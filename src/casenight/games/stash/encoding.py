"""A seat's State as a vector. Seats are counted from the seat's own, in turn order."""

from collections.abc import Iterable, Sequence

from casenight.deduction.case.model import Accusation, Question
from casenight.engine.features import flags
from casenight.engine.game import Encoding
from casenight.engine.offers import Offer
from casenight.engine.seat_state import SeatState
from casenight.games.stash import rules
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.board import Route
from casenight.games.stash.cards import CARDS, INDEX, LOCATIONS
from casenight.games.stash.situation import Situation

_FAR = 30
_OFTEN = 4


def actions(seats: int) -> Sequence[Offer]:
    show = {"type": "show", "card": CARDS}
    turn = rules.ROLL, rules.MOVE, rules.PASSAGE, rules.UNDO, rules.ASK, rules.ACCUSE, rules.END
    return (*turn, show)


def features(state: SeatState) -> list[float]:
    now = Situation.of(state)
    view, seats = now.view, len(now.names)
    routes = view.routes or {to: Route(0, (), False, None) for to in LOCATIONS}
    numbers = [
        sum(view.dice or ()) / 12,
        float(now.opening.must_move),
        *flags(CARDS, view.question.cards if view.question else ()),
        *flags(CARDS, list(view.corners.values())),
        *[float(bool(view.corners.get(corner))) for corner in CORNERS],
        *[min(routes[to].steps / _FAR, 1.0) for to in LOCATIONS],
        *[float(routes[to].arrives) for to in LOCATIONS],
    ]
    for step in range(seats):
        numbers += _player(now, (now.seat + step) % seats)
    return numbers


def _player(now: Situation, seat: int) -> list[float]:
    view, log = now.view, now.case.log
    questions = [entry for entry in log if isinstance(entry, Question)]
    accusations = [entry for entry in log if isinstance(entry, Accusation)]
    place, plan = view.pawns[seat] if view.pawns else (0, 0), now.opening.plan
    x, y = (0, 0) if isinstance(place, str) else place
    return [
        float(view.turn == seat),
        view.hand_sizes[seat] / 7,
        x / plan.width,
        y / plan.height,
        *flags(LOCATIONS, [place]),
        *[float(mark == "y") for mark in view.marks[seat]],
        *[float(mark == "n") for mark in view.marks[seat]],
        *flags(CARDS, now.shown_to(seat)),
        *_counts(question.cards for question in questions if question.asker == seat),
        *_counts(question.cards for question in questions if question.shower == seat),
        *flags(CARDS, [c for wrong in accusations if wrong.accuser == seat for c in wrong.cards]),
    ]


def _counts(triples: Iterable[Sequence[str]]) -> list[float]:
    counts = [0] * len(CARDS)
    for cards in triples:
        for card in cards:
            counts[INDEX[card]] += 1
    return [min(count / _OFTEN, 1.0) for count in counts]


ENCODING = Encoding(actions, features)

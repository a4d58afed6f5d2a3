"""The parts that need NumPy, imported on first use: workers need them, a server never does."""

from random import Random

from casenight.engine.coaching import Advice
from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.engine.record import Record
from casenight.engine.seat_state import SeatState
from casenight.games.secrets.findings import Deductions, SecretsReview


def easy(state: SeatState, rng: Random) -> Action:
    from casenight.games.secrets.bots.easy import easy

    return easy(state, rng)


def normal(state: SeatState, rng: Random) -> Action:
    from casenight.games.secrets.bots.normal import normal

    return normal(state, rng)


def hard(state: SeatState, rng: Random) -> Action:
    from casenight.games.secrets.bots.hard import hard

    return hard(state, rng)


def coach(state: SeatState) -> Advice:
    from casenight.games.secrets.coach import coach

    return coach(state)


def assist(state: SeatState) -> Deductions:
    from casenight.games.secrets.notes import assist

    return assist(state)


def review(record: Record, seat: Seat, notes: object) -> SecretsReview:
    from casenight.games.secrets.review import review

    return review(record, seat)

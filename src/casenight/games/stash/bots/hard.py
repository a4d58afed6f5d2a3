"""Counts every deal, reads the table, and plays for the best chance of being first."""

from random import Random
from typing import Final

import numpy as np

from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.stash.actions import accuse, end, show
from casenight.games.stash.bots.outlook import Outlook, outlook_of
from casenight.games.stash.judge.scores import Judge
from casenight.games.stash.judge.showing import least_telling
from casenight.games.stash.judge.travel import ANYWHERE, travel
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.reading import Reading
from casenight.games.stash.situation import Situation

LONG_SHOT: Final = 0.06
"""While no stash has this chance by counting, a gamble is not worth the time to think about."""


def hard(state: SeatState, rng: Random) -> Action:
    now = Situation.of(state)
    if "show" in now.offered:
        return show(least_telling(now))
    history = History.of(now)
    if not history.contenders:
        return Judge(now).best
    return on_its_turn(now, outlook_of(history))


def on_its_turn(now: Situation, outlook: Outlook) -> Action:
    reading = outlook.reading
    certain = np.count_nonzero(reading.counted.stashes) == 1
    if certain and "accuse" in now.offered:
        return accuse(reading.counted.solutions()[0][0])
    if now.may_travel and (step := travel(now, ANYWHERE if certain else outlook.worth)):
        return step
    # A question costs nothing, so short of certainty it comes before the accusation.
    if now.askable:
        return now.asking(outlook.best_among(now.askable))
    if "accuse" in now.offered and _worth_a_gamble(reading):
        return accuse(reading.belief.favourite)
    return end()


def _worth_a_gamble(reading: Reading) -> bool:
    if reading.counted.stashes.max() < LONG_SHOT:
        return False
    return reading.belief.confidence > reading.by_playing_on

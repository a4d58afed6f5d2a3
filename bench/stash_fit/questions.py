"""The three weights in a question's value that no regression gives, found by playing."""

import random
from functools import lru_cache
from itertools import product

import numpy as np
from msgspec.structs import replace

from bench.stash_league.kinds import FITTED_TO, contest
from casenight.games.stash.bots.hard import hard, on_its_turn
from casenight.games.stash.bots.outlook import Outlook
from casenight.games.stash.reading.fitted import Questions
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.reading import Reading
from casenight.games.stash.situation import Situation

GRID = tuple(product((0.0, 0.3, 0.6), (0.3, 1.0, 2.0), (0.0, 0.4, 0.8)))
_trying = []
"""The last of these are the numbers with which `candidate` plays."""


def candidate(state):
    now = Situation.of(state)
    history = History.of(now)
    if "show" in now.offered or not history.contenders:
        return hard(state, random.Random(0))
    return on_its_turn(now, _outlook(history, len(_trying)))


@lru_cache(maxsize=2)
def _outlook(history, _trial):
    return Outlook(Reading(history, _trying[-1]))


def wins(numbers, games, seed):
    """In quick cases for three, where the choice of question counts for most."""
    _trying.append(numbers)
    rivals, won = list(FITTED_TO.values()), 0
    for number in range(games):
        bots = [f"{__name__}:candidate", *random.Random(number).choices(rivals, k=2)]
        won += contest(bots, seed, board=False).play(number).winners == [0]
    return won / games


def fit(numbers, games, seed):
    """Every point of the grid plays the same deals. A parabola in each weight smooths the wins."""
    shares = []
    for point in GRID:
        shares.append(wins(replace(numbers, questions=Questions(*point)), games, seed))
    best = []
    for values in np.transpose(GRID):
        print({float(v): f"{np.mean(shares, where=values == v):.1%}" for v in np.unique(values)})
        tried = np.linspace(values.min(), values.max(), 21)
        best.append(tried[np.polyval(np.polyfit(values, shares, 2), tried).argmax()])
    return Questions(*np.round(best, 2).tolist())

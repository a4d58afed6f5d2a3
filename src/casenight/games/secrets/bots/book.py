"""Which five cards Hard keeps, and where it lays them."""

from functools import cache, cached_property
from random import Random
from typing import Final

import numpy as np

from casenight.games.secrets.cards import BACK_OFFICE, FRONT_LINE, Time, all_layouts
from casenight.games.secrets.layouts import Belief, Floats, cells, uniform_belief

TEMPERATURE: Final = 5.0
"""A layout that wins this many points more often is chosen e times as often."""
_DOUBT: Final = 0.25
"""The odds that an opponent chose with no regard to the book. It keeps every layout possible."""

# For each Time from 1 to 8: the points of win rate that keeping it adds. `python -m
# bench.secrets_book` measures and prints these, with 0 for what it cannot tell from chance.
_FRONT_LINE_GAINS: Final = [10.7, 6.1, -4.5, 0.0, -3.1, -1.9, -4.1, 0.0]
_BACK_OFFICE_GAINS: Final = [4.5, 4.1, 2.2, 0.0, -3.4, 0.0, -3.4, -3.5]


class Book:
    """A mixed strategy: one favourite layout could be learnt, and accused blind."""

    def __init__(self, front: list[float], back: list[float]) -> None:
        gains = cells() @ np.array(front * len(FRONT_LINE) + back * len(BACK_OFFICE))
        self.odds: Floats = Belief(np.exp(gains / TEMPERATURE)).weights

    def draw(self, rng: Random) -> list[Time]:
        return list(rng.choices(all_layouts(), cum_weights=self._cumulative)[0])

    @cached_property
    def prior(self) -> Belief:
        """What to expect of an opponent before any clue."""
        return Belief((1 - _DOUBT) * self.odds + _DOUBT * uniform_belief().weights)

    @cached_property
    def _cumulative(self) -> list[float]:
        sums: list[float] = self.odds.cumsum().tolist()
        return sums


@cache
def measured_book() -> Book:
    return Book(_FRONT_LINE_GAINS, _BACK_OFFICE_GAINS)

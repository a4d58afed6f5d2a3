"""Who shares a table. It needs NumPy, so it runs in a worker process.

Any two at one table have a cost, and a tabu search swaps people between tables to lower the sum.
A bot counts as an entrant below the last, so games against one go round, from the bottom up.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from casenight.leagues.history import History, Who

_REPEAT = 10_000.0
"""For two who have met, times the square of how often. Half as much is added if it was just now."""
_SAME_ROLE = 200.0
"""For two who are due the same role, times the square of how far the less due one leans."""
_APART = 100.0
"""For the first and the last in the standings. It falls with the square of the gap in points."""
_STEPS = 300
"""Swaps that are tried, and one more for each entrant."""
_RESTING_STEPS = (3, 12)
"""For how long, at least and at most, someone may not return to the table that they left."""

_Costs: TypeAlias = NDArray[np.float64]
_Tables: TypeAlias = NDArray[np.intp]


def pair(
    points: Mapping[str, int], sizes: Sequence[int], history: History, seed: int
) -> list[list[Who]]:
    """Tables of these sizes for everyone in `points`, the one with the leaders first."""
    rng = Random(seed)
    people = sorted(rng.sample(list(points), len(points)), key=lambda who: -points[who])
    everyone: list[Who] = [*people, *[None] * (sum(sizes) - len(people))]
    scores = [points[who] if who else points[people[-1]] - 1 for who in everyone]
    in_order = np.repeat(np.arange(len(sizes)), rng.sample(sizes, len(sizes)))
    table_of = _improved(in_order, _costs(everyone, scores, history), rng)
    tables: dict[int, list[Who]] = {}
    for who, table in zip(everyone, table_of.tolist(), strict=True):
        tables.setdefault(table, []).append(who)
    return list(tables.values())


def _costs(everyone: Sequence[Who], scores: Sequence[int], history: History) -> _Costs:
    gaps = np.subtract.outer(scores, scores) / max(scores[0] - scores[-1], 1)
    leans = np.array([history.lean(who) for who in everyone])
    clash = np.minimum.outer(abs(leans), abs(leans)) * (np.outer(leans, leans) > 0)
    costs: _Costs = _APART * gaps**2 + _SAME_ROLE * clash**2
    index = {who: place for place, who in enumerate(everyone)}
    for (one, other), times in history.met.items():
        if one in index and other in index:
            just_now = (one, other) in history.just_met
            costs[index[one], index[other]] += _REPEAT * (times**2 + just_now / 2)
    np.fill_diagonal(costs, 0)
    return costs


def _improved(start: _Tables, costs: _Costs, rng: Random) -> _Tables:
    """Each step makes the best swap that undoes no recent one, even if it is for the worse."""
    table_of, best, everyone = start.copy(), start, np.arange(len(start))
    cost_at = np.stack([costs[:, start == table].sum(axis=1) for table in np.unique(start)], axis=1)
    barred_until = np.zeros(cost_at.shape, dtype=int)
    total = lowest = 0.0
    for step in range(_STEPS + len(start)):
        to_move = cost_at - cost_at[everyone, table_of][:, None]
        to_move[barred_until > step] = np.inf
        to_move[everyone, table_of] = np.inf
        to_replace = to_move[:, table_of] - costs
        to_swap = to_replace + to_replace.T
        one, other = divmod(int(to_swap.argmin()), len(start))
        if np.isinf(to_swap[one, other]):
            continue
        total += to_swap[one, other]
        for leaves, comes in (one, other), (other, one):
            cost_at[:, table_of[leaves]] += costs[comes] - costs[leaves]
            barred_until[leaves, table_of[leaves]] = step + rng.randint(*_RESTING_STEPS)
        table_of[[one, other]] = table_of[[other, one]]
        if total < lowest - 1e-6:
            best, lowest = table_of.copy(), total
    return best

"""Exactly which layouts a player can have, and how likely each is, from public clues alone.

A layout is five Times by slot; there are 6,720. A card that has left the game stays in the layout
as a ghost in an empty slot, so every position is a weight on the same 6,720 rows.
"""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import permutations
from typing import TypeAlias, assert_never

import numpy as np
from numpy.typing import NDArray

from casenight.games.secrets import clues as k
from casenight.games.secrets.cards import (
    BACK_OFFICE,
    FRONT_LINE,
    SLOTS,
    TIMES,
    Slot,
    Time,
    all_layouts,
)

Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]


@cache
def times() -> NDArray[np.int8]:
    """`times()[slot]` is the Time in that slot, for each layout."""
    return np.array(all_layouts(), np.int8).T.copy()


@cache
def cells() -> NDArray[np.float32]:
    """One row per layout, and one column of 0 or 1 per (slot, Time)."""
    return np.array(times().T[:, :, None] == TIMES, np.float32).reshape(len(all_layouts()), -1)


@cache
def _rows() -> list[tuple[NDArray[np.intp], Floats]]:
    """For each row: which way each layout fills it, and the cells of each way."""
    rows = []
    for row in (FRONT_LINE, BACK_OFFICE):
        ways, way_of = np.unique(times()[list(row)].T, axis=0, return_inverse=True)
        rows.append((way_of.ravel(), (ways[:, :, None] == TIMES).reshape(len(ways), -1) * 1.0))
    return rows


class Belief:
    """Immutable, and hashed by identity, so that each step from it is worked out only once."""

    def __init__(self, weights: Floats) -> None:
        self.weights: Floats = weights * (1 / weights.sum())

    def given(self, clues: Iterable[k.Clue]) -> "Belief":
        belief = self
        for clue in clues:
            belief = _after(belief, clue)
        return belief

    @cached_property
    def odds(self) -> list[list[float]]:
        """`odds[slot][time - 1]`. Sums round off, so for certainties use `possible`."""
        # Adding up by row first is much faster than `self.weights @ cells()`.
        by_row = [np.bincount(ways, self.weights) @ spread for ways, spread in _rows()]
        odds: list[list[float]] = np.concatenate(by_row).reshape(len(SLOTS), -1).tolist()
        return odds

    @cached_property
    def possible(self) -> list[tuple[Time, ...]]:
        """The Times that each slot can hold."""
        return [tuple(np.unique(row).tolist()) for row in times()[:, self.weights > 0]]


@cache
def uniform_belief() -> Belief:
    """Every layout equally likely."""
    return Belief(np.ones(len(all_layouts())))


@lru_cache(maxsize=512)
def _after(belief: Belief, clue: k.Clue) -> Belief:
    if isinstance(clue, k.Mixed):
        return Belief(belief.weights.take(origins(clue)).sum(axis=0))
    return Belief(belief.weights * fits(clue))


def narrowed(layouts: Mask, clue: k.Clue) -> Mask:
    """The layouts that are possible after a clue, given those that were possible before it."""
    if isinstance(clue, k.Mixed):
        return np.asarray(layouts.take(origins(clue)).any(axis=0))
    return layouts & fits(clue)


@lru_cache(maxsize=1024)
def fits(clue: k.Fact) -> Mask:
    """Which layouts agree with a clue."""
    at = times()
    fitting: Mask
    match clue:
        case k.Among():
            fitting = (at[list(clue.slots)] == clue.time).any(axis=0) == clue.present
        case k.Apart():
            fitting = abs(at[clue.one] - at[clue.other]) == clue.difference
        case k.Later():
            fitting = at[clue.later] > at[clue.earlier]
        case k.Printed():
            fitting = np.ones(at.shape[1], np.bool_)
            for slot in clue.slots:
                fitting &= np.isin(at[slot], clue.prints) == (slot in clue.marked)
        case _:
            assert_never(clue)
    return fitting


@lru_cache(maxsize=64)
def origins(clue: k.Mixed) -> NDArray[np.intp]:
    """For each order in which the cards may have been laid: where each layout came from."""
    ghosts = sorted(set(clue.filled) - set(clue.emptied))
    vacated = sorted(set(clue.emptied) - set(clue.filled))
    sources = []
    for order in permutations(clue.filled):
        went = dict(zip([*clue.emptied, *ghosts], [*order, *vacated], strict=True))
        sources.append(_row_numbers(tuple(went.get(slot, slot) for slot in SLOTS)))
    return np.array(sources)


@cache
def _row_numbers(order: tuple[Slot, ...]) -> NDArray[np.int16]:
    """The row that each layout becomes when its slots are read in this order."""
    digits = 10 ** np.arange(len(SLOTS))[::-1]
    return np.searchsorted(digits @ times(), digits @ times()[list(order)]).astype(np.int16)

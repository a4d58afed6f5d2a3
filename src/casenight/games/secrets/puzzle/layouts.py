"""Which layouts fit a puzzle's clues, by the game's own tracker."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from casenight.games.secrets import clues as k
from casenight.games.secrets.cards import BACK_OFFICE, FRONT_LINE, RED_HERRING, SLOTS, Time
from casenight.games.secrets.layouts import Mask, narrowed, times
from casenight.games.secrets.puzzle import shapes as s

ROW_SLOTS = {"front": FRONT_LINE, "back": BACK_OFFICE, "neither": ()}


def fitting(clues: Iterable[s.PuzzleClue], prints: tuple[Time, ...]) -> Mask:
    """The layouts that the cards can be in after the last clue.

    A cover can be undone by another, so the clues in reverse give the layouts before the first.
    """
    clues = tuple(clues)
    since = next((n + 1 for n, clue in enumerate(clues) if isinstance(clue, s.CoverClue)), 0)
    layouts = _replayed(clues[:since], prints).copy()
    for clue in clues[since:]:
        layouts &= _replayed((clue,), prints)
    return layouts


@lru_cache(maxsize=512)
def _replayed(clues: tuple[s.PuzzleClue, ...], prints: tuple[Time, ...]) -> Mask:
    """Cached, since the generator tries the same clues again and again, and a cover is slow."""
    layouts: Mask = np.ones(times().shape[1], np.bool_)
    for clue in clues:
        for tracked in _tracked(clue, prints):
            layouts = narrowed(layouts, tracked)
    return layouts


def only_layout(clues: Iterable[s.PuzzleClue], prints: tuple[Time, ...]) -> s.Layout | None:
    (found,) = fitting(clues, prints).nonzero()
    return tuple(times()[:, found[0]].tolist()) if len(found) == 1 else None


def allows(clues: Sequence[s.PuzzleClue], prints: tuple[Time, ...], layout: s.Layout) -> bool:
    return list(layout) in times()[:, fitting(clues, prints)].T.tolist()


def _tracked(clue: s.PuzzleClue, prints: tuple[Time, ...]) -> Iterator[k.Clue]:
    match clue:
        case s.ApartClue():
            yield k.Apart(*clue.slots, clue.difference)
        case s.LaterClue():
            yield k.Later(clue.later, clue.earlier)
        case s.PrintsClue():
            yield k.Printed(FRONT_LINE, clue.slots, prints)
        case s.RowClue():
            yield k.Among(ROW_SLOTS[clue.row] or SLOTS, clue.time, clue.row != "neither")
        case s.ShownClue():
            yield k.Among((clue.slot,), clue.time)
        case s.MissClue():
            yield k.Among((clue.slot,), clue.time, False)
            yield k.Among((clue.slot,), RED_HERRING, False)
        case s.CoverClue():
            yield k.Mixed(clue.slots, clue.slots)

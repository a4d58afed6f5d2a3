"""Solves a puzzle as a person would: the easiest step first, and a supposition only when stuck."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Final

from casenight.games.stash.puzzle.clues import Clues
from casenight.games.stash.puzzle.marks import (
    CROSSES,
    WIDTH,
    Marks,
    each,
    opposite,
    ticked,
    ticks,
)
from casenight.games.stash.puzzle.steps import STEPS_BY_GRADE, Rule, Step, dead_ends, unmet_sets

LOOK_AHEAD: Final = 3
"""The most steps between a supposition and its dead end, in a puzzle as it is set."""


def stashes_left(clues: Clues, marks: Marks) -> int:
    return prod(cards.bit_count() for cards in clues.suspects(marks))


def cards_found(clues: Clues, marks: Marks) -> int:
    return sum(cards.bit_count() == 1 for cards in clues.suspects(marks))


def is_solved(clues: Clues, marks: Marks) -> bool:
    return ticked(marks, clues.stash).bit_count() == 3


def worked_out(clues: Clues, marks: Marks, grade: int) -> Marks:
    """The marks after every step up to that grade, short of supposing, or once they are enough."""
    while not is_solved(clues, marks):
        gives = 0
        for steps in STEPS_BY_GRADE[:grade]:
            for step in steps(clues, marks):
                gives |= step.gives
        if not gives:
            break
        marks |= clues.spread(gives)
    return marks


def decisive_supposition(clues: Clues, marks: Marks, among: Marks) -> Marks:
    """One of those ticks that is soon refuted, after which the rest follows; or 0."""
    for step in _refutations(clues, marks, _worth_supposing(clues, marks) & among, LOOK_AHEAD):
        if _settles(clues, marks, step):
            return opposite(step.gives)
    return 0


def dead_end(clues: Clues, marks: Marks) -> Step | None:
    """The first that steps short of supposing come to, from marks that cannot all be true."""
    while (end := next(dead_ends(clues, marks), None)) is None:
        step = next((step for steps in STEPS_BY_GRADE for step in steps(clues, marks)), None)
        if step is None:
            break
        marks |= clues.spread(step.gives)
    return end


def argument(clues: Clues, marks: Marks) -> list[Step]:
    """The steps from these marks to the stash. Each gives something that a later one needs."""
    steps = []
    while not is_solved(clues, marks):
        step = _easiest(clues, marks)
        steps.append(step._replace(gives=step.gives & ~marks))
        marks |= clues.spread(step.gives)
    return _needed(clues, steps, ticks(clues.stash, ticked(marks, clues.stash)))[0]


def clues_behind(clues: Clues, steps: Sequence[Step]) -> list[int]:
    """The clues that these steps reason from, and those in which their premises were seen."""
    used, needs = set(), 0
    for step in steps:
        needs |= step.needs
        used |= {clue for part in (step, *step.refutation) for clue in part.clues}
    needs &= ~clues.spread(clues.hand)
    for clue in sorted(range(len(clues.seen)), key=lambda clue: clue not in used):
        if needs & (seen := clues.spread(clues.seen[clue])):
            used.add(clue)
            needs &= ~seen
    return sorted(used)


def _easiest(clues: Clues, marks: Marks) -> Step:
    for steps in STEPS_BY_GRADE:
        if found := list(steps(clues, marks)):
            return min(found, key=lambda step: len(step.clues))
    found = list(_refutations(clues, marks, _worth_supposing(clues, marks), LOOK_AHEAD))
    if not found:
        # A player's own marks can change the way that a refutation goes, and so lengthen it.
        cells = (1 << (clues.stash + 1) * WIDTH) - 1
        found = list(_refutations(clues, marks, cells & ~(marks | opposite(marks)), CROSSES))
    return min(found, key=lambda step: (not _settles(clues, marks, step), len(step.refutation)))


def _settles(clues: Clues, marks: Marks, step: Step) -> bool:
    return is_solved(clues, worked_out(clues, marks | step.gives, len(STEPS_BY_GRADE)))


def _worth_supposing(clues: Clues, marks: Marks) -> Marks:
    """That a suspect is in the stash, or which of two cards a player showed."""
    supposed = ticks(clues.stash, sum(clues.suspects(marks))) & ~marks
    for one_of, left in unmet_sets(clues, marks):
        if left.bit_count() == 2:
            supposed |= ticks(one_of.player, left)
    return supposed


def _refutations(clues: Clues, marks: Marks, supposed: Marks, look_ahead: int) -> Iterator[Step]:
    for tick in each(supposed):
        if step := _refuted(clues, marks, tick, look_ahead):
            yield step


def _refuted(clues: Clues, known: Marks, tick: Marks, look_ahead: int) -> Step | None:
    """Follows a supposition by the steps of grades 1 to 3, a round at a time."""
    marks = known | clues.spread(tick)
    steps: list[Step] = []
    for rounds in range(look_ahead + 1):
        if ends := list(dead_ends(clues, marks)):
            ways = ((*_needed(clues, steps, end.needs & ~known), end) for end in ends)
            chain, needs, end = min(ways, key=lambda way: len(way[0]))
            if len(chain) > look_ahead:
                return None
            owner, card = divmod(tick.bit_length() - 1, WIDTH)
            needs = (needs | end.needs) & known
            return Step(Rule.SUPPOSE, opposite(tick), needs, owner, 1 << card, (), (*chain, end))
        if rounds == look_ahead:
            break
        before = marks
        for find in STEPS_BY_GRADE[:3]:
            for step in find(clues, before):
                # A step that contradicts a mark shows as a dead end in the next round.
                if step.gives & ~marks and not opposite(step.gives) & marks:
                    steps.append(step._replace(gives=step.gives & ~marks))
                    marks |= clues.spread(step.gives)
        if marks == before:
            break
    return None


def _needed(clues: Clues, steps: Sequence[Step], goal: Marks) -> tuple[list[Step], Marks]:
    """The steps that the goal rests on, and every mark that they need."""
    kept: list[Step] = []
    earlier, fresh = 0, []
    for step in steps:
        fresh.append(clues.spread(step.gives) & ~earlier)
        earlier |= fresh[-1]
    for step, new in zip(reversed(steps), reversed(fresh), strict=True):
        if new & goal:
            kept.append(step)
            goal |= step.needs
    return kept[::-1], goal

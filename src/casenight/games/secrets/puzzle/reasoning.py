"""Solves a puzzle as a person would: always by the easiest step that crosses something off."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casenight.games.secrets.cards import Time
from casenight.games.secrets.puzzle.steps import ALL_TIMES, NOW, Card, Sheet, Step, Toolkit

_CHAIN_GRADE = 3


class Reach(NamedTuple):
    """How far a supposition may go."""

    times: int
    """The most that its card may have left."""
    chain: int
    """The most steps to its contradiction."""


IN_THE_HEAD = Reach(times=3, chain=3)
"""What a person thinks of trying, and can follow without writing it down."""
ANY_REACH = Reach(times=8, chain=64)


class Made(NamedTuple):
    step: Step
    before: Sheet
    narrowed: Sheet
    """The cards that the step itself changed."""
    after: Sheet
    """With the Time of each card that it settled crossed off the others."""


@dataclass(frozen=True)
class Suppose(Step):
    """Tries one Time on a card, and crosses it off if these steps then contradict a clue."""

    grade = 5
    card: Card
    time: Time
    chain: tuple[Step, ...]
    toolkit: Toolkit
    reach: Reach

    def consequences(self, sheet: Sheet) -> list[Made]:
        return _replay(
            self.toolkit, _supposing(self.toolkit, sheet, self.card, self.time), self.chain
        )

    def limits(self, sheet: Sheet) -> Sheet:
        left = sheet[self.card]
        made = (
            self.consequences(sheet) if self.time in left and len(left) <= self.reach.times else []
        )
        return {self.card: ALL_TIMES - {self.time}} if made and _broken(made[-1].after) else {}


def solved(sheet: Sheet) -> bool:
    return all(len(sheet[card]) == 1 for card in NOW)


def solve(
    toolkit: Toolkit, sheet: Sheet, grade: int, reach: Reach = IN_THE_HEAD
) -> list[Made] | None:
    """The steps to the answer, or `None` if those up to this grade do not reach it."""
    steps = [step for step in toolkit.steps if step.grade <= grade]
    made: list[Made] = []
    while not solved(sheet):
        following = _first(toolkit, sheet, steps)
        if following is None and grade >= Suppose.grade:
            following = _first(toolkit, sheet, _refutations(toolkit, sheet, reach))
        if following is None:
            return None
        made.append(following)
        sheet = following.after
    return made


def shortened(
    toolkit: Toolkit, made: list[Made], goal: Callable[[Sheet], bool] = solved
) -> list[Made]:
    """Without each step that the goal is reached without."""
    at = len(made) - 1
    while at >= 0:
        rest = _replay(toolkit, made[at].before, [later.step for later in made[at + 1 :]])
        if goal(rest[-1].after if rest else made[at].before):
            made = made[:at] + rest
        at -= 1
    return made


def _make(toolkit: Toolkit, sheet: Sheet, step: Step) -> Made | None:
    limits = step.limits(sheet).items()
    narrowed = {card: sheet[card] & times for card, times in limits if not sheet[card] <= times}
    return Made(step, sheet, narrowed, _settled(toolkit, sheet, narrowed)) if narrowed else None


def _settled(toolkit: Toolkit, sheet: Sheet, narrowed: Sheet) -> Sheet:
    after = {**sheet, **narrowed}
    for card, times in narrowed.items():
        if len(times) == 1:
            # A card's last Time is left to a step of its own, which says why it cannot be.
            others = [other for other in toolkit.taken[card].others if after[other] != times]
            after |= {other: after[other] - times for other in others}
    return after


def _first(toolkit: Toolkit, sheet: Sheet, steps: Iterable[Step]) -> Made | None:
    return next(filter(None, (_make(toolkit, sheet, step) for step in steps)), None)


def _replay(toolkit: Toolkit, sheet: Sheet, steps: Sequence[Step]) -> list[Made]:
    """Those of the steps that cross something off, up to any contradiction."""
    made = []
    for step in steps:
        if not _broken(sheet) and (one := _make(toolkit, sheet, step)):
            made.append(one)
            sheet = one.after
    return made


def _broken(sheet: Sheet) -> bool:
    return not all(sheet.values())


def _supposing(toolkit: Toolkit, sheet: Sheet, card: Card, time: Time) -> Sheet:
    return _settled(toolkit, sheet, {card: frozenset({time})})


def _refutations(toolkit: Toolkit, sheet: Sheet, reach: Reach) -> list[Suppose]:
    """The suppositions that fail quickly, on the cards with the fewest Times that have any."""
    for count in range(2, reach.times + 1):
        cards = [card for card, times in sheet.items() if len(times) == count]
        tried = (
            _refuted(toolkit, sheet, c, time, reach) for c in cards for time in sorted(sheet[c])
        )
        if found := list(filter(None, tried)):
            return sorted(found, key=lambda one: len(one.chain))
    return []


def _refuted(
    toolkit: Toolkit, sheet: Sheet, card: Card, time: Time, reach: Reach
) -> Suppose | None:
    steps = [step for step in toolkit.steps if step.grade <= _CHAIN_GRADE]
    sheet = _supposing(toolkit, sheet, card, time)
    made: list[Made] = []
    while not _broken(sheet):
        sweep = _replay(toolkit, sheet, steps)
        if not sweep:
            return None
        made += sweep
        sheet = made[-1].after
    chain = tuple(one.step for one in shortened(toolkit, made, _broken))
    clues = tuple(sorted({clue for step in chain for clue in step.clues}))
    return Suppose(clues, card, time, chain, toolkit, reach) if len(chain) <= reach.chain else None

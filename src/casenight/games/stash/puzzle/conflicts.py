"""Which clues rule a claim out. It asks the exact search, so no way of reasoning is overlooked."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from casenight.deduction.case.model import Case, Has, Lacks
from casenight.deduction.count.constraints import Constraints
from casenight.deduction.count.search import Search, pare_down
from casenight.deduction.sheet import Fact


def fits(case: Case, claim: Iterable[Fact]) -> bool:
    constraints = Constraints.of(case)
    for card, owner, holds in claim:
        constraints.note(Has(owner, card) if holds else Lacks(owner, card), case.deck)
    return Search().deal(constraints) is not None


def clues_against(case: Case, claim: Sequence[Fact]) -> tuple[int, ...]:
    """For a claim that does not fit: a few clues that rule it out, none of them spare."""

    def enough(clues: Sequence[int]) -> bool:
        return not fits(case.with_only(clues), claim)

    log = range(len(case.log))
    few = (clues for size in range(3) for clues in combinations(log, size))
    found = next(filter(enough, few), None)
    return tuple(pare_down(log, enough)) if found is None else found

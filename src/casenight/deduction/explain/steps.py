"""The shortest argument for each mark on a notes sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from casenight.deduction.case.model import Case
from casenight.deduction.sheet import Fact, Reason, Rule, Sheet
from casenight.deduction.time_limit import check_time


class Step(NamedTuple):
    """A fact, the rule that gives it, and the steps that it rests on."""

    fact: Fact
    rule: Rule
    premises: tuple["Step", ...]
    entry: int | None
    length: int
    """Roughly how much there is to say, premises included."""

    def in_order(self) -> list["Step"]:
        """This step and all that it rests on, each once and after its premises."""
        steps: dict[Fact, Step] = {}

        def visit(step: Step) -> None:
            if step.fact not in steps:
                for premise in step.premises:
                    visit(premise)
                steps[step.fact] = step

        visit(self)
        return list(steps.values())


def shortest_steps(case: Case, entries: Sequence[int]) -> dict[Fact, Step]:
    """Every fact that the sheet reaches from these entries, each by its shortest argument."""
    reasons = list(Sheet(case, entries).reasons())
    steps: dict[Fact, Step] = {}
    improved = True
    while improved:
        check_time()
        improved, known = False, dict(steps)
        for reason in reasons:
            if not all(fact in known for fact in reason.premises):
                continue
            premises = tuple(known[fact] for fact in reason.premises)
            length = _length(reason) + sum(premise.length for premise in premises)
            for fact in reason.marks:
                if fact not in steps or length < steps[fact].length:
                    steps[fact] = Step(fact, reason.rule, premises, reason.entry, length)
                    improved = True
    return steps


def _length(reason: Reason) -> int:
    if reason.rule in (Rule.IN_HAND, Rule.NOT_IN_HAND, Rule.FACE_UP, Rule.ELSEWHERE):
        return 1
    return 2 if reason.rule in (Rule.PASSED, Rule.SHOWN, Rule.NOTED, Rule.RIGHT_ACCUSATION) else 3

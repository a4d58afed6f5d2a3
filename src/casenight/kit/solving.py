"""The odds of a case file, and of a State."""

from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec

from casenight.companion.case_files import read_case_file
from casenight.deduction.case.model import Case, Impossible
from casenight.deduction.count import odds as counting
from casenight.deduction.count.report import Report, report
from casenight.deduction.explain.conflict import describe_conflict, find_conflict
from casenight.deduction.time_limit import time_limit
from casenight.engine.errors import Refusal
from casenight.engine.events import plain
from casenight.engine.seat_state import SeatState
from casenight.kit.errors import BadCase, BadState
from casenight.kit.states import fitting_match, read


def solve(case: Mapping[str, Any]) -> dict[str, Any]:
    """What `casenight solve --json` prints for this case file (docs/solver.md)."""
    try:
        file = msgspec.json.encode(case)
    except (TypeError, ValueError, RecursionError) as error:
        raise BadCase(f"A case file holds only what JSON can: {error}.") from None
    try:
        with time_limit():
            solved: dict[str, Any] = plain(_report(read_case_file(file)))
    except Refusal as refusal:
        raise BadCase(refusal.message) from None
    return solved


def odds(state: SeatState) -> dict[str, Any]:
    """The odds of what is hidden from this seat. docs/bots.md has the shape for each game."""
    told = read(state)
    if told.game.odds is None:
        raise BadState(f"The kit has no odds for {told.game.title}.")
    fitting_match(told, Random(0))
    return told.game.odds(told.events, told.view, told.viewer)


def _report(case: Case) -> Report:
    try:
        return report(counting.solve(case))
    except Impossible:
        if (conflict := find_conflict(case)) is None:
            raise
        raise Impossible(describe_conflict(case, conflict)) from None

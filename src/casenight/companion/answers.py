"""The work behind each route. It runs in a worker process, which loads NumPy when it needs it."""

import dataclasses
from math import isclose
from typing import Final

import msgspec

from casenight.companion.case_files import read_case, read_case_file
from casenight.companion.shapes import BestQuestions, SolvedCase
from casenight.deduction.case.fields import Fields
from casenight.deduction.case.file import CaseFile, write_case
from casenight.deduction.case.model import Impossible
from casenight.deduction.case.table_names import card_names
from casenight.deduction.count.report import report
from casenight.deduction.explain.conflict import find_conflict
from casenight.deduction.explain.proof import Owner, Proof, explain
from casenight.deduction.time_limit import time_limit
from casenight.engine.errors import Malformed
from casenight.engine.json_file import read_json

_SOLUTIONS_LISTED: Final = 5


def tidied(data: bytes) -> CaseFile:
    return write_case(read_case_file(data))


@time_limit()
def solved(body: bytes) -> SolvedCase:
    from casenight.deduction.count.odds import solve

    case = read_case(_request(body)["case"])
    try:
        full = report(solve(case))
    except Impossible:
        return SolvedCase(None, 0, find_conflict(case))
    brief = msgspec.structs.replace(full, solutions=full.solutions[:_SOLUTIONS_LISTED])
    likeliest = sum(
        isclose(one.odds, full.solutions[0].odds, rel_tol=1e-6) for one in full.solutions
    )
    return SolvedCase(brief, len(full.solutions), None, likeliest)


@time_limit()
def explained(body: bytes) -> Proof:
    request = _request(body)
    case = read_case(request["case"])
    owner: Owner | None = None
    if "owner" in request:
        given = request["owner"]
        if given == "stash":
            owner = "stash"
        elif type(given) is int and 0 <= given < len(case.players):
            owner = given
        else:
            raise Malformed(f'"owner" is "stash", or a player from 0 to {len(case.players) - 1}.')
    if "envelope" in request and request.switch("envelope"):
        deck = dataclasses.replace(case.deck, stash_name="envelope")
        case = msgspec.structs.replace(case, deck=deck)
    card = card_names(case.deck).find(request.text("card"))
    return explain(case, card, owner, by_name="by_name" in request and request.switch("by_name"))


@time_limit()
def advised(body: bytes) -> BestQuestions:
    from casenight.deduction.count.odds import solve
    from casenight.deduction.explain.advice import best_questions

    case = read_case(_request(body)["case"])
    if case.me is None:
        raise Malformed('An onlooker asks no questions. Say who you are, in "me".')
    return BestQuestions(best_questions(case, solve(case)))


def _request(body: bytes) -> Fields:
    return Fields(
        read_json(body), ("case", "card", "owner", "by_name", "envelope"), '{"case": {…}}'
    )

"""Marks, hints and answers."""

import asyncio

import pytest

from casenight.server.limits import Limits, Rate
from tests.puzzles.lineup import LINEUP, SUSPECTS, daily
from tests.server.night import Caller

pytestmark = pytest.mark.anyio


@pytest.fixture
async def case(node):
    return await daily(await node.player())


async def test_nothing_sent_before_the_finish_holds_the_answer(case):
    sent = [
        case.view,
        await case.mark(case.cleared[0]),
        await case.miss(),
        await case.post("hints"),
        await case.mark(*case.cleared),
        await case.post("hints"),
        (await case.caller.get("/api/me/export"))["puzzles"],
    ]
    for form in f"'{case.culprit}'", f" {case.culprit}.":
        assert form not in str(sent)
    assert await case.caller.refusal("GET", f"{case.path}/argument") == (403, "unfinished")
    assert (await case.solve())["solution"] == case.culprit
    steps = (await case.caller.get(f"{case.path}/argument"))["steps"]
    assert [step["last"] for step in steps] == [False] * 5 + [True]


async def test_a_hint_says_where_to_look_and_then_the_step_and_counts_once(case):
    await case.mark(case.cleared[0])
    look = await case.post("hints")
    assert (look["clues"], look["step"], look["progress"]["hints"]) == ([1], None, 1)
    told = await case.post("hints", reveal=True)
    assert (told["step"]["marks"], told["progress"]["hints"]) == ({"crossed": case.cleared[:2]}, 1)
    assert (await case.post("hints", marks=told["step"]["marks"]))["progress"]["hints"] == 2
    assert (await case.post("hints", marks={"crossed": [case.culprit]}))["wrong"]
    assert (await case.solve())["outcome"] == "helped"


async def test_a_wrong_answer_names_its_clue_and_the_third_ends_the_puzzle(case):
    verdict = await case.miss(2)
    assert (verdict["correct"], verdict["broken"]["clues"]) == (False, [2])
    assert (await case.miss(0))["progress"]["answers_left"] == 1
    ended = (await case.miss(1))["progress"]
    assert (ended["outcome"], ended["solution"]) == ("failed", case.culprit)
    assert await case.post("answers", answer=case.culprit) == {
        "correct": True,
        "broken": None,
        "progress": ended,
    }


async def test_the_same_wrong_answer_costs_one_attempt_however_it_is_typed(case):
    await asyncio.gather(case.miss(), case.miss())
    verdict = await case.post("answers", answer=f" {case.cleared[0].upper()} ")
    assert verdict["progress"]["answers_left"] == 2


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({}, (422, "malformed")),
        ({"answer": None}, (422, "bad_answer")),
        ({"answer": ["ada"]}, (422, "bad_answer")),
        ({"answer": "nobody"}, (422, "bad_answer")),
        ({"answer": "ada", "marks": {"crossed": 3}}, (422, "bad_marks")),
        ({"answer": "ada", "marks": {"crossed": ["ada"] * 2000}}, (413, "too_large")),
        ({"answer": "ada", "today": "Friday"}, (422, "bad_date")),
        ({"answer": "ada", "seconds": -1}, (422, "malformed")),
    ],
)
async def test_a_malformed_answer_costs_no_attempt(case, body, refusal):
    assert await case.caller.refusal("POST", f"{case.path}/answers", body) == refusal
    assert await case.progress() == case.view["progress"]


async def test_progress_is_the_same_on_another_device_and_node(night):
    here, there = await night.pair(games=[LINEUP])
    case = await daily(await here.player())
    await case.mark(*case.cleared[:2], seconds=40)
    await case.miss()
    code = (await case.caller.post("/api/me/transfer"))["code"]
    token = (await there.stranger.post("/api/me/transfer/redeem", code=code))["token"]
    other = await daily(Caller(there, {"authorization": f"Bearer {token}"}))
    assert other.view["progress"] == await case.progress()
    assert other.view["progress"]["marks"] == {"crossed": case.cleared[:2]}
    assert (await other.solve(seconds=5))["seconds"] == 40


async def test_a_stranger_is_judged_and_nothing_is_kept(node):
    case = await daily(node.stranger)
    assert await case.post("answers", answer=case.culprit) == {
        "correct": True,
        "broken": None,
        "progress": None,
    }
    assert await node.stranger.refusal("POST", f"{case.path}/hints") == (401, "unknown_player")


async def test_a_members_site_judges_no_stranger(night):
    case = await daily((await night.node(games=[LINEUP], password="owl")).stranger)
    refusal = await case.caller.refusal("POST", f"{case.path}/answers", {"answer": "ada"})
    assert refusal == (401, "unknown_player")


async def test_those_who_finish_see_how_others_did_at_their_first_go(node):
    ada, bo, cy, di = [await daily(one) for one in await node.players(4)]
    await ada.solve(seconds=200)
    await bo.miss()
    await bo.solve(seconds=100)
    await cy.post("give-up", seconds=1)
    await cy.post("retry")
    await cy.solve(seconds=2)
    assert (await di.mark("ada"))["results"] is None
    results = (await di.solve(seconds=900))["results"]
    assert results == {"clean": 2, "helped": 1, "failed": 1, "median_seconds": 200}


async def test_the_growth_of_marks_counts_as_bytes_stored(night):
    node = await night.node(games=[LINEUP], limits=Limits(stored_bytes=Rate(8000, 3600, "bytes")))
    case = await daily(await node.player())
    for name in SUSPECTS * 5:
        await case.mark(name)
    await case.mark(*["ada"] * 1000)
    assert await case.caller.refusal("PUT", f"{case.path}/marks", {}) == (429, "rate_limited")

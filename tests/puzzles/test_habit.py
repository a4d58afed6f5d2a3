"""Streaks, the archive, practice, misses, and what becomes of them with the player."""

from datetime import date

import pytest

from casenight.puzzles.days import best_streak, current_streak
from tests.puzzles.lineup import TODAY, daily, practice

pytestmark = pytest.mark.anyio

HOUR = 3600


async def overview(caller, today=TODAY):
    return await caller.get(f"/api/puzzles?today={today}")


@pytest.mark.parametrize(
    ("solved", "current", "best"),
    [
        ([], 0, 0),
        ([10], 1, 1),
        ([8, 9], 2, 2),
        ([7, 8], 0, 2),
        ([1, 2, 3, 10], 1, 3),
        ([9, 10, 11], 3, 3),
    ],
)
def test_a_streak_stands_until_a_whole_day_is_missed(solved, current, best):
    days = {date(2027, 1, day) for day in solved}
    assert (current_streak(days, date(2027, 1, 10)), best_streak(days)) == (current, best)


async def test_a_streak_counts_dailies_solved_on_the_players_own_day(night, node):
    west, utc = await node.players(2)
    await (await daily(west, "2027-01-14")).solve(today="2027-01-14")
    await (await daily(utc, "2027-01-14")).solve(today=TODAY)
    await (await daily(utc, "2027-01-13")).solve(today="2027-01-13")
    night.now += 12 * HOUR
    for one in west, utc:
        await (await daily(one)).solve(today=TODAY)
    assert [(await overview(one))["streak"] for one in (west, utc)] == [2, 1]


@pytest.mark.parametrize(("hours", "streak"), [(17, 1), (29, 0)])
async def test_a_daily_begun_before_midnight_may_be_finished_just_after(night, node, hours, streak):
    case = await daily(await node.player())
    await case.mark("ada", today=TODAY)
    night.now += hours * HOUR
    await case.solve(today="2027-01-16")
    assert (await overview(case.caller, "2027-01-16"))["streak"] == streak


async def test_a_retry_clears_a_miss_and_leaves_the_first_result(node):
    case = await daily(await node.player())
    assert await case.caller.refusal("POST", f"{case.path}/retry") == (409, "unfinished")
    await case.mark("ada", today=TODAY)
    await case.post("give-up")
    assert [one["id"] for one in (await overview(case.caller))["misses"]] == [case.id]
    again = await case.post("retry")
    assert (again["marks"], again["solution"], again["answers_left"]) == ({"crossed": []}, None, 3)
    await case.solve()
    after = await overview(case.caller)
    assert (after["misses"], after["streak"], after["solved"], after["finished"]) == ([], 0, 0, 1)
    assert after["today"]["puzzles"][0]["status"] == "failed"


async def test_the_archive_lists_a_month_up_to_the_players_day(node):
    ada = await node.player()
    await (await daily(ada, "2027-01-02")).solve()
    await (await daily(ada, "2027-01-03")).mark("ada")
    days = (await ada.get("/api/puzzles/archive?today=2027-01-14"))["days"]
    assert [day["puzzles"][0]["status"] for day in days] == ["new", "clean", "started"] + 11 * [
        "new"
    ]
    for month, length in ("2024-02", 29), ("2019-12", 0), ("9999-12", 0):
        assert len((await ada.get(f"/api/puzzles/archive?month={month}"))["days"]) == length


async def test_practice_resumes_never_repeats_and_climbs_with_the_rating(node):
    ada, played = await node.player(), []
    assert (await practice(ada)).id == (await practice(ada)).id
    for _ in range(25):
        played.append(await practice(ada))
        before, after = (await played[-1].solve())["rating"]
        assert after > before
    grades = [case.view["grade"] for case in played]
    assert (grades[0], grades[-1], len({case.id for case in played})) == (1, 5, 25)
    [standing] = (await overview(ada))["practice"]
    assert (standing["rating"], standing["finished"]) == (after, 25)


async def test_one_slip_leaves_the_rating_and_two_are_a_miss(node):
    ada = await node.player()
    first = await practice(ada)
    await first.post("hints")
    assert (await first.solve())["rating"] == [1000, 1000]
    second = await practice(ada)
    await second.post("hints")
    await second.miss()
    lowered = (await second.solve())["rating"][1]
    assert lowered < 1000
    assert [one["id"] for one in (await overview(ada))["misses"]] == [second.id]
    await second.post("retry")
    assert (await second.solve())["rating"] is None
    assert (await (await daily(ada)).solve())["rating"] is None
    assert (await overview(ada))["practice"][0]["rating"] == lowered


@pytest.mark.parametrize(("query", "solved"), [("", 0), ("?bring_puzzles=true", 3)])
async def test_signing_in_can_bring_the_puzzles_of_a_nameless_visit(node, query, solved):
    ada, alias = await node.players(2)
    await (await daily(ada, "2027-01-01")).post("give-up")
    await (await daily(ada)).mark("ada")
    for day in "2027-01-01", "2027-01-02", TODAY:
        await (await daily(alias, day)).solve(today=TODAY)
    await (await practice(alias)).solve()
    await alias.post(f"/api/me/recover{query}", **await ada.post("/api/me/recovery"))
    now = await overview(ada)
    assert (now["solved"], now["streak"]) == (solved, bool(solved))
    assert bool(now["practice"][0]["rating"]) == bool(solved)
    results = (await (await daily(ada, "2027-01-01")).progress())["results"]
    assert (results["failed"], results["clean"]) == (1, 0 if solved else 1)


async def test_signing_in_as_yourself_loses_no_puzzle(node):
    ada = await node.player()
    await (await daily(ada)).solve()
    await ada.post("/api/me/recover?bring_puzzles=true", **await ada.post("/api/me/recovery"))
    assert (await overview(ada))["solved"] == 1


async def test_puzzles_are_exported_and_erased(node):
    ada, bo = await node.players(2)
    case = await practice(ada)
    await case.mark("cy")
    await case.solve()
    export = await ada.get("/api/me/export")
    [attempt] = export["puzzles"]
    assert (attempt["puzzle_id"], attempt["work"]["marks"]) == (case.id, {"crossed": ["cy"]})
    assert export["puzzle_ratings"]["lineup"]["puzzles"] == 1
    await ada.call("DELETE", "/api/me")
    assert (await (await practice(bo)).solve())["results"]["clean"] == 1

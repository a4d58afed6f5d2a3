"""Which puzzle a day has, and who may see it when."""

import asyncio
from datetime import date, timedelta

import pytest

from casenight.puzzles import shelf
from casenight.server.limits import Limits, Rate
from tests.puzzles import lineup
from tests.puzzles.lineup import LINEUP, TODAY, daily, lineup_with, practice
from tests.server.night import Night

pytestmark = pytest.mark.anyio

DAILY = "/api/puzzles/lineup/daily"


def counting():
    """A game, and the grades of the puzzles that it has been asked to make."""
    made = []
    return lineup_with(make=lambda *terms: made.append(terms[0]) or lineup.make(*terms)), made


async def test_the_week_climbs_from_grade_1_on_monday_to_5_on_saturday(node):
    week = [(await daily(node.stranger, f"2027-01-{day:02}")).view for day in range(4, 11)]
    assert [one["grade"] for one in week] == [1, 2, 3, 3, 4, 5, 3]
    assert (week[0]["game"], week[0]["date"]) == ("lineup", "2027-01-04")
    assert (await node.stranger.get(DAILY))["date"] == TODAY


async def test_nodes_that_make_a_daily_at_once_serve_the_same_even_if_their_code_differs(night):
    other_code = lineup_with(
        make=lambda grade, random: (random.random(), lineup.make(1, random))[1]
    )
    nodes = [await night.node(games=[game], shared=True) for game in (LINEUP, other_code)]
    first, second = await asyncio.gather(*(daily(node.stranger) for node in nodes))
    assert first.view == second.view


async def test_a_daily_outlasts_a_restart_and_a_new_generator(night, node):
    before = await daily(node.stranger)
    await node.stop()
    upgraded = await night.node(games=[lineup_with(make=None)])
    assert (await daily(upgraded.stranger)).view == before.view


async def test_another_server_has_other_puzzles(node, tmp_path):
    elsewhere = Night(tmp_path / "elsewhere")
    theirs = await daily((await elsewhere.node(games=[LINEUP])).stranger)
    await elsewhere.close()
    assert theirs.view["puzzle"] != (await daily(node.stranger)).view["puzzle"]


async def test_a_daily_made_ahead_is_sealed_until_its_day_begins_somewhere(night, node):
    ada, tomorrow = await node.player(), "/api/puzzles/lineup-2027-01-16"
    for _ in range(2):
        await node.services.shelf.make_ahead()
    night.now += 2 * 3600 - 1
    for method, path in [
        ("GET", f"{DAILY}?date=2027-01-16"),
        ("GET", tomorrow),
        ("GET", f"{tomorrow}/argument"),
        ("PUT", f"{tomorrow}/marks"),
        *(("POST", f"{tomorrow}/{what}") for what in ("answers", "hints", "give-up", "retry")),
    ]:
        assert await ada.refusal(method, path, {"answer": "ada"}) == (404, "no_such_puzzle")
    assert (await ada.get("/api/puzzles?today=2027-01-16"))["today"]["date"] == TODAY
    night.now += 1
    assert (await ada.get(tomorrow))["date"] == "2027-01-16"


async def test_no_visitor_waits_for_a_puzzle_to_be_made(night):
    game, made = counting()
    node = await night.node(games=[game])
    await node.services.shelf.make_ahead()
    assert not made, "a node that has just started leaves its cores alone"
    await node.services.shelf.make_ahead()
    ahead = len(made)
    night.now += 7 * 86400
    await daily(node.stranger, "2027-01-22")
    assert len(made) == ahead

    ada = await node.player()
    await (await practice(ada, "?grade=4")).solve()
    await night.settle()
    assert made[ahead:] == [4], "the one after it is ready"


async def test_a_crowd_that_asks_at_once_has_the_puzzle_made_once(night):
    game, made = counting()
    node = await night.node(games=[game])
    await asyncio.gather(*(daily(node.stranger) for _ in range(10)))
    assert len(made) == 1


async def test_no_daily_repeats_within_a_year_in_whatever_order_they_are_made(night):
    node = await night.node(games=[lineup_with(essence=lambda puzzle, answer: answer)])
    days = [date(2026, 6, 1) + timedelta(n) for n in (180, -186, 0, 1, -1, 90)]
    assert len({(await daily(node.stranger, day)).culprit for day in days}) == 6


async def test_a_seed_on_which_the_generator_fails_does_not_cost_a_day_its_puzzle(night):
    firsts = []

    def make(grade, random):
        firsts.append(random.random())
        assert firsts[-1] != firsts[0]
        return lineup.make(grade, random)

    node = await night.node(games=[lineup_with(make=make)])
    assert await node.stranger.refusal("GET", DAILY) == (500, "internal")
    assert (await node.stranger.get(DAILY))["date"] == TODAY


async def test_a_game_that_runs_out_of_puzzles_repeats_one(night, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_DRAWS", 3)
    node = await night.node(games=[lineup_with(essence=lambda puzzle, answer: "the same")])
    await daily(node.stranger)
    assert (await daily(node.stranger, "2027-01-14")).view["date"] == "2027-01-14"


@pytest.mark.parametrize(
    ("path", "refusal"),
    [
        (f"{DAILY}?date=2027-02-30", (422, "bad_date")),
        (f"{DAILY}?date=20270115", (422, "bad_date")),
        (f"{DAILY}?date=2027-W02-5", (422, "bad_date")),
        (f"{DAILY}?date=", (422, "bad_date")),
        (f"{DAILY}?date=9999-12-31", (404, "no_such_puzzle")),
        (f"{DAILY}?date=0001-01-01", (404, "no_such_puzzle")),
        ("/api/puzzles?today=soon", (422, "bad_date")),
        ("/api/puzzles/archive?month=2027-13", (422, "bad_date")),
        ("/api/puzzles/chess/daily", (404, "unknown_game")),
        ("/api/puzzles/lineup/practice?grade=6", (422, "malformed")),
        ("/api/puzzles/lineup-g1-999", (404, "no_such_puzzle")),
        ("/api/puzzles/lineup-2027-02-30", (404, "no_such_puzzle")),
        ("/api/puzzles/a%00b", (404, "no_such_puzzle")),
    ],
)
async def test_a_bad_date_or_an_unknown_puzzle_gets_a_clear_error(node, path, refusal):
    assert await node.stranger.refusal("GET", path) == refusal


async def test_a_shared_link_previews_its_game(night):
    (night.folder / "client").mkdir()
    (night.folder / "client/index.html").write_text("<head><title>Casenight</title></head>")
    node = await night.node(games=[LINEUP])
    page = await node.stranger.request("GET", f"/puzzles/lineup/{TODAY}")
    assert f'"og:title" content="Puzzle: {LINEUP.title} · Casenight"' in page.text


async def test_an_address_may_have_only_so_many_puzzles_made(night):
    node = await night.node(games=[LINEUP], limits=Limits(new_puzzles=Rate(1, 600, "puzzles")))
    await daily(node.stranger)
    assert await node.stranger.refusal("GET", f"{DAILY}?date=2026-01-01") == (429, "rate_limited")
    await daily(node.stranger)

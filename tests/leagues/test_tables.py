from dataclasses import replace

import pytest

from casenight.admin.acts import Operator
from tests.leagues.league import Club
from tests.tables.dare import DARE

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(node):
    return await Club.founded(node, 3)


@pytest.fixture
async def table(club):
    return (await club.open_round())[0]


async def test_a_leagues_table_has_no_host_no_line_and_no_rematch(club, table):
    first, second, _ = club.seats(table)
    refused = (403, "league_table")
    assert (await first.get())["host"] is None
    assert await first.refusal("POST", "/remove", {"player": second.id}) == refused
    assert await first.refusal("POST", "/lock", {"locked": True}) == refused
    assert await club.organiser.at(table["code"]).refusal("POST", "/line", {}) == refused
    await club.win(table, 0)
    assert await first.refusal("POST", "/rematch", {}) == refused


async def test_a_bot_stands_in_for_a_no_show_unasked_and_they_have_left(night, club, table):
    for seat in club.seats(table)[:2]:
        await seat.socket()
        await seat.do("ready")
    await night.wait(46)
    for seat in club.seats(table)[:2]:
        await seat.do("end")
    await night.wait(46)
    assert (await club.seats(table)[0].get())["seats"][2]["stand_in"]
    await club.win(table, 1, among=[0, 1])
    assert [seat["gone"] for seat in (await club.tables())[0]["seats"]] == [False, False, True]
    assert await club.points(table) == [0, 30, 0]


@pytest.mark.parametrize(("moves", "points"), [(False, 0), (True, 20)])
async def test_a_stand_ins_win_counts_only_for_someone_who_has_made_a_move(night, moves, points):
    node = await night.node(games=[replace(DARE, bots={"normal": last_offer})])
    club = await Club.founded(node, 2)
    [table] = await club.open_round()
    present, idle = club.seats(table)
    await present.socket()
    await idle.socket()
    if moves:
        await idle.do("ready")
    while (state := await present.get())["status"] == "playing":
        if state["prompt"]:
            kinds = [offer["type"] for offer in state["prompt"]["offers"]]
            await present.do("end" if "end" in kinds else kinds[0])
        else:
            await night.wait(46)
    assert state["winners"] == [1]
    assert await club.points(table) == [0, points]


async def test_what_a_bot_wins_in_a_leavers_seat_is_nobodys_also_after_pruning(night):
    node = await night.node(games=[replace(DARE, bots={"normal": last_offer})])
    club = await Club.founded(node, 3)
    [table] = await club.open_round()
    await club.seats(table)[0].post("/leave")
    await club.win(table, 2, among=[1, 2])
    assert await Operator(node.services.registry, "page").prune(night.now + 1) == 1
    [after] = await club.tables()
    assert (after["status"], after["drawn"], after["winners"]) == ("finished", False, [])
    assert await club.points(table) == [0, 0, 0]


def last_offer(state, rng):
    return state["prompt"]["offers"][-1]


async def test_a_table_that_everyone_has_left_holds_up_no_round(club, table):
    for seat in club.seats(table):
        await seat.post("/leave")
    assert (await club.tables())[0]["status"] == "abandoned"
    assert await club.points(table) == [0, 0, 0]
    assert len((await club.open_round())[0]["players"]) == 3


async def test_a_table_that_the_operator_closes_counts_for_nobody(node, club, table):
    await Operator(node.services.registry, "page").close_table(table["code"])
    assert (await club.tables())[0]["status"] == "closed"
    assert {one["played"] for one in (await club.organiser.get())["standings"]} == {0}
    await club.open_round()


async def test_the_organiser_ends_a_stuck_table_as_a_draw_between_those_who_came(club, table):
    first, second, _ = club.seats(table)
    await first.do("ready")
    await second.do("ready")
    end = f"/tables/{table['code'].lower()}/end"
    assert await club.organiser.refusal("POST", "/rounds", {}) == (409, "round_running")
    assert await club.entrants[first.id].refusal("POST", end, {}) == (403, "not_organiser")
    for _ in range(2):
        await club.organiser.post(end)
        assert await club.points(table) == [10, 10, 0]
    assert (await club.tables())[0]["status"] == "ended"
    assert (await first.get())["shut_down"]
    await club.open_round()


async def test_a_correction_is_shown_beside_the_result_as_played_and_can_be_undone(club, table):
    path, organiser = f"/tables/{table['code']}/result", club.organiser
    assert await organiser.refusal("PUT", path, {"winners": [1]}) == (409, "not_over")
    await club.win(table, 0)
    assert await organiser.refusal("POST", f"/tables/{table['code']}/end") == (409, "game_over")
    await club.open_round()
    for body, points in [
        ({"winners": [1, 1]}, [0, 30, 0]),
        ({"winners": [1, 2]}, [0, 15, 15]),
        ({"winners": []}, [10, 10, 10]),
        ({"winners": [], "counts": False}, [0, 0, 0]),
    ]:
        [shown] = (await organiser.call("PUT", path, body))["rounds"][0]["tables"]
        assert (shown["corrected"], shown["winners_as_played"]) == (True, [0])
        assert await club.points(table) == points
    assert await organiser.refusal("PUT", path, {"winners": [3]}) == (422, "bad_seat")
    loser = club.entrants[table["players"][1]]
    assert await loser.refusal("PUT", path, {"winners": [1]}) == (403, "not_organiser")
    assert not (await organiser.call("DELETE", path))["rounds"][0]["tables"][0]["corrected"]
    assert await club.points(table) == [30, 0, 0]


async def test_an_organiser_has_no_say_over_another_leagues_table(node, table):
    other = await Club.founded(node)
    answer = await other.organiser.refusal("POST", f"/tables/{table['code']}/end")
    assert answer == (404, "unknown_table")

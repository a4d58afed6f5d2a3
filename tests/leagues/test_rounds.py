import asyncio
import json

import pytest

from casenight.games import GAMES
from casenight.leagues import rounds
from casenight.storage.errors import Unavailable
from casenight.tables.live.consumers import Consumer
from tests.leagues.league import Club

pytestmark = pytest.mark.anyio


async def test_a_round_seats_everyone_but_the_organiser_and_its_results_make_the_standings(node):
    club = await Club.founded(node, 7)
    tables = await club.open_round()
    assert sorted(who for table in tables for who in table["players"]) == sorted(club.entrants)
    for table in tables:
        await club.win(table, 1)
    standings = (await club.caller(node.stranger).get())["standings"]
    figures = [(one["played"], one["won"], one["points"]) for one in standings]
    assert figures == [(1, 1, 40), (1, 1, 30), *[(1, 0, 0)] * 5]
    assert {one["player"] for one in standings[:2]} == {table["players"][1] for table in tables}


@pytest.mark.parametrize("game", GAMES)
async def test_each_game_starts_with_the_leagues_options(night, game):
    club = await Club.founded(await night.node(games=GAMES.values()), 5, game, timer=77)
    tables = await club.open_round()
    assert sum(seat["bot"] for table in tables for seat in table["seats"]) == (game == "caper")
    for table in tables:
        state = await club.seats(table)[0].get()
        assert (state["status"], state["options"]["timer"]) == ("playing", 77)
        assert state["league"] == {"code": club.code, "round": 1, "table": table["number"]}


async def test_a_slow_league_gives_each_turn_its_days_and_names_the_teams(night):
    node = await night.node(games=GAMES.values())
    club = await Club.founded(node, 4, "secrets", table_size=4, days=3)
    [table] = await club.open_round()
    assert await club.seats(table)[0].seconds() == 3 * 24 * 3600
    assert [seat["team"] for seat in table["seats"]] == [1, 2, 1, 2]


async def test_a_house_rule_that_needs_three_seats_gets_a_bot_for_two_entrants(night):
    club = await Club.founded(await night.node(games=GAMES.values()), 2, "stash", board=False)
    [table] = await club.open_round()
    assert sorted(seat["bot"] for seat in table["seats"]) == [False, False, True]


async def test_each_of_three_goes_first_once_in_three_rounds_of_the_stash(night):
    club, firsts = await Club.founded(await night.node(games=GAMES.values()), 3, "stash"), set()
    for _ in range(3):
        [table] = await club.open_round()
        firsts |= {seat.id for seat in club.seats(table) if (await seat.get())["prompt"]}
        await club.organiser.post(f"/tables/{table['code']}/end")
    assert firsts == set(club.entrants)


async def test_the_overview_holds_nothing_that_a_spectator_is_not_told(node):
    club = await Club.founded(node, 3)
    [table] = await club.open_round()
    await club.seats(table)[0].do("ready")
    league = await club.organiser.get()
    seed = (await node.services.registry.find(table["code"])).snapshot.row.seed
    assert "secret-" not in json.dumps(league)
    assert seed not in json.dumps(league)
    seats = league["rounds"][0]["tables"][0]["seats"]
    assert [(seat["to_move"], seat["absent"]) for seat in seats[:2]] == [(False,) * 2, (True,) * 2]


async def test_a_double_tap_at_two_nodes_opens_one_round(night):
    one, other = await night.pair()
    club = await Club.founded(one, 6)
    taps = [
        club.caller(club.organiser, node).request("POST", "/rounds", {}) for node in (one, other)
    ]
    assert sorted(answer.status_code for answer in await asyncio.gather(*taps)) == [200, 409]
    for entrant in club.entrants.values():
        assert len((await entrant.get("/api/me/tables"))["tables"]) == 1


async def test_a_repeat_that_names_its_round_changes_nothing_even_after_that_round(node):
    club = await Club.founded(node, 2)
    first, again = await asyncio.gather(*(club.organiser.post("/rounds", number=1) for _ in "ab"))
    assert first["rounds"] == again["rounds"]
    await club.win(first["rounds"][0]["tables"][0], 0)
    assert len((await club.organiser.post("/rounds", number=1))["rounds"]) == 1
    assert await club.organiser.refusal("POST", "/rounds", {"number": 3}) == (409, "wrong_round")


async def test_a_round_needs_the_organiser_and_somebody_to_seat(node):
    club = await Club.founded(node)
    assert await club.organiser.refusal("POST", "/rounds", {}) == (409, "no_entrants")
    ada = await club.enter("Ada")
    assert await ada.refusal("POST", "/rounds", {}) == (403, "not_organiser")


async def test_a_round_that_cannot_be_stored_whole_leaves_no_table(node, monkeypatch):
    club = await Club.founded(node, 6)

    def fail_after_the_tables(*arguments):
        raise Unavailable("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(rounds, "add_fixtures", fail_after_the_tables)
        assert await club.organiser.refusal("POST", "/rounds", {}) == (503, "unavailable")
    assert await node.services.node.store.tables.unfinished(0, 10) == []
    assert len(await club.open_round()) == 2


async def test_someone_who_drops_out_while_a_round_is_planned_is_not_seated(node):
    club, pool = await Club.founded(node, 4), node.services.advisers
    ada, run = next(iter(club.entrants.values())), pool.run

    async def drop_out_first(*job, about):
        await club.mark(ada, "dropped")
        return await run(*job, about=about)

    await node.night.settle()
    pool.run = drop_out_first
    [table] = await club.open_round()
    assert set(table["players"]) == club.entrants.keys() - {ada.id}


async def test_a_round_goes_on_through_a_restart_and_the_next_comes_weeks_later(night, node):
    club = await Club.founded(node, 6)
    one, other = await club.open_round()
    await club.win(one, 0)
    await node.stop()
    club.node = await night.node()
    club.organiser = club.caller(club.organiser)
    await club.win(other, 2)
    night.now += 21 * 24 * 3600
    await club.open_round()
    assert await club.points(one) + await club.points(other) == [30, 0, 0, 0, 0, 30]


async def test_the_outbox_tells_of_a_new_round_once_for_each_person(night):
    heard = []
    told = Consumer("told", "round_opened", lambda connection, message: heard.append(message))
    club = await Club.founded(await night.node(consumers=[told]), 3, "duel")
    tables = await club.open_round()
    for table in tables:
        await club.win(table, 0)
    await night.wait(3)
    assert sorted((one.code, one.seat) for one in heard) == sorted(
        (table["code"], number)
        for table in tables
        for number, seat in enumerate(table["seats"])
        if not seat["bot"]
    )


async def test_the_pulse_calls_an_entrant_until_they_come_and_changes_with_a_result(node):
    club = await Club.founded(node, 2)
    [table] = await club.open_round()
    ada = club.entrants[table["players"][0]]
    before = await ada.get("/pulse")
    assert (before["table"]["code"], before["table"]["expected"]) == (table["code"], True)
    await ada.at(table["code"]).socket()
    assert (await ada.get("/pulse"))["table"]["expected"] is False
    await club.win(table, 0)
    after = await ada.get("/pulse")
    assert after == {"revision": (await ada.get())["revision"], "table": None}
    assert after["revision"] != before["revision"]


async def test_a_pasted_link_previews_the_leagues_name_as_text(night):
    (night.folder / "client").mkdir()
    (night.folder / "client/index.html").write_text("<head><title></title></head>")
    node = await night.node()
    club = await Club.founded(node)
    await club.organiser.call("PATCH", "", {"name": "<b>Club</b>"})
    page = await node.stranger.request("GET", f"/l/{club.code}.")
    assert "<title>&lt;b&gt;Club&lt;/b&gt; · Casenight</title>" in page.text

import asyncio

import pytest

pytestmark = pytest.mark.anyio


async def listed(node, query=""):
    return [table["code"] for table in (await node.stranger.get(f"/api/tables{query}"))["tables"]]


async def test_the_list_has_open_and_running_public_tables_and_no_private_one(node):
    running, _ = await node.game(public=True)
    (waiting,) = await node.room(1, free=1, public=True)
    await node.room(1, free=1)
    await node.game()
    assert await listed(node) == [waiting.code, running.code]
    assert await listed(node, "?game=duel") == []
    await running.do("win")
    await waiting.post("/leave")
    assert await listed(node) == []


async def test_a_public_room_is_listed_only_while_someone_is_in_it(night, node):
    await node.room(1, free=1, public=True)
    (occupied,) = await node.room(1, free=1, public=True)
    await occupied.socket()
    await night.wait(70)
    assert await listed(node) == [occupied.code]


async def test_quick_play_takes_the_fullest_open_table_of_that_game(node):
    await node.room(1, free=3, public=True)
    fullest, _ = await node.room(2, free=2, public=True)
    await node.room(3, free=1)
    await node.room(1, free=1, game="duel", public=True)
    assert (await (await node.player()).post("/api/quick-play", game="dare"))[
        "code"
    ] == fullest.code


async def test_people_who_tap_at_once_get_different_seats_and_a_full_table_starts(node):
    people = await node.players(4)
    states = await asyncio.gather(*(one.post("/api/quick-play", game="dare") for one in people))
    assert len({(state["code"], state["seat"]) for state in states}) == 4
    assert sorted(state["status"] for state in states) == ["playing", *["waiting"] * 3]
    assert len({state["code"] for state in states}) == 2


async def test_a_second_tap_returns_to_the_game_that_the_first_began_until_you_play_in_it(node):
    ada, bo = await node.players(2)
    await ada.post("/api/quick-play", game="duel")
    first = await bo.post("/api/quick-play", game="duel")
    assert first["status"] == "playing"
    assert await bo.post("/api/quick-play", game="duel") == first
    await bo.at(first["code"]).do("ready")
    assert (await bo.post("/api/quick-play", game="duel"))["code"] != first["code"]


async def test_a_second_tap_returns_to_the_same_seat(node):
    ada = await node.player()
    first = await ada.post("/api/quick-play", game="dare")
    await node.room(3, free=1, public=True)
    assert await ada.post("/api/quick-play", game="dare") == first


async def test_after_twenty_seconds_anyone_seated_may_call_in_bots(night, node):
    ada, bo = await node.players(2)
    await ada.post("/api/quick-play", game="dare")
    state = await bo.post("/api/quick-play", game="dare")
    bo = bo.at(state["code"])
    assert state["bots_in"] == 20
    assert await bo.refusal("POST", "/fill") == (403, "not_host")
    await night.wait(20)
    state = await bo.post("/fill")
    assert (state["status"], state["seats"][2]["bot"]) == ("playing", "normal")


async def test_my_tables_has_unfinished_games_first_and_says_whose_move_it_is(night, node):
    ada = await node.player()
    codes = []
    for _ in range(2):
        state = await ada.post("/api/tables", game="dare", bots="easy")
        codes.append(state["code"])
        await ada.at(state["code"]).do("ready")
    await night.wait(2)
    await ada.at(codes[1]).do("win")
    tables = (await ada.get("/api/me/tables"))["tables"]
    assert [(one["code"], one["your_move"], one["winners"]) for one in tables] == [
        (codes[0], True, []),
        (codes[1], False, [0]),
    ]

import asyncio

import pytest

pytestmark = pytest.mark.anyio


def names(state):
    return [seat["name"] for seat in state["seats"]]


async def test_a_rematch_starts_when_everyone_has_tapped_and_keeps_the_score(night, node):
    ada, bo = await node.game(2, bots=1, timer=30, loud=True)
    assert await ada.refusal("POST", "/rematch") == (409, "not_over")
    first = await ada.do("win")
    opened = await bo.post("/rematch")
    assert [seat["awaited"] for seat in opened["seats"]] == [True, False, False]
    assert (await ada.get())["rematch"] == {"code": opened["code"], "game": "dare"}
    second = await ada.post("/rematch", game="duel")
    assert (second["code"], second["status"]) == (opened["code"], "playing")
    assert (second["seats"], second["options"]) == (first["seats"], first["options"])
    assert second["seed_hash"] != first["seed_hash"]
    ada, bo = ada.at(second["code"]), bo.at(second["code"])
    await ada.do("ready")
    await bo.do("ready")
    await night.settle()
    score = (await ada.do("win"))["score"]
    assert score["games"] == 2
    assert [(one["label"], one["wins"]) for one in score["standings"]] == [
        ("Ada", 2),
        ("Bo", 0),
        ("Lookout", 0),
    ]


async def test_taps_at_the_same_moment_open_one_table(node):
    ada, bo = await node.game()
    await ada.do("win")
    states = await asyncio.gather(ada.post("/rematch"), bo.post("/rematch"))
    assert states[0]["code"] == states[1]["code"]
    assert (await ada.at(states[0]["code"]).get())["status"] == "playing"


async def test_in_a_smaller_game_those_without_a_seat_watch(node):
    ada, bo, cy = await node.game(3, timer=None)
    await ada.do("win")
    state = await cy.post("/rematch", game="duel")
    assert (names(state), state["options"]["timer"]) == (["Ada", "Cy"], None)
    assert (await bo.post("/rematch"))["seat"] is None


async def test_in_a_larger_game_bots_fill_up_and_roles_rotate_in_the_same(node):
    for game, expected in ("dare", ["Ada", "Bo", "Lookout"]), ("duel", ["Bo", "Ada"]):
        ada, _ = await node.game(game="duel")
        await ada.do("win")
        assert names(await ada.post("/rematch", game=game)) == expected


async def test_after_a_tutorial_comes_a_real_game_at_once(node):
    (ada,) = await node.game(1, bots=2, tutorial=True)
    await ada.do("win")
    state = await ada.post("/rematch")
    assert (state["status"], state["options"]["tutorial"]) == ("playing", False)


async def test_a_rematch_that_everyone_left_can_be_asked_for_again(node):
    ada, bo = await node.game()
    await ada.do("win")
    code = (await ada.post("/rematch"))["code"]
    await ada.at(code).post("/leave")
    await bo.at(code).post("/leave")
    state = await bo.post("/rematch")
    assert (state["closed"], names(state)) == (False, ["Ada", "Bo"])

"""The Stash's house rules at a live table."""

from itertools import product, takewhile
from random import Random

import pytest

from casenight.games.stash.cards import KINDS
from casenight.games.stash.game import STASH

pytestmark = pytest.mark.anyio


@pytest.fixture
async def node(night):
    return await night.node(games=(STASH,))


async def asked_of_all(node, **options):
    """The asker and the two others, who both hold a card that has just been asked about."""
    seats = await node.room(3, game="stash", board=False, everyone_shows=True, **options)
    turn = (await seats[0].post("/start"))["view"]["turn"]
    asker = seats.pop(turn)
    hands = [set((await seat.get())["view"]["hand"]) for seat in seats]
    cards = next(c for c in product(*KINDS.values()) if all(hand & set(c) for hand in hands))
    await asker.do("ask", **dict(zip(KINDS, cards, strict=True)))
    return asker, *seats


async def test_the_catalogue_says_how_to_switch_each_house_rule_on(node):
    (game,) = (await node.stranger.get("/api/games"))["games"]
    rules = {rule["title"]: rule for rule in game["rule_choices"]}
    assert [rule["name"] for rule in rules.values()] == game["house_rules"]
    quick = rules["Quick case"]
    assert (quick["name"], quick["value"], quick["seats"]) == ("board", False, [3, 4, 5, 6])
    assert (rules["Keep moving"]["needs"], rules["Keep moving"]["private"]) == ("board", False)


async def test_no_room_comes_to_a_quick_case_for_two(node):
    """S28"""
    quick, refused = {"board": False}, (422, "bad_seats")
    (host,) = await node.room(1, free=2, game="stash", **quick)
    body = {"game": "stash", "seats": 2, "options": quick}
    assert await host.refusal("POST", "/api/tables", body) == refused
    assert await host.refusal("PATCH", "", {"seats": 2}) == refused
    await host.call("PATCH", "", {"seats": 2, "options": {"board": True}})
    assert await host.refusal("PATCH", "", {"options": quick}) == refused
    assert (await host.get())["options"]["board"]


async def test_a_room_that_is_made_public_plays_the_published_game(node):
    (host,) = await node.room(1, bots=2, game="stash", board=False, everyone_shows=True)
    options = (await host.call("PATCH", "", {"options": {"public": True}}))["options"]
    assert (options["board"], options["everyone_shows"], options["rated"]) == (True, False, True)


async def test_one_answer_neither_resets_nor_closes_another_holders_clock(night, node):
    """S16, S30"""
    asker, quick, slow = await asked_of_all(node, timer=30)
    await night.wait(10)
    card = (await quick.get())["prompt"]["offers"][0]["card"][0]
    await quick.do("show", card=card)
    state = await slow.get()
    assert state["prompt"]["seconds"] == pytest.approx(5, abs=0.1)
    assert state["events"][-1]["card"] is None
    await night.wait(7.5)
    shown = [event for event in (await asker.get())["events"] if event["type"] == "shown"]
    assert [event["timed_out"] for event in shown] == [False, True]
    assert await asker.seconds() > 25


async def test_in_a_slow_game_every_holders_standing_order_answers(night, node):
    """S30"""
    asker, *_ = await asked_of_all(node, days=1)
    await night.wait(2.5)
    state = await asker.get()
    assert [event["type"] for event in state["events"][-3:]] == ["asked", "shown", "shown"]
    assert state["prompt"]


async def test_bots_that_wait_stop_once_all_the_answers_are_in_and_not_between_them(night, node):
    """S30"""
    rules = {"board": False, "everyone_shows": True, "bot_pace": "instant"}
    stops, games = [], 0
    while not any(len(showers) > 1 for showers in stops):
        (me,) = await node.room(1, bots=3, game="stash", **rules)
        await me.post("/start")
        await me.post("/bots/wait", wait=True)
        await night.settle()
        state = await me.get()
        while state["status"] == "playing" and state["view"]["turn_number"] < 6:
            if state["held"]:
                assert state["view"]["question"] is None
                stops.append(showers_of_the_last_question(state["events"]))
            if state["prompt"]:
                action = STASH.bots["normal"](state, Random(0))
                await me.do(action.pop("type"), **action)
            else:
                await me.post("/bots/go-on", seq=state["seq"])
            await night.settle()
            state = await me.get()
        games += 1
        assert games < 10, "no question had several answers"


def showers_of_the_last_question(events):
    since = takewhile(lambda event: event["type"] != "asked", reversed(events))
    return [event["seat"] for event in since if event["type"] == "shown"]

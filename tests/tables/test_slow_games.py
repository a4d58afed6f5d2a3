from dataclasses import replace
from random import Random

import pytest

from casenight.engine.legal import random_action
from casenight.engine.pace import DAY
from casenight.engine.verify import verify
from casenight.games import GAMES
from casenight.storage.errors import Unavailable
from casenight.tables.live import table as live_table
from casenight.tables.live.cleanup import expire_rooms
from casenight.tables.live.consumers import Consumer
from tests.games.stash.tables import Table

pytestmark = pytest.mark.anyio

KNOWN_DEAL = replace(GAMES["stash"], set_up=lambda *_: Table("library").match.events)
"""Ada is in the library. Bo holds it, with Theo and the blowtorch."""
THE_STASH = {"crew": "rosa", "method": "laptop", "location": "workshop"}


async def started(night, game=KNOWN_DEAL, people=3, days=1, consumers=(), **options):
    node = await night.node(games=[game], consumers=consumers)
    seats = await node.room(people, game=game.id, days=days, **options)
    await seats[0].post("/start")
    return node, seats


async def to_move(seats):
    return [seat for seat in seats if (await seat.get())["prompt"]]


async def shown_to(asker):
    return (await asker.do("ask", crew="theo", method="blowtorch"))["events"][-1]["card"]


async def round_the_table(seats):
    for seat in seats:
        await seat.do("end")


@pytest.mark.parametrize("days", [1, 2, 3, 7])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_every_decision_of_a_slow_game_has_its_days(night, game, days):
    off = {"interrogation_clock": False} if game.id == "caper" else {}
    node, seats = await started(night, game, game.usual_seats, days, timer=30, **off)
    match, rng = node.services.registry.tables[seats[0].code].snapshot.match, Random(days)
    for _ in range(25):
        if match.over:
            break
        seat = next(iter(match.prompts))
        state = await seats[seat].get()
        assert (state["prompt"]["seconds"], state["options"]["timer"]) == (days * DAY, None)
        body = {"prompt": state["prompt"]["id"], "action": random_action(match, seat, rng)}
        await seats[seat].call("POST", "/actions", body)


@pytest.mark.parametrize(
    "options",
    [{"days": 4}, {"days": "1"}, {"days": 1, "public": True}, {"days": 1, "tutorial": True}],
)
async def test_other_days_and_public_slow_games_are_refused(node, options):
    body = {"game": "dare", "options": options}
    assert await (await node.player()).refusal("POST", "/api/tables", body) == (422, "bad_options")


async def test_a_game_against_bots_is_slow_from_its_first_prompt(night):
    node = await night.node(games=[GAMES["caper"]])
    body = {"game": "caper", "bots": "easy", "options": {"days": 2}}
    state = await (await node.player()).call("POST", "/api/tables", body)
    assert state["prompt"]["seconds"] == 2 * DAY


async def test_being_offline_is_not_being_away(night):
    _, (ada, bo, _) = await started(night)
    await bo.socket()
    await night.wait(5)
    await night.skip(DAY - 100)
    await night.wait(5)
    assert not (await bo.get())["seats"][0]["away"]
    assert await bo.refusal("POST", "/stand-in", {"seat": 0}) == (409, "not_away")
    assert await ada.seconds() == 90


async def test_a_bot_stands_in_after_two_missed_deadlines_until_the_player_is_back(night):
    _, (ada, bo, cy) = await started(night)
    await night.skip(DAY)
    assert not (await bo.get())["seats"][0]["stand_in"]
    await round_the_table([bo, cy])
    await night.skip(DAY)
    assert (await bo.get())["seats"][0]["stand_in"]
    assert not (await ada.post("/return"))["seats"][0]["stand_in"]


async def test_a_card_is_shown_at_once_and_its_holder_is_never_prompted(night):
    turns = []
    listener = Consumer("turns", "turn_opened", lambda _, message: turns.append(message.seat))
    _, (ada, bo, _) = await started(night, consumers=[listener])
    socket = await bo.socket()
    state = await ada.do("ask", crew="theo", method="blowtorch")
    assert [event["type"] for event in state["events"]] == ["asked", "shown"]
    assert state["prompt"]["seconds"] == DAY
    frames = await socket.frames()
    assert frames
    assert not any(frame["prompt"] for frame in frames)
    assert turns == [0, 0]


async def test_by_default_the_asker_is_shown_a_card_that_they_have_seen(night):
    _, seats = await started(night)
    cards = set()
    for _ in range(8):
        cards.add(await shown_to(seats[0]))
        await round_the_table(seats)
    assert len(cards) == 1


async def test_a_standing_order_ranks_the_cards_and_is_secret(night):
    node, seats = await started(night)
    ada, bo, _ = seats

    async def order(**given):
        return (await bo.call("PUT", "/standing-order", {"order": given}))["standing_order"]

    assert (await bo.get())["standing_order"] == {"seen_first": True, "cards": []}
    before = await ada.get(), await node.stranger.at(ada.code).get()
    assert await order(cards=["library", "theo"]) == {
        "seen_first": True,
        "cards": ["library", "theo"],
    }
    assert (await ada.get(), await node.stranger.at(ada.code).get()) == before
    assert await shown_to(ada) == "library"
    await round_the_table(seats)
    await order(cards=["theo"])
    assert await shown_to(ada) == "library"
    await round_the_table(seats)
    await order(cards=["theo"], seen_first=False)
    assert await shown_to(ada) == "theo"


@pytest.mark.parametrize("order", [{"cards": ["spoon"]}, {"slots": [1]}, {"cards": "theo"}])
async def test_a_bad_order_is_refused(night, order):
    _, (ada, *_) = await started(night)
    assert await ada.refusal("PUT", "/standing-order", {"order": order}) == (422, "bad_order")
    assert (await ada.get())["standing_order"]["cards"] == []


async def test_a_live_game_has_no_standing_orders(night):
    _, (ada, *_) = await started(night, days=None)
    assert (await ada.get())["standing_order"] is None
    assert await ada.refusal("PUT", "/standing-order", {"order": {}}) == (409, "not_slow")


async def test_a_reply_that_a_crash_cut_off_is_made_after_the_restart(night, monkeypatch):
    node, (ada, *_) = await started(night)

    def crash(snapshot):
        raise Unavailable("The server is stopping.")

    with monkeypatch.context() as patch:
        patch.setattr(live_table, "reply_by_order", crash)
        patch.setattr(node.services.node.tasks, "spawn", lambda work: work.close())
        body = await ada.body("ask", crew="theo", method="blowtorch")
        assert (await ada.request("POST", "/actions", body)).status_code == 503
        await node.stop()
    ada = ada.on(await night.node(games=[KNOWN_DEAL]))
    await night.wait(1)
    assert (await ada.get())["events"][-1]["type"] == "shown"


@pytest.mark.parametrize(
    ("game", "options"),
    [("stash", {"board": False}), ("stash", {"everyone_shows": True}), ("secrets", {})],
)
async def test_no_reply_is_ever_awaited_and_the_record_verifies(night, game, options):
    node, seats = await started(night, GAMES[game], 3, **options)
    table, rng = node.services.registry.tables[seats[0].code], Random(1)
    match = table.snapshot.match
    while not match.over:
        seat = next(iter(match.prompts))
        assert not {offer["type"] for offer in match.offers(seat)} & {"show", "expose"}
        body = {"prompt": match.prompt_id(seat), "action": random_action(match, seat, rng)}
        await seats[seat].call("POST", "/actions", body)
    assert verify(GAMES[game], table.record()).sound


async def test_a_shakedown_is_returned_by_the_standing_order(night):
    _, seats = await started(night, GAMES["secrets"], 2)
    for seat in seats:
        await seat.do("arrange", cards=[3, 1, 2, 4, 5])
        await seat.call("PUT", "/standing-order", {"order": {"slots": [4, 0]}})
    [first] = await to_move(seats)
    state = await first.do("use", card=3, badge=False, seat=1 - seats.index(first), slot=1)
    exposed = [event["slot"] for event in state["events"] if event["type"] == "exposed"]
    assert exposed == [4]


async def test_the_state_says_where_your_last_move_ended(night):
    _, (ada, bo, cy) = await started(night)
    await shown_to(ada)
    ended = (await ada.do("end"))["seq"]
    await bo.do("end")
    assert [(await one.get())["last_move"] for one in (ada, cy)] == [ended, 0]


async def test_your_tables_say_how_long_is_left(night):
    _, (ada, bo, _) = await started(night, days=2)
    await night.skip(DAY)
    lists = [(await one.get("/api/me/tables"))["tables"] for one in (ada, bo)]
    assert [(one["your_move"], one["days"], one["seconds"]) for (one,) in lists] == [
        (True, 2, DAY),
        (False, 2, None),
    ]


async def test_a_waiting_slow_game_leaves_memory_and_meets_its_deadline(night):
    node, (_, bo, _) = await started(night)
    await night.wait(65)
    assert not node.services.registry.tables
    await night.skip(DAY - 65)
    assert await bo.seconds() == DAY


async def test_a_slow_room_waits_two_weeks_for_its_players(night, node):
    (live, _), (slow, _) = await node.room(free=1), await node.room(free=1, days=1)
    for days, statuses in (2, [404, 200]), (13, [404, 404]):
        night.now += days * DAY
        await expire_rooms(node.services.registry)
        assert [(await one.request("GET")).status_code for one in (live, slow)] == statuses


async def test_a_room_can_start_when_its_last_seat_is_taken(node):
    [ada] = await node.room(1, free=1, days=1)
    await ada.call("PATCH", "", {"starts_itself": True})
    assert (await (await node.player("Bo")).at(ada.code).post("/seats"))["status"] == "playing"


async def test_a_result_is_news_until_seen_to_all_but_whoever_ended_the_game(night):
    _, seats = await started(night)
    ada, bo, _ = seats

    async def unseen():
        return [(await one.get("/api/me/tables"))["tables"][0]["unseen_result"] for one in seats]

    assert await unseen() == [False, False, False]
    assert (await ada.do("accuse", **THE_STASH))["status"] == "over"
    await bo.socket()
    assert (await bo.get())["unseen_result"], "A tab may connect while nobody looks at it."
    assert await unseen() == [False, True, True]
    await bo.post("/seen")
    assert await unseen() == [False, False, True]


async def test_the_result_of_a_live_game_is_never_news(night):
    _, (ada, bo, _) = await started(night, days=None)
    await ada.do("accuse", **THE_STASH)
    state = await bo.get()
    assert (state["status"], state["unseen_result"]) == ("over", False)


async def test_someone_who_is_back_hears_of_their_stand_in_until_they_move(night):
    _, (ada, bo, cy) = await started(night)
    await night.skip(DAY + 1)
    await round_the_table([bo, cy])
    assert not (await ada.get())["stood_in"]
    await night.skip(DAY + 1)
    state = await ada.post("/return")
    assert (state["stood_in"], state["seats"][0]["stand_in"]) == (True, False)
    assert not (await bo.get())["stood_in"]
    await round_the_table([bo, cy])
    assert not (await ada.do("end"))["stood_in"]

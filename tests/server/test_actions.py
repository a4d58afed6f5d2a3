import asyncio

import pytest

from casenight.engine.chance import hash_of

pytestmark = pytest.mark.anyio


async def test_an_action_answers_with_the_events_that_it_caused(node):
    ada, _ = await node.game()
    before = await ada.get()
    state = await ada.do("end")
    seq = before["seq"] + 1
    assert state["events"] == [{"seq": seq, "type": "did", "seat": 0, "what": "end", "late": False}]
    assert (await ada.get(f"?after={before['seq']}"))["events"] == state["events"]
    assert (await ada.get(f"?after={10**30}"))["events"] == []
    assert await ada.refusal("GET", "?after=-1") == (422, "malformed")


async def test_a_repeated_action_changes_nothing_also_after_a_restart(night, node):
    ada, _ = await node.game()
    body = await ada.body("stall", **{"for": 1})
    first, second = await asyncio.gather(*(ada.call("POST", "/actions", body) for _ in range(2)))
    assert first == second
    await node.stop()
    ada = ada.on(await night.node())
    assert await ada.call("POST", "/actions", body) == first
    body["action"]["for"] = 2
    assert await ada.refusal("POST", "/actions", body) == (409, "prompt_closed")


async def test_any_action_on_someone_elses_prompt_is_a_conflict(node):
    ada, bo = await node.game()
    watcher = (await node.player("Cy")).at(ada.code)
    for kind in ("end", "nonsense"):
        body = await ada.body(kind)
        for other in (bo, watcher):
            for path in ("/actions", "/preview"):
                assert await other.refusal("POST", path, body) == (409, "not_your_prompt")


@pytest.mark.parametrize(
    "action", [{"type": "reply"}, {"type": "stall", "for": 3}, {"type": "end", "x": 1}, {}, 7]
)
async def test_an_illegal_action_leaves_the_prompt_open(node, action):
    ada, _ = await node.game()
    before = await ada.get()
    body = {"prompt": before["prompt"]["id"], "action": action}
    for path in ("/actions", "/preview"):
        assert (await ada.refusal("POST", path, body))[0] == 422
    assert await ada.get() == before


async def test_a_preview_changes_nothing(node):
    ada, _ = await node.game()
    before = await ada.get()
    assert await ada.call("POST", "/preview", await ada.body("win")) == {}
    assert await ada.get() == before


async def test_moves_at_the_same_moment_all_count(node):
    seats = await node.room(4)
    await seats[0].post("/start")
    bodies = [await seat.body("ready") for seat in seats]
    await asyncio.gather(
        *(s.call("POST", "/actions", b) for s, b in zip(seats, bodies, strict=True))
    )
    events = (await seats[0].get())["events"]
    assert sorted(event["seat"] for event in events if event["type"] == "did") == [0, 1, 2, 3]


async def test_the_seeds_hash_is_shown_from_the_start_and_the_seed_at_the_end(node):
    ada, bo = await node.room()
    promised = (await ada.get())["seed_hash"]
    assert (await ada.post("/start"))["seed"] is None
    for seat in (ada, bo):
        await seat.do("ready")
    state = await ada.do("win")
    assert (state["status"], state["winners"], hash_of(state["seed"])) == ("over", [0], promised)


@pytest.mark.parametrize("path", ["/record", "/replay", "/review?seat=0", "/verify"])
async def test_what_reveals_the_game_is_refused_until_it_is_over(node, path):
    ada, _ = await node.game()
    assert await ada.refusal("GET", path) == (409, "not_over")
    await ada.do("win")
    assert await node.stranger.at(ada.code).get(path)


async def test_a_replay_shows_the_game_as_one_seat_saw_it_or_all_of_it(node):
    ada, bo = await node.game()
    await ada.do("win")
    assert (await ada.get("/replay?as=1"))["events"] == (await bo.get())["events"]
    assert (await ada.get("/replay?as=all"))["events"] == (await ada.get("/record"))["events"]
    assert "secret-" not in str(await ada.get("/replay?as=Spectator"))
    assert await ada.refusal("GET", "/replay?as=2") == (422, "bad_seat")


async def test_a_review_judges_notes_only_for_their_owner(node):
    ada, bo = await node.game()
    await bo.call("PUT", "/notes", {"notes": {"a": 1}})
    await ada.do("win")
    assert await bo.get("/review") == {"seat": 1, "notes": {"a": 1}}
    assert await ada.get("/review?seat=1") == {"seat": 1, "notes": None}
    for outsider in node.stranger, await node.player("Cy"):
        assert await outsider.at(ada.code).get("/review?seat=1") == {"seat": 1, "notes": None}
    await ada.call("PUT", "/notes", {"notes": {"b": 2}})
    assert await node.stranger.at(ada.code).get("/review") == {"seat": 0, "notes": None}
    assert await ada.refusal("GET", "/review?seat=-1") == (422, "bad_seat")


async def test_the_coach_speaks_to_a_seat_from_its_own_state(node):
    ada, _ = await node.game()
    assert (await ada.get())["view"]["secret"] in (await ada.get("/coach"))["hint"]["text"]
    assert await (await node.player()).at(ada.code).refusal("GET", "/coach") == (403, "not_seated")
    assert await ada.refusal("GET", "/assist") == (404, "not_offered")


async def test_the_catalogue_describes_each_game_and_its_own_switches(node):
    dare = (await node.stranger.get("/api/games"))["games"][0]
    assert (dare["seats"], dare["levels"], dare["default_timer"]) == (
        [2, 3, 4],
        ["easy", "normal"],
        45,
    )
    assert dare["switches"] == [
        {"name": "loud", "title": "Loud", "description": "Say it aloud.", "default": False}
    ]

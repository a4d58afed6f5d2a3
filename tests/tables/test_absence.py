import pytest

pytestmark = pytest.mark.anyio


async def marks(seat, number):
    info = (await seat.get())["seats"][number]
    return {mark for mark in ("away", "stand_in", "left") if info[mark]}


async def miss_two_turns(night, ada, seconds):
    for _ in range(2):
        await ada.do("end")
        await night.wait(seconds)


async def test_after_two_timed_out_turns_the_table_may_let_a_bot_stand_in(night, node):
    ada, bo = await node.game(timer=5)
    assert await ada.refusal("POST", "/stand-in", {"seat": 1}) == (409, "not_away")
    await miss_two_turns(night, ada, 5)
    assert await marks(ada, 1) == {"away"}
    watcher = (await node.player("Cy")).at(ada.code)
    assert await watcher.refusal("POST", "/stand-in", {"seat": 1}) == (403, "not_seated")
    await ada.post("/stand-in", seat=1)
    await ada.do("end")
    await night.settle()
    state = await bo.get()
    assert (state["seat"], state["view"]["turns"], state["events"][-1]["late"]) == (1, 6, False)


async def test_at_a_public_table_a_bot_stands_in_by_itself(night, node):
    ada, _ = await node.game(public=True)
    await miss_two_turns(night, ada, 45)
    assert await marks(ada, 1) == {"away", "stand_in"}


async def test_a_minute_offline_counts_only_when_it_is_their_move(night, node):
    ada, _ = await node.game(timer=None)
    await ada.socket()
    await night.wait(80)
    assert await marks(ada, 1) == set()
    await ada.do("end")
    await night.wait(1)
    assert await marks(ada, 1) == {"away"}


async def test_less_than_a_minute_in_another_app_costs_nothing(night, node):
    ada, bo = await node.game(timer=None)
    await bo.socket()
    await (await ada.socket()).close()
    await night.wait(57)
    assert await marks(bo, 0) == set()
    await night.wait(7)
    assert await marks(bo, 0) == {"away"}
    assert (await ada.get())["prompt"]


async def test_a_program_that_polls_is_not_offline(night, node):
    ada, bo = await node.game(timer=None)
    await bo.socket()
    for _ in range(10):
        await night.wait(8)
        assert await marks(ada, 0) == set()


@pytest.mark.parametrize("how", ["socket", "return", "action"])
async def test_a_player_takes_the_seat_back_by_returning(night, node, how):
    ada, bo = await node.game(timer=5, bot_pace="natural")
    await miss_two_turns(night, ada, 5)
    await ada.post("/stand-in", seat=1)
    await ada.do("end")
    if how == "action":
        await bo.do("stall", **{"for": 1})
    else:
        await (bo.socket() if how == "socket" else bo.post("/return"))
    await night.wait(2)
    assert await marks(ada, 1) == set()
    assert await bo.seconds() == 3


async def test_a_bot_finishes_for_someone_who_leaves_for_good(night, node):
    ada, bo = await node.game()
    socket = await ada.socket()
    await ada.post("/leave")
    last = (await socket.frames())[-1]
    assert (last["seat"], last["view"]["secret"], last["host"]) == (None, None, 1)
    assert await marks(bo, 0) == {"left"}
    assert (await bo.get())["prompt"]
    assert await ada.refusal("POST", "/seats") == (409, "already_started")


async def test_bots_stop_at_a_table_that_everyone_has_left(night, node):
    (ada,) = await node.game(1, bots=2)
    left = await ada.post("/leave")
    await night.wait(5)
    assert left["paused"]
    assert (await ada.get())["seq"] == left["seq"]


async def test_a_host_who_leaves_hands_on_to_someone_who_is_there(night, node):
    ada, _, cy = await node.game(3, timer=5)
    for _ in range(2):
        await ada.do("end")
        await night.wait(5)
        await cy.do("end")
    assert (await ada.post("/leave"))["host"] == 2

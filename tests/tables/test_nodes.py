"""Two nodes on one store. tests/faults does the same with real processes and servers."""

import asyncio

import pytest

pytestmark = pytest.mark.anyio


async def test_any_node_serves_any_table(night):
    one, two = await night.pair()
    ada, bo = await one.game()
    socket = await bo.on(two).socket()
    await ada.do("end")
    (state,) = await socket.frames()
    socket.send({"prompt": state["prompt"]["id"], "action": {"type": "end"}})
    assert (await socket.next())["view"]["turns"] == 2
    assert (await ada.get())["view"]["turns"] == 2


async def test_one_prompt_answered_at_two_nodes_takes_one_answer(night):
    one, two = await night.pair()
    ada, _ = await one.game()
    bodies = [await ada.body("end"), await ada.on(two).body("ask")]
    answers = await asyncio.gather(
        ada.request("POST", "/actions", bodies[0]),
        ada.on(two).request("POST", "/actions", bodies[1]),
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert await ada.get() == await ada.on(two).get()


async def test_without_a_bus_sockets_catch_up_from_the_log(night):
    one, two = await night.node(shared=True), await night.node(shared=True)
    ada, bo = await one.game()
    socket = await bo.on(two).socket()
    await ada.do("end")
    socket.send(await bo.body("end"))
    while (await socket.next())["view"]["turns"] < 2:
        pass
    await ada.do("end")
    await night.wait(1)
    assert [state["view"]["turns"] for state in await socket.frames()] == [3]


async def test_each_deadline_takes_effect_once_and_outlives_its_node(night):
    one, two = await night.pair()
    ada, bo = await one.game(timer=5)
    bo = bo.on(two)
    await bo.socket()
    await night.wait(5)
    assert (await ada.get())["view"]["turns"] == 1
    await one.stop()
    await night.wait(7)
    assert (await bo.get())["view"]["turns"] == 2


async def test_presence_chat_and_notes_cross_nodes(night):
    one, two = await night.pair()
    ada, bo = await one.game()
    socket = await ada.on(two).socket("company=1")
    await bo.socket()
    await bo.post("/chat", text="Over here")
    await ada.call("PUT", "/notes", {"notes": {"a": 1}})
    last = {frame["type"]: frame for frame in await socket.frames()}
    assert last["presence"]["online"] == [0, 1]
    assert last["chat"]["lines"][0]["text"] == "Over here"
    assert last["notes"]["notes"] == {"a": 1}


async def test_strangers_who_tap_quick_play_at_two_nodes_meet(night):
    nodes = await night.pair()
    people = [await node.player() for node in nodes]
    states = await asyncio.gather(*(one.post("/api/quick-play", game="dare") for one in people))
    assert states[0]["code"] == states[1]["code"]
    assert {state["seat"] for state in states} == {0, 1}

import pytest

pytestmark = pytest.mark.anyio


async def said(socket):
    return [line["text"] for frame in await socket.frames("chat") for line in frame["lines"]]


async def page(seat):
    """A socket as the client opens it, read up to the chat so far."""
    socket = await seat.socket("company=1")
    socket.greeting = [await socket.next() for _ in range(3)]
    return socket


async def test_everyone_sees_who_is_connected(node):
    ada, bo = await node.game()
    socket = await page(ada)
    assert socket.greeting[1] == {"type": "presence", "online": [0], "watchers": []}
    tabs = [await bo.socket(), await bo.socket()]
    twin = (await node.player("Bo")).at(ada.code)
    await twin.socket()
    await tabs[0].close()
    last = (await socket.frames("presence"))[-1]
    assert (last["online"], last["watchers"]) == ([0, 1], [{"player": twin.id, "label": "Bo 2"}])
    await tabs[1].close()
    assert [frame["online"] for frame in await socket.frames("presence")] == [[0]]


async def test_chat_notes_and_presence_stay_out_of_the_game_and_off_a_plain_socket(node):
    ada, bo = await node.game()
    plain, before = await ada.socket(), await ada.get()
    await page(bo)
    await bo.post("/chat", text="Hello")
    await ada.call("PUT", "/notes", {"notes": {"a": 1}})
    assert await plain.frames() == []
    assert await ada.get() == before


async def test_chat_reaches_everyone_as_text_and_survives_a_restart(night, node):
    ada, bo = await node.game()
    socket = await page(bo)
    line = await ada.post("/chat", text=" <b>hi</b>\n🦊 ")
    assert line == {"id": 1, "player": ada.id, "label": "Ada", "seat": 0, "text": "<b>hi</b> 🦊"}
    assert await said(socket) == ["<b>hi</b> 🦊"]
    await node.stop()
    again = await bo.on(await night.node()).socket("company=1")
    lines = []
    while not lines:
        lines = (await again.next()).get("lines")
    assert lines == [line]


async def test_chat_is_limited_in_length_and_rate(night, node):
    ada, bo = await node.game()
    assert await bo.refusal("POST", "/chat", {"text": "x" * 201}) == (422, "too_long")
    for _ in range(10):
        await ada.post("/chat", text="x" * 200)
    assert await ada.refusal("POST", "/chat", {"text": "more"}) == (429, "rate_limited")
    await night.wait(10)
    await ada.post("/chat", text="more")


async def test_a_public_table_takes_preset_phrases_only(node):
    ada, _ = await node.game(public=True)
    assert await ada.refusal("POST", "/chat", {"text": "Call me"}) == (422, "phrases_only")
    for phrase in (await node.stranger.get("/api/games"))["phrases"]:
        assert (await ada.post("/chat", text=phrase))["text"] == phrase


async def test_someone_whom_the_host_removes_cannot_sit_talk_or_listen(node):
    ada, bo = await node.room()
    socket = await page(bo)
    assert await bo.refusal("POST", "/remove", {"player": ada.id}) == (403, "not_host")
    assert (await ada.post("/remove", player=bo.id))["seats"][1]["name"] is None
    assert await bo.refusal("POST", "/seats") == (403, "removed")
    assert await bo.refusal("POST", "/chat", {"text": "Hey"}) == (403, "removed")
    await ada.post("/chat", text="At last")
    assert await said(socket) == []
    assert await (await bo.socket("company=1")).frames("chat") == []


async def test_a_public_games_host_cannot_remove_a_rival(node):
    ada, bo = await node.game(public=True)
    assert await ada.refusal("POST", "/remove", {"player": bo.id}) == (403, "public_game")


async def test_notes_are_private_shared_between_tabs_and_kept(night, node):
    """S23"""
    ada, bo = await node.game()
    own, other = await page(ada), await page(bo)
    await ada.call("PUT", "/notes", {"notes": {"rosa": ["✓"]}, "tab": "t1"})
    assert await own.frames("notes") == [{"type": "notes", "notes": {"rosa": ["✓"]}, "tab": "t1"}]
    assert await other.frames("notes") == []
    assert (await bo.get("/notes"))["notes"] == {}
    assert await (await node.player()).at(ada.code).refusal("GET", "/notes") == (403, "not_seated")
    await node.stop()
    assert (await ada.on(await night.node()).get("/notes"))["notes"] == {"rosa": ["✓"]}


async def test_no_notes_are_kept_while_seats_can_still_change_hands(node):
    ada, _ = await node.room()
    assert await ada.refusal("PUT", "/notes", {"notes": {}}) == (409, "not_started")

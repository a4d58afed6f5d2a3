import pytest

pytestmark = pytest.mark.anyio


async def online(node, **terms):
    program = await node.player("Robin")
    await program.call("PUT", "/api/me/program", terms)
    return program


async def work_for(program):
    return (await program.call("PUT", "/api/me/program", {}))["tables"]


async def test_a_program_is_told_where_it_has_a_move_or_has_become_the_host(node):
    robin = await online(node)
    [ada], [bo] = await node.room(1, free=1), await node.room(1, free=1)
    for host in ada, bo:
        await host.post("/programs", player=robin.id)
    assert await work_for(robin) == []
    await ada.post("/start")
    await bo.post("/leave")
    assert set(await work_for(robin)) == {ada.code, bo.code}
    await robin.at(ada.code).do("ready")
    assert await work_for(robin) == [bo.code]


async def test_only_a_private_rooms_host_seats_a_program_and_never_a_person(node):
    robin, cy = await online(node), await node.player("Cy")
    ada, bo = await node.room(2, free=1)
    [stranger] = await node.room(1, free=1, public=True)
    for caller, player, refusal in [
        (bo, robin, (403, "not_host")),
        (stranger, robin, (403, "public_game")),
        (ada, cy, (404, "unknown_program")),
    ]:
        assert await caller.refusal("POST", "/programs", {"player": player.id}) == refusal


async def test_a_program_takes_only_its_games_and_as_many_tables_as_it_said(node):
    body = {"player": (await online(node, games=["dare"], tables=1)).id}
    [ada], [bo] = await node.room(1, free=1), await node.room(1, free=1)
    [cy] = await node.room(1, free=1, game="duel")
    await ada.call("POST", "/programs", body)
    assert await bo.refusal("POST", "/programs", body) == (409, "program_busy")
    assert await cy.refusal("POST", "/programs", body) == (409, "other_game")


async def test_a_silent_program_drops_off_the_list(night, node):
    robin, [ada] = await online(node), await node.room(1, free=1)
    assert [one["name"] for one in (await ada.get("/api/programs"))["programs"]] == ["Robin"]
    await night.wait(31)
    assert (await ada.get("/api/programs"))["programs"] == []
    assert await ada.refusal("POST", "/programs", {"player": robin.id}) == (404, "unknown_program")

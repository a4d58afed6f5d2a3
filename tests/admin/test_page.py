import pytest

from casenight.admin.acts import LINK_SECONDS, Operator
from casenight.server.openapi import openapi
from tests.leagues.league import Club
from tests.server.night import ORIGIN, Caller

pytestmark = pytest.mark.anyio

SIGN_IN = "/api/operator/session"


async def new_key(node):
    return await Operator(node.services.registry, "command").page_key()


@pytest.fixture
async def operator(node):
    answer = await node.stranger.request("POST", SIGN_IN, {"code": await new_key(node)})
    cookie = answer.headers["set-cookie"].partition(";")[0]
    return Caller(node, {"cookie": cookie, "origin": ORIGIN})


async def test_a_link_works_once_and_not_for_long(night, node):
    used, expired = await new_key(node), await new_key(node)
    await node.stranger.post(SIGN_IN, code=used)
    assert (await node.stranger.refusal("POST", SIGN_IN, {"code": used}))[0] == 404
    night.now += LINK_SECONDS
    assert (await node.stranger.refusal("POST", SIGN_IN, {"code": expired}))[0] == 404


async def test_every_route_refuses_a_player_and_an_operator_who_has_signed_out(node, operator):
    ada, body = await node.player(), {"name": "X", "banned": True}
    await operator.call("DELETE", SIGN_IN)
    routes = [
        (method.upper(), path.replace("{id}", ada.id))
        for path, methods in openapi()["paths"].items()
        for method in methods
        if path.startswith("/api/operator") and (method, path) != ("post", SIGN_IN)
    ]
    assert len(routes) >= 9
    for method, path in routes:
        for caller in ada, operator:
            assert await caller.refusal(method, path, body) == (403, "not_operator")


async def test_another_sites_page_cannot_act_as_the_operator(node, operator):
    ada = await node.player()
    operator.headers["origin"] = "http://other.test"
    assert await operator.refusal("DELETE", f"/api/operator/players/{ada.id}") == (
        403,
        "bad_origin",
    )


async def test_the_overview_shows_who_plays_and_nothing_from_inside_a_game(node, operator):
    ada, _ = await node.game()
    answer = await operator.request("GET", "/api/operator/overview")
    [table] = answer.json()["tables"]
    assert [seat["name"] for seat in table["seats"]] == ["Ada", "Bo"]
    assert "secret" not in answer.text
    assert node.services.registry.tables[ada.code].snapshot.row.seed not in answer.text


async def test_a_report_keeps_what_was_said_and_each_act_is_logged(night, node, operator):
    ada, bo = await node.game()
    line = await bo.post("/chat", text="Something rude")
    for _ in range(2):
        await ada.post("/reports", player=bo.id, line=line["id"])
    body = {"player": ada.id, "line": line["id"]}
    assert await bo.refusal("POST", "/reports", body) == (404, "unknown_line")
    night.now += 1
    await operator.call("PATCH", f"/api/operator/players/{bo.id}", {"name": "Renamed"})
    assert (await ada.get())["seats"][1]["label"] == "Renamed"
    [report] = (await operator.get("/api/operator/overview"))["reports"]
    assert (report["name"], report["said"], report["settled"]) == ("Bo", "Something rude", False)
    night.now += 1
    await operator.post(f"/api/operator/reports/{report['id']}/settle")
    overview = await operator.get("/api/operator/overview")
    assert overview["reports"][0]["settled"]
    logged = [(one["act"], one["subject"]) for one in overview["log"][:2]]
    assert logged == [("settle", report["id"]), ("rename", bo.id)]


async def test_players_are_found_however_their_name_is_typed(node, operator):
    zoe = await node.player("Zoë Q")
    await node.player("Bo")
    for typed in "ZOE", " oëq", zoe.id:
        found = await operator.get(f"/api/operator/players?q={typed}")
        assert [one["id"] for one in found["players"]] == [zoe.id]


async def test_a_banned_player_changes_nothing_also_on_an_open_socket(node, operator):
    ada, _ = await node.game()
    socket, move = await ada.socket(), await ada.body("end")
    await operator.post(f"/api/operator/players/{ada.id}/ban", banned=True)
    socket.send(move)
    assert (await socket.next())["error"]["code"] == "banned"
    for path, body in (
        ("/actions", move),
        ("/chat", {"text": "Hi"}),
        ("/api/players", {"name": "A"}),
    ):
        assert await ada.refusal("POST", path, body) == (403, "banned")
    await operator.post(f"/api/operator/players/{ada.id}/ban", banned=False)
    await ada.call("POST", "/actions", move)


async def test_a_closed_table_stops_and_counts_for_nobody(night, node, operator):
    ada, _ = await node.game(rated=True)
    await operator.post(f"/api/operator/tables/{ada.code}/close")
    before = await ada.get()
    await night.wait(10)
    assert (before["closed"], before["removed"], before["options"]["rated"]) == (True, True, False)
    assert (await ada.get())["seq"] == before["seq"]


async def test_pruning_deletes_old_games_alone_and_keeps_their_results(night, node):
    old, _ = await node.game()
    await old.do("win")
    night.now += 100
    recent, _ = await node.game()
    assert await Operator(node.services.registry, "command").prune(night.now - 50) == 1
    await night.wait(1)
    assert await old.refusal("GET") == (404, "unknown_table")
    assert (await recent.get())["status"] == "playing"
    assert (await old.get(f"/api/players/{old.id}"))["games"]["dare"]["won"] == 1


async def test_the_operator_finds_a_league_and_renames_it(node, operator):
    club = await Club.founded(node, 2)
    path, before = f"/api/operator/leagues/{club.code.lower()}", await club.organiser.get()
    for typed in "THÜRS", club.code.lower():
        [found] = (await operator.get(f"/api/operator/leagues?q={typed}"))["leagues"]
        assert (found["code"], found["entrants"]) == (club.code, 2)
        assert found["organiser"] == club.organiser.id
    assert (await operator.get("/api/operator/leagues?q=Friday"))["total"] == 0
    assert await operator.refusal("PATCH", path, {"name": " "}) == (422, "blank")
    await operator.call("PATCH", path, {"name": "A club"})
    after = await club.organiser.get()
    assert after["name"] == "A club"
    assert after["revision"] != before["revision"]


async def test_deleting_a_league_closes_its_running_tables_and_keeps_its_games(node, operator):
    club = await Club.founded(node, 4, table_size=2)
    finished, running = await club.open_round()
    await club.win(finished, 0)
    path = f"/api/operator/leagues/{club.code}"
    await operator.call("DELETE", path)
    assert await club.organiser.refusal("GET", "") == (404, "unknown_league")
    assert await operator.refusal("DELETE", path) == (404, "unknown_league")
    assert (await club.seats(running)[0].get())["shut_down"]
    assert (await club.seats(finished)[0].get())["winners"] == [0]
    log = (await operator.get("/api/operator/overview"))["log"]
    acts = {(one["act"], one["subject"]) for one in log}
    assert {("delete_league", club.code), ("close", running["code"])} <= acts

import os
from contextlib import closing
from random import Random

import httpx
import pytest
from typer.testing import CliRunner

from casenight.arena.remote import RemoteTable
from casenight.cli.main import app
from casenight.engine.errors import Refusal
from casenight.games import GAMES
from tests.command import finish, start
from tests.live import Server, eventually, free_port
from tests.manual import ROOT, blocks


def seat_and_start(server, host, code, bot, cwd=ROOT):
    process = start("connect", f"{server.url}/t/{code.lower()}", bot, "--name=Robin", cwd=cwd)
    eventually(lambda: "Robin" in [seat["name"] for seat in host.state(code)["seats"]])
    host.call("POST", f"/api/tables/{code}/start", {})
    return process


def sensibly(game):
    rng = Random(0)
    return lambda state: GAMES[game].bots["normal"](state, rng)


@pytest.mark.parametrize("game", ["caper", "secrets"])
def test_a_connected_bot_plays_to_the_end(server, game):
    host = server.player()
    code = host.host(game, 2, start=False)
    process = seat_and_start(server, host, code, "normal")
    final = host.play(code, sensibly(game))
    done = finish(process)
    assert done.returncode == 0, done.stderr
    assert ("normal won" in done.stdout) == (1 in final["winners"])


@pytest.mark.slow
def test_the_manuals_bot_plays_on_through_a_restart_of_the_server(tmp_path):
    (tmp_path / "mybot.py").write_text(blocks("docs/bots.md", "python")[0], encoding="utf-8")
    with Server(tmp_path) as server:
        host = server.player()
        code = host.host("stash", 3, bots=["easy"], start=False)
        process = seat_and_start(server, host, code, "mybot:play", cwd=tmp_path)
        host.play(code, sensibly("stash"), until=lambda state: state["seq"] > 15)
        server.kill()
        server.start()
        host.play(code, sensibly("stash"))
        done = finish(process)
    assert done.returncode == 0, done.stderr
    assert "Game over" in done.stdout


@pytest.mark.parametrize("bot", ["raises", "cheats", "returns_a_set"])
def test_a_failing_bot_is_named_and_gives_up_its_seat(server, bot):
    host = server.player()
    code = host.host("secrets", 2, start=False)
    done = finish(seat_and_start(server, host, code, f"tests.arena.rogues:{bot}"))
    assert done.returncode == 1
    assert f'The bot "tests.arena.rogues:{bot}"' in done.stderr
    assert '"type": "arrange"' in done.stderr
    assert host.state(code)["seats"][1]["left"]


def test_what_keeps_a_bot_from_sitting_down_is_named(server):
    host = server.player()
    full = host.host("caper", 2, bots=["easy"], start=False)
    free = host.host("caper", 2, start=False)
    for link, bot, cause in [
        ("no link at all", "easy", "not a table's link"),
        (f"http://127.0.0.1:{free_port()}/t/{free}", "easy", "Cannot reach"),
        (f"{server.url}/t/AAAAAAAA", "easy", "table"),
        (f"{server.url}/t/{full}", "easy", "full"),
        (f"{server.url}/t/{free}", "expert", "no bot"),
    ]:
        result = CliRunner().invoke(app, ["connect", link, bot])
        assert result.exit_code == 1
        assert cause in result.stderr
    assert host.state(free)["seats"][1]["name"] is None


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without a signal.")
def test_a_bot_that_is_stopped_gives_up_its_seat(server):
    host = server.player()
    code = host.host("caper", 2, start=False)
    process = seat_and_start(server, host, code, "easy")
    process.stdout.readline()
    process.terminate()
    finish(process)
    assert host.state(code)["seats"][1]["left"]


def test_a_seated_players_link_lets_a_bot_into_a_members_site(tmp_path):
    with Server(tmp_path, "--password=word") as server:
        made = httpx.post(
            f"{server.url}/api/players", json={"name": "Ada", "password": "word"}, trust_env=False
        )
        headers = {"Authorization": f"Bearer {made.json()['token']}"}
        room = httpx.post(
            f"{server.url}/api/tables", json={"game": "caper"}, headers=headers, trust_env=False
        )
        link = room.json()["link"]
        with (
            closing(RemoteTable(link.partition("#")[0])) as table,
            pytest.raises(Refusal, match="for members"),
        ):
            table.sit("Robin")
        with closing(RemoteTable(link)) as table:
            assert table.sit("Robin")["seat"] == 1


def online(host, game=""):
    return host.call("GET", f"/api/programs?game={game}")["programs"]


def invite(host, program, game):
    code = host.host(game, 2, start=False)
    state = host.call("POST", f"/api/tables/{code}/programs", {"player": program["player"]})
    assert (state["status"], state["seats"][1]["program"]) == ("waiting", True)
    host.call("POST", f"/api/tables/{code}/start", {})
    return code


@pytest.mark.slow
def test_a_staying_bot_plays_two_tables_and_a_rematch_through_a_restart(tmp_path):
    with Server(tmp_path) as server:
        host = server.player()
        process = start("connect", f"{server.url}/", "easy", "--name=Robin", "--stay")
        try:
            [robin] = eventually(lambda: online(host))
            caper, secrets = invite(host, robin, "caper"), invite(host, robin, "secrets")
            host.play(secrets, sensibly("secrets"), until=lambda state: state["seq"] > 8)
            server.kill()
            server.start()
            host.play(caper, sensibly("caper"))
            seats = host.call("GET", f"/api/tables/{caper}/record")["seats"]
            assert [seat.get("program") for seat in seats] == [None, True]
            again = host.call("POST", f"/api/tables/{caper}/rematch", {})["code"]
            assert host.next_decision(again)["seats"][0]["program"]
        finally:
            process.terminate()
            done = finish(process)
        assert (done.returncode, online(host)) == (0, []), done.stderr
        assert host.state(secrets)["seats"][1]["left"]


def test_a_staying_bot_that_fails_leaves_that_table_and_stays_online(tmp_path):
    (tmp_path / "broken.py").write_text("def play(state): return 1 / 0", encoding="utf-8")
    with Server(tmp_path) as server:
        host = server.player()
        arguments = server.url, "broken:play", "--stay", "--game= Secrets"
        process = start("connect", *arguments, cwd=tmp_path)
        try:
            [program] = eventually(lambda: online(host))
            code = invite(host, program, "secrets")
            eventually(lambda: host.state(code)["seats"][1]["left"])
            assert (online(host, "secrets"), online(host, "stash")) == ([program], [])
        finally:
            process.terminate()
        assert "ZeroDivisionError" in finish(process).stdout

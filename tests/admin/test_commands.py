"""`casenight admin` beside a real server, and with none running."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner
from websockets.sync.client import connect

from casenight.cli.main import app
from tests.live import Server, eventually, free_port


def admin(server, *arguments):
    result = CliRunner().invoke(app, ["admin", *arguments, "--data", str(server.data)])
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


def test_bans_and_recovery_reach_a_running_server(server):
    ada = server.player("Ada")
    assert {"id": ada.id, "name": "Ada"}.items() <= json.loads(admin(server, "players", "--json"))[
        0
    ].items()

    def status():
        return ada.request("POST", "/api/tables", {"game": "stash"}).status_code

    assert status() == 200
    admin(server, "ban", ada.id)
    eventually(lambda: status() == 403)
    admin(server, "unban", ada.id)
    eventually(lambda: status() == 200)
    address, _, code = admin(server, "recover", ada.id).partition("#")
    assert address == f"{server.url}/identity"
    assert server.player().call("POST", "/api/me/transfer/redeem", {"code": code})["id"] == ada.id
    assert [one["act"] for one in json.loads(admin(server, "log", "--json"))][:3] == [
        "recover",
        "unban",
        "ban",
    ]


def test_erasing_and_closing_reach_the_sockets_of_a_running_server(server):
    ada, bo = server.player("Ada"), server.player("Bo")
    code = ada.host("stash", 2, guests=[bo])
    url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/live"
    with connect(url, additional_headers=ada.headers, proxy=None) as socket:
        admin(server, "erase", bo.id)
        eventually(lambda: json.loads(socket.recv(60))["seats"][1]["name"] == "Former player")
        admin(server, "close", code.lower())
        eventually(lambda: json.loads(socket.recv(60))["closed"])
    assert bo.request("GET", "/api/me").status_code == 401


def test_commands_work_with_the_server_stopped(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player("Ada")
        ada.host("stash", 3, bots=["easy", "easy"])
        server.stop()
        admin(server, "ban", ada.id)
        assert "old: 0" in admin(server, "prune", "--older-than", "1")
        key = admin(server, "link").partition("/operator#")[2]
        server.start()
        assert ada.request("PATCH", "/api/me", {"name": "Eve"}).status_code == 403
        assert ada.request("POST", "/api/operator/session", {"code": key}).is_success


@pytest.mark.parametrize("player", ["nobody", "-dashed"])
def test_an_unknown_id_or_store_is_named(server, tmp_path, player):
    for data, message in (server.data, "no player with that id"), (tmp_path / "x", "no Casenight"):
        result = CliRunner().invoke(app, ["admin", "ban", player, "--data", str(data)])
        assert (result.exit_code, message in result.output) == (1, True)
    assert not (tmp_path / "x").exists()


def test_a_second_server_on_a_data_folder_is_refused_and_a_backup_is_not(server, tmp_path):
    command = [sys.executable, "-m", "casenight", "serve", f"--port={free_port()}"]
    second = subprocess.run(
        [*command, f"--data={server.data}"], capture_output=True, text=True, timeout=120
    )
    assert (second.returncode, "Another Casenight server" in second.stderr) == (1, True)
    saved = CliRunner().invoke(app, ["backup", str(tmp_path / "b.db"), "--data", str(server.data)])
    assert saved.exit_code == 0


def test_renaming_and_deleting_a_league_reach_a_running_server(server):
    ada = server.player("Ada")
    code = ada.call("POST", "/api/leagues", {"name": "Something rude", "game": "stash"})["code"]
    path = f"/api/leagues/{code}"
    ada.call("POST", f"{path}/entrants", {})
    [table] = ada.call("POST", f"{path}/rounds", {})["rounds"][0]["tables"]
    assert not ada.state(table["code"])["shut_down"]
    listed = f"{code}  Something rude  (entrants: 1, organiser: {ada.id})"
    assert admin(server, "leagues", "RUDE") == listed
    admin(server, "rename-league", code, "A club")
    assert ada.call("GET", path)["name"] == "A club"
    assert admin(server, "delete-league", code) == "Deleted A club."
    assert ada.request("GET", path).status_code == 404
    eventually(lambda: ada.state(table["code"])["shut_down"])

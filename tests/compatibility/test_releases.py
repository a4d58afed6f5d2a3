"""What worked with a release, or was stored by one, works with this code."""

import inspect
import json
import shutil
from random import Random

import pytest
from typer.testing import CliRunner

from casenight import pettingzoo
from casenight.cli.main import app
from casenight.engine.record import read_record
from casenight.engine.replay import replay
from casenight.engine.verify import verify
from casenight.games import GAMES
from casenight.server.openapi import openapi
from tests.compatibility.surface import RELEASED, ROUTERS, commands, losses, terms
from tests.live import Server

every_release = pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda f: f.name)


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def test_the_comparison_allows_additions_and_notices_losses():
    old = {"kept": [{"a": 1}], "changed": 1, "dropped": 1, "cut": [1, 2]}
    new = {"kept": [{"a": 1, "added": 2}], "changed": 2, "cut": [1]}
    assert list(losses(old, new)) == ["/changed", "/dropped", "/cut"]


def test_the_first_releases_python_function_takes_the_same_calls():
    assert pettingzoo.__all__ == ["env"]
    inspect.signature(pettingzoo.env).bind("stash", 3, max_moves=9, render_mode="ansi")
    inspect.signature(pettingzoo.env).bind(game="stash", seats=3)
    inspect.signature(pettingzoo.env).bind("stash")


@every_release
def test_every_command_and_flag_remains(release):
    old, new = read(release / "commands.json"), commands()
    assert list(losses(old, new)) == []
    for name, flags in old.items():
        assert not [flag for flag in new[name].keys() - flags if new[name][flag]["required"]]


@every_release
def test_every_route_and_field_remains(release):
    old, new = read(release / "openapi.json"), json.loads(json.dumps(openapi(ROUTERS)))
    assert list(losses(terms(old), terms(new))) == []
    for path, methods in old["paths"].items():
        for method, operation in methods.items():
            now = new["paths"][path][method]
            assert required_fields(now, new) <= required_fields(operation, old), path


def required_fields(operation, spec):
    required = {part["name"] for part in operation["parameters"] if part["required"]}
    for content in operation.get("requestBody", {}).get("content", {}).values():
        name = content["schema"]["$ref"].rpartition("/")[2]
        required.update(spec["components"]["schemas"][name].get("required", ()))
    return required


@pytest.mark.parametrize(
    "file", sorted(RELEASED.glob("*/record-*.json")), ids=lambda f: f"{f.parent.name}-{f.stem}"
)
def test_a_stored_record_verifies_replays_and_gets_its_review(file):
    record = read_record(file.read_bytes())
    game = GAMES[record.game]
    assert verify(game, record).sound
    assert replay(game, record, 0).frames[-1].seq == len(record.events)
    assert game.review(record, 0, None)


@every_release
def test_a_stored_case_file_has_the_same_answer(release):
    solved = CliRunner().invoke(app, ["solve", "--json", str(release / "case.json")])
    assert list(losses(read(release / "case-solved.json"), json.loads(solved.stdout))) == []


@every_release
def test_a_stored_database_opens_whole_and_its_games_go_on(release, tmp_path):
    stored, rng = read(release / "answers.json"), Random(0)
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(release / "casenight.db", server.data)
    with server:
        ada = server.player()
        ada.headers = {"Authorization": f"Bearer {stored['token']}"}
        for path, answer in stored["answers"].items():
            assert list(losses(answer, ada.call("GET", path))) == [], path
            if answer.get("status") == "playing":
                bot = GAMES[answer["game"]].bots["normal"]
                ada.play(answer["code"], lambda state, bot=bot: bot(state, rng))
                assert ada.call("GET", f"{path}/verify")["sound"]
        for file in release.glob("record-*.json"):
            record = read(file)
            assert (
                list(losses(record, ada.call("GET", f"/api/tables/{record['code']}/record"))) == []
            )

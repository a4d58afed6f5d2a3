"""The wheel, built from the source archive and installed far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from random import Random

import httpx
import pytest

from casenight.games import GAMES
from tests.live import Server
from tests.manual import ROOT


def build(kind, source, into, **how):
    command = [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", into]
    return subprocess.run(command, cwd=source, capture_output=True, encoding="utf-8", **how)


@pytest.fixture
def source(tmp_path):
    assert (built := build("sdist", ROOT, tmp_path)).returncode == 0, built.stderr
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        archive.extractall(tmp_path / "source", filter="data")
    return next((tmp_path / "source").iterdir())


def test_a_source_install_without_node_says_so(source, tmp_path):
    built = build("wheel", source, tmp_path, env={**os.environ, "PATH": str(tmp_path)})
    assert built.returncode == 1
    assert "needs Node.js" in built.stderr
    assert "Traceback" not in built.stderr


@pytest.mark.slow
def test_the_wheel_plays_every_game_in_an_empty_environment(source, tmp_path):
    (source / "web/node_modules").symlink_to(ROOT / "web/node_modules", target_is_directory=True)
    assert (built := build("wheel", source, tmp_path)).returncode == 0, built.stderr
    wheel = next(tmp_path.glob("*.whl"))
    with zipfile.ZipFile(wheel) as archive:
        assert all(name.startswith("casenight") for name in archive.namelist())

    home = tmp_path / "environment"
    venv.create(home)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", home, "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, "-c", ROOT / "constraints.txt", wheel], check=True)
    command = [shutil.which("casenight", path=scripts)]

    with Server(tmp_path / "server", command=command, env={"PATH": str(scripts)}) as server:
        page = httpx.get(server.url, trust_env=False).raise_for_status().text
        script = re.search(r'<script[^>]* src="(/[^"]+)"', page)[1]
        assert (
            "javascript" in httpx.get(server.url + script, trust_env=False).headers["content-type"]
        )
        ada, rng = server.player(), Random(0)
        for game in GAMES.values():
            code = ada.host(game.id, game.usual_seats, bots=["hard"] * (game.usual_seats - 1))
            ada.play(code, lambda state, bot=game.bots["normal"]: bot(state, rng))
            assert ada.call("GET", f"/api/tables/{code}/verify")["sound"]
            assert ada.call("GET", f"/api/tables/{code}/review?seat=0")
    assert "bot_failed" not in server.log.read_text(encoding="utf-8")

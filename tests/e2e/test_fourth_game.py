"""Follows docs/adding-a-game.md in a copy of the project, and plays the result."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.e2e.evening import button
from tests.live import Server
from tests.manual import ROOT, blocks
from tests.safe import SOURCE

PAGE = "docs/adding-a-game.md"


def write(file, text):
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, encoding="utf-8")


def add_to_list(file, importing, opening, item):
    before, found, after = file.read_text(encoding="utf-8").partition(opening)
    assert found
    write(file, f"{before}{importing}\n{opening}{item}, {after}")


@pytest.fixture
def server_of_four_games(tmp_path):
    for part in ("src", "web"):
        skipped = shutil.ignore_patterns("node_modules", "generated", "client")
        shutil.copytree(ROOT / part, tmp_path / part, ignore=skipped)
    web, games = tmp_path / "web", tmp_path / "src/casenight/games"
    (web / "node_modules").symlink_to(ROOT / "web/node_modules", target_is_directory=True)

    write(games / "safe/__init__.py", "")
    write(games / "safe/game.py", SOURCE)
    write(web / "src/games/safe/module.tsx", *blocks(PAGE, "tsx"))
    write(web / "src/games/safe/card.ts", *blocks(PAGE, "ts"))
    add_to_list(
        games / "__init__.py", "from .safe.game import SAFE", "_ALL: list[AnyGame] = [", "SAFE"
    )
    add_to_list(
        web / "src/games/index.ts",
        'import { card as safe } from "./safe/card";',
        "export const cards: GameCard[] = [",
        "safe",
    )

    env = {**os.environ, "PYTHONPATH": str(tmp_path / "src")}
    schema = subprocess.check_output([sys.executable, ROOT / "scripts/schema.py"], env=env)
    subprocess.run(["node", "scripts/types.mjs"], input=schema, cwd=web, check=True)
    for script in ("check", "build"):
        subprocess.run([shutil.which("npm"), "run", script], cwd=web, check=True)
    with Server(tmp_path / "server", env=env) as server:
        yield server


@pytest.mark.slow
def test_the_manuals_game_is_played_in_a_browser_with_no_other_change(device, server_of_four_games):
    page = device(on=server_of_four_games)
    page.goto("/")
    button(page.locator("[data-game=safe]"), "Play the bots").tap()
    button(page, "Deal me in").tap()
    ending = page.get_by_role("heading", name="The number was")
    attempt = page.get_by_role("button", name=re.compile(r"^Try \d")).first
    while True:
        expect(ending.or_(attempt)).to_be_visible()
        if ending.is_visible():
            break
        number = attempt.inner_text()
        attempt.tap()
        expect(button(page, number)).to_have_count(0)
    expect(page.get_by_role("link", name="Replay")).to_be_visible()
    expect(page.get_by_role("link", name="Review")).to_have_count(0)

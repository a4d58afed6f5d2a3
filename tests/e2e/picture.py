"""Takes the README's picture: `python -m tests.e2e.picture`.

It needs the built client, Chromium and pngquant. The deals differ from run to run.
"""

import subprocess
import tempfile
from base64 import b64encode
from pathlib import Path
from random import Random
from subprocess import PIPE

from playwright.sync_api import sync_playwright

from casenight.games import GAMES
from tests.browser import launch
from tests.e2e.conftest import SINGLE_TAPS
from tests.e2e.evening import at_table, button
from tests.e2e.page import SIZES
from tests.e2e.test_puzzles import take_hint
from tests.live import Server
from tests.manual import ROOT

SETTLE_MS = 1500
STYLE = """
main { display: flex; gap: 20px; width: max-content; padding: 20px; background: #050f1c; }
img { border: 1px solid #6f93c4; }
"""


def played_until(player, game, seats, seat, offer, times):
    """The code of a game against bots, in which `player` now has that offer for the nth time."""
    while True:
        code, met = player.host(game, seats, seat=seat, bots=["easy"] * (seats - 1)), 0
        while (state := player.next_decision(code))["status"] != "over":
            met += any(one["type"] == offer for one in state["prompt"]["offers"])
            if met == times:
                return code
            player.act(state, GAMES[game].bots["normal"](state, Random()))


def screens(page, server):
    """Brings each screen of the picture up in turn."""
    page.goto("/")
    yield
    ada = server.player()
    page.context.add_cookies([{"name": "casenight", "value": ada.token, "url": server.url}])
    at_table(page, played_until(ada, "stash", 4, 0, "move", 3))
    yield
    at_table(page, played_until(ada, "caper", 2, 1, "ask", 1))
    page.get_by_role("textbox").fill("is there an r in it?")
    yield
    at_table(page, played_until(ada, "secrets", 3, 0, "cover", 3))
    yield
    page.goto("/puzzles/stash/practice?grade=2")
    button(page, "Got it").tap()
    for _ in range(3):
        take_hint(page)
    button(page, "Hint").tap()
    button(page, "Show me").tap()
    yield


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(
            base_url=server.url, viewport=SIZES["phone"], has_touch=True, reduced_motion="reduce"
        )
        page.add_init_script(SINGLE_TAPS)
        shots = []
        for _ in screens(page, server):
            page.wait_for_timeout(SETTLE_MS)
            while (ok := button(page.locator(".moments"), "OK")).count():
                ok.first.tap()
            shots.append(b64encode(page.screenshot()).decode())
        sheet = page.context.browser.new_page()
        pictures = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
        sheet.set_content(f"<style>{STYLE}</style><main>{pictures}</main>")
        whole = sheet.locator("main").screenshot()
    small = subprocess.run(["pngquant", "--nofs", "-"], input=whole, stdout=PIPE, check=True)
    (ROOT / "docs/screenshot.png").write_bytes(small.stdout)


if __name__ == "__main__":
    main()

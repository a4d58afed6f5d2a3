"""The companion reopens with no server, and nobody who can reach one gets an old page."""

import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from casenight.server.settings import Settings
from tests.live import Server, eventually

SERVE_CLIENT_FROM = """
import runpy, sys
from pathlib import Path
from casenight.server import client_files, services
folder = Path(sys.argv.pop(1))
services.ClientFiles = lambda _: client_files.ClientFiles(folder)
runpy.run_module("casenight", run_name="__main__")
"""
KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) =>
    (await caches.open(name)).keys()));
  return all.map((requests) => requests.map(({url}) => new URL(url).pathname));
}"""


def upgrade(client):
    """Gives the main script a new name, as a new build would."""
    old = re.search(r"assets/(index-[^.]+\.js)", (client / "index.html").read_text("utf-8"))[1]
    (client / "assets" / old).rename(client / "assets/index-next.js")
    for path in [client / "index.html", *client.rglob("*.js")]:
        text = path.read_text("utf-8").replace(old, "index-next.js")
        text = text.replace('"revision":"', '"revision":"next')
        path.write_text(text, "utf-8")
    # Chunks that import it have changed too, and so have new names.
    for chunk in list((client / "assets").glob("*.js")):
        if chunk.name.startswith("index-") or "index-next.js" not in chunk.read_text("utf-8"):
            continue
        for path in [client / "index.html", *client.rglob("*.js")]:
            text = path.read_text("utf-8")
            if chunk.name in text:
                path.write_text(text.replace(chunk.name, f"next-{chunk.name}"), "utf-8")
        chunk.rename(chunk.with_name(f"next-{chunk.name}"))


@pytest.mark.slow
def test_the_companion_reopens_offline_before_and_after_an_upgrade(device, tmp_path):
    client = shutil.copytree(Settings.client, tmp_path / "client")
    with Server(tmp_path, command=(sys.executable, "-c", SERVE_CLIENT_FROM, client)) as own:
        page = device(on=own)
        script, set_up = page.locator("script[type=module]"), page.get_by_label("Classic")
        page.goto("/")
        page.locator("[data-game=stash]").wait_for()
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

        page.goto("/companion")
        set_up.wait_for()
        eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        [kept] = page.evaluate(KEPT)
        assert [path for path in kept if re.search("^/api/|/module-", path)] == []

        own.kill()
        page.goto("/")
        page.get_by_role("link", name="Open the tabletop companion").tap()
        expect(set_up).to_be_checked()
        page.reload()
        expect(set_up).to_be_checked()

        upgrade(client)
        own.start()
        assert "index-next.js" in page.reload().text()
        expect(set_up).to_be_checked()
        # The browser looks for a new worker by itself, but takes its time.
        page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => 0)")
        eventually(lambda: ["/assets/index-next.js" in c for c in page.evaluate(KEPT)] == [True])

        own.kill()
        page.reload()
        expect(set_up).to_be_checked()
        expect(script).to_have_attribute("src", "/assets/index-next.js")

"""What a browser with an empty cache fetches, as sent: `python -m bench.first_load`.

It needs the built client and Chromium.
"""

import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser import launch
from tests.live import Server

TARGET_KB = 150
FETCHED = """() => [...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource")].map((one) => [one.name, one.encodedBodySize])"""


def weigh(browser: Browser, url: str, ready: str) -> Counter[str]:
    """Kilobytes on the wire until `ready` is on the page, with fonts apart from the rest."""
    page = browser.new_page()
    page.goto(url)
    page.locator(ready).first.wait_for()
    page.wait_for_load_state("networkidle")
    kilobytes: Counter[str] = Counter()
    for name, size in dict(page.evaluate(FETCHED)).items():
        kilobytes["fonts" if ".woff" in name else "page"] += size / 1000
    page.close()
    return kilobytes


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        host = server.player()
        pages = {"The home page": ("/", "[data-game]")}
        for game in host.call("GET", "/api/games")["games"]:
            code = host.call("POST", "/api/tables", {"game": game["id"], "bots": "easy"})["code"]
            pages[f"A table of {game['title']}"] = (f"/t/{code}", ".layout")
        for name, (path, ready) in pages.items():
            weight = weigh(browser, server.url + path, ready)
            print(
                f"{name}: {weight['page']:.0f} kB compressed (target: under {TARGET_KB}), "
                f"and {weight['fonts']:.0f} kB of fonts"
            )


if __name__ == "__main__":
    main()

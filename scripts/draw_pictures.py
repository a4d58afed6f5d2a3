"""Draws the home-screen icons and the picture of a shared link, into web/public.

Run it after changing web/public/icon.svg. It needs Chromium, and `npm ci` in web/.
"""

import base64
import json
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "web"
MODULES = WEB / "node_modules"
CARDS = [("domino-mask", "Who?", -13), ("skeleton-key", "How?", 1), ("treasure-map", "Where?", 14)]

STYLE = """
body { display: flex; align-items: center; height: 630px; margin: 0; padding-left: 56px;
  font-family: Typewriter; color: #eef3fa; background: #0c1f38;
  background-image: linear-gradient(#8cb4e617 1px, transparent 1px),
    linear-gradient(90deg, #8cb4e617 1px, transparent 1px); background-size: 42px 42px; }
h1 { margin: 0; font-size: 96px; font-weight: 400; color: #dcb257; }
p { width: 570px; margin: 16px 0; font-size: 38px; line-height: 1.3; }
figure { flex: none; width: 176px; margin: 0 -14px 0 0; padding: 42px 0 26px; border-radius: 14px;
  background: #f5ecd7; color: #1c3d66; text-align: center; font-size: 34px;
  outline: 3px solid; outline-offset: -10px; box-shadow: 0 12px 30px #000a;
  transform-origin: 50% 70%; }
figure:last-child { color: #b92b27; }
svg { display: block; width: 116px; margin: 0 auto 26px; }
"""


def preview() -> str:
    icons = json.loads((MODULES / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    font = MODULES / "@fontsource/special-elite/files/special-elite-latin-400-normal.woff2"
    source = f"url(data:font/woff2;base64,{base64.b64encode(font.read_bytes()).decode()})"
    cards = "".join(
        f'<figure style="rotate: {angle}deg; translate: 0 {abs(angle)}px">'
        f'<svg viewBox="0 0 512 512">{icons[icon]["body"]}</svg>{word}</figure>'
        for icon, word, angle in CARDS
    )
    return (
        f"<style>@font-face {{ font-family: Typewriter; src: {source}; }}{STYLE}</style>"
        "<div><h1>Casenight</h1><p>Deduction games for phones<br>and game nights.</p></div>"
        f"{cards}"
    )


def main() -> None:
    svg = (WEB / "public/icon.svg").read_text(encoding="utf-8")
    # Phones round the corners themselves.
    icon = f"<style>body {{ display: grid; margin: 0; background: #0c1f38; }}</style>{svg}"
    pictures = [
        ("icon-192.png", icon, 192, 192),
        ("icon-512.png", icon, 512, 512),
        ("preview.png", preview(), 1200, 630),
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, html, width, height in pictures:
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_content(html)
            page.screenshot(path=WEB / "public" / name)


if __name__ == "__main__":
    main()

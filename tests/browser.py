"""The Chromium that this machine has, or else Playwright's own."""

import os
import shutil

# The headless shell is Chromium without its own windows, and takes far less time.
_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]


def launch(playwright):
    on_path = next(filter(None, map(shutil.which, _NAMES)), None)
    path = os.environ.get("CASENIGHT_BROWSER") or on_path
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-quic", "--disable-gpu"]
    )

"""The code in the docs, so that tests can run it as it stands."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    assert found, f"{page} has no {language} block"
    return found

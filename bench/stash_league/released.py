"""The Hard bot of the first release, taken from git when it is first needed."""

import atexit
import io
import random
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

COMMIT = "64d0a8c"
PACKAGE = f"casenight_{COMMIT}"


def hard(state):
    """That release had no quick case. There it asks as if it stood in its favourite location."""
    bot, rng = _bot(), random.Random(random.getrandbits(32))
    offered = [offer["type"] for offer in state["prompt"]["offers"]]
    if state["view"]["board"] or "ask" not in offered:
        return bot.hard(state, rng)
    insight = bot.insight_into(bot.Situation(state).case, read_tells=True)
    location = None if insight.confidence == 1 else _best(insight.worth.asking)
    action = bot.hard({**state, "view": {**state["view"], "location": location}}, rng)
    return {**action, "location": location} if action["type"] == "ask" else action


def _best(worth):
    return max(worth, key=worth.get)


@cache
def _bot():
    """Its package is renamed, so that it can be imported beside today's."""
    command = ["git", "archive", f"{COMMIT}:src/casenight"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        raise SystemExit(f"This needs a clone that has commit {COMMIT}: {archive.stderr.decode()}")
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            content = files.extractfile(member).read()
            if member.name.endswith(".py"):
                content = re.sub(rb"\bcasenight\b", PACKAGE.encode(), content)
            path = folder / PACKAGE / member.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    sys.path.append(str(folder))
    return import_module(f"{PACKAGE}.games.stash.bots.hard")

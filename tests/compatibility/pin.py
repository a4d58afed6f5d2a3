"""Pins a release: `python -m tests.compatibility.pin VERSION` writes `released/VERSION/`."""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

from casenight.games import GAMES
from casenight.server.openapi import openapi
from tests.command import run
from tests.compatibility.surface import RELEASED, ROUTERS, commands
from tests.live import Server


def pin_tables(server, folder):
    """Of each game: a finished table, and one in mid-game with notes."""
    ada, rng = server.player("Ada 🕵️"), Random(0)
    answers = {}
    for game in GAMES.values():
        size, bot = game.usual_seats, game.bots["normal"]

        def choose(state, bot=bot):
            return bot(state, rng)

        over, running = (ada.host(game.id, size, bots=["normal"] * (size - 1)) for _ in range(2))
        ada.play(over, choose)
        ada.play(running, choose, until=lambda state: state["seq"] > 7)
        ada.call("PUT", f"/api/tables/{running}/notes", {"notes": {"kept": [game.id]}})
        for path in (over, running, f"{running}/notes"):
            answer = ada.call("GET", f"/api/tables/{path}")
            answer.pop("link", None)
            answers[f"/api/tables/{path}"] = answer
        write(folder / f"record-{game.id}.json", ada.call("GET", f"/api/tables/{over}/record"))
        if game.id == "stash":
            case = ada.call("GET", f"/api/tables/{over}/review?seat=0")["case"]
            write(folder / "case.json", case)
    write(folder / "answers.json", {"token": ada.token, "answers": answers})


def write(file, document):
    file.write_text(json.dumps(document, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    folder = RELEASED / sys.argv[1]
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        pin_tables(server, folder)
        run("backup", folder / "casenight.db", "--data", server.data).check_returncode()
    solved = json.loads(run("solve", "--json", folder / "case.json").stdout)
    write(folder / "case-solved.json", solved)
    write(folder / "openapi.json", openapi(ROUTERS))
    write(folder / "commands.json", commands())

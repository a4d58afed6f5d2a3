"""Pins a release: `python -m tests.compatibility.pin VERSION` writes `released/VERSION/`."""

import json
import sys
import tempfile
from datetime import date
from pathlib import Path
from random import Random

from casenight.games import GAMES
from casenight.server.openapi import openapi
from tests.command import run
from tests.compatibility.surface import RELEASED, ROUTERS, commands
from tests.live import Server, eventually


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
    answers |= pinned_habits(ada)
    write(folder / "answers.json", {"token": ada.token, "answers": answers})


def pinned_habits(ada):
    """A slow game with a standing order, a league after a round, and a day's puzzles."""
    slow = ada.host("stash", 3, bots=["normal"] * 2, days=7, board=False, everyone_shows=True)
    order = {"seen_first": False, "cards": ada.next_decision(slow)["view"]["hand"]}
    state = ada.call("PUT", f"/api/tables/{slow}/standing-order", {"order": order})
    lasting = ("code", "game", "status", "options", "standing_order", "view")
    answers = {f"/api/tables/{slow}": {name: state[name] for name in lasting}}

    terms = {"name": "Tuesday Club", "game": "secrets", "options": {"bot_pace": "instant"}}
    path = f"/api/leagues/{ada.call('POST', '/api/leagues', terms)['code']}"
    ada.call("POST", f"{path}/entrants", {})
    [table] = ada.call("POST", f"{path}/rounds", {})["rounds"][0]["tables"]
    ada.play(table["code"], lambda state: GAMES["secrets"].bots["normal"](state, Random(0)))
    eventually(lambda: ada.call("GET", path)["standings"][0]["played"])
    league = ada.call("GET", path)
    answers[path] = {name: league[name] for name in ("code", "name", "rounds", "standings")}

    for game in GAMES:
        path = f"/api/puzzles/{game}/daily?date={date.today()}"
        daily = ada.call("GET", path)
        answers[path] = {name: daily[name] for name in ("id", "game", "date", "grade", "puzzle")}
    return answers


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

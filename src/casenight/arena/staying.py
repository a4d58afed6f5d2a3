"""A bot that stays online at a server, and plays wherever it is invited.

It serves its tables one after another, so a bot's function need not be safe for threads.
"""

import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NoReturn

from casenight.arena.entrants import BotFailed
from casenight.arena.remote import RemoteServer
from casenight.engine.errors import Refusal
from casenight.engine.headless import Player

POLL_SECONDS = 0.5


class StayingBot:
    def __init__(
        self,
        server: RemoteServer,
        bot: str,
        players: Mapping[str, Player],
        most_tables: int,
        tell: Callable[[str], None],
    ) -> None:
        """`players` has the bot for each game that it plays."""
        self._server = server
        self._bot = bot
        self._players = players
        self._terms = {"games": list(players), "tables": most_tables}
        self._tell = tell
        self._known: set[str] = set()

    def run(self) -> NoReturn:
        """It waits for as long as the server is away."""
        while True:
            codes = self._server.call("PUT", "/api/me/program", self._terms, math.inf)["tables"]
            acted = [self._serve(code) for code in codes]
            if not any(acted):
                time.sleep(POLL_SECONDS)

    def stop(self) -> None:
        """Hands its seats to the server's bots, so that nobody waits for this one."""
        with suppress(Refusal):
            self._server.call("DELETE", "/api/me/program", patience=0)
            for table in self._server.call("GET", "/api/me/tables", patience=0)["tables"]:
                if table["status"] != "over":
                    self._server.leave(table["code"])

    def _serve(self, code: str) -> bool:
        """Whether it did anything. Trouble at one table costs the bot that seat, and no other."""
        try:
            return self._act(self._server.call("GET", f"/api/tables/{code}"))
        except BotFailed as failure:
            self._tell(f"{failure.message}\nIt leaves table {code}.")
            self._server.leave(code)
        except Refusal as refusal:
            self._tell(f"At table {code}: {refusal.message}")
        return False

    def _act(self, state: Any) -> bool:
        code, seat = state["code"], state["seat"]
        if seat is None or state["status"] == "over":
            return False
        deserted = state["status"] == "waiting" and state["host"] == seat
        if deserted or state["game"] not in self._players:
            self._server.leave(code)
            return False
        if code not in self._known:
            self._known.add(code)
            self._tell(f"Playing {state['game']} at table {code}, in seat {seat}.")
        if state["prompt"] is None:
            self._server.call("POST", f"/api/tables/{code}/return", {})
            return False
        self._server.answer(self._bot, self._players[state["game"]], state)
        return True

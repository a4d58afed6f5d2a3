"""A bot's dealings with a running server, through the public API alone."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from casenight.arena.entrants import consult, refused
from casenight.engine.errors import Malformed, Refusal
from casenight.engine.headless import Player
from casenight.engine.seat_state import SeatState

PATIENCE = 120
"""Seconds for which a server that has gone away is tried again."""

_PAUSE = 0.5
_LINK = re.compile(r"(https?://[^\s?#]+?)/t/([a-z0-9]+)/?(?:[?#].*)?", re.IGNORECASE)
_TRY_AGAIN = {429, 502, 503, 504}


class RemoteServer:
    def __init__(self, address: str) -> None:
        try:
            self.url = httpx.URL(_with_scheme(address).rstrip("/"))
        except httpx.InvalidURL as error:
            raise Malformed(f'"{address}" is not a valid link: {error}.') from None
        self._http = httpx.Client(base_url=self.url, timeout=30)

    @property
    def authorization(self) -> str:
        return self._http.headers["Authorization"]

    def close(self) -> None:
        self._http.close()

    def call(self, method: str, path: str, body: object = None, patience: float = PATIENCE) -> Any:
        return _body(self._request(method, path, body, patience))

    def sign_up(self, name: str, **way_in: str | None) -> None:
        """`way_in` is a members' site's `password` or `invitation`."""
        token = self.call("POST", "/api/players", {"name": name, **way_in})["token"]
        self._http.cookies.clear()
        self._http.headers["Authorization"] = f"Bearer {token}"

    def leave(self, code: str) -> None:
        """Hands the seat to one of the server's bots, so that nobody waits for this one."""
        with suppress(Refusal):
            self._request("POST", f"/api/tables/{code}/leave", {}, patience=0)

    def answer(self, name: str, player: Player, state: SeatState) -> None:
        """Plays the open prompt of a State. Raises `BotFailed`."""
        assert state["prompt"] is not None
        path, prompt = f"/api/tables/{state['code']}", state["prompt"]["id"]
        where = f"at table {state['code']}"
        action = consult(name, player, state, where)
        try:
            json.dumps(action, ensure_ascii=False, allow_nan=False).encode()
        except (TypeError, ValueError) as error:
            raise refused(name, action, f"it is not JSON ({error}).", state, where) from None
        response = self._request("POST", f"{path}/actions", {"prompt": prompt, "action": action})
        if response.status_code == HTTPStatus.CONFLICT:
            return  # The clock closed the prompt first.
        try:
            _body(response)
        except Refusal as refusal:
            raise refused(name, action, refusal.message, state, where) from None

    def _request(
        self, method: str, path: str, body: object = None, patience: float = PATIENCE
    ) -> httpx.Response:
        """Trying again is safe: the server recognises a repeated action."""
        deadline = time.monotonic() + patience
        while True:
            try:
                response = self._http.request(method, path, json=body)
                if response.status_code not in _TRY_AGAIN or time.monotonic() >= deadline:
                    return response
            except httpx.TransportError as error:
                if time.monotonic() >= deadline:
                    raise Refusal(f"Cannot reach {self.url}: {error}.") from None
            time.sleep(_PAUSE)


class RemoteTable:
    def __init__(self, link: str) -> None:
        link = link.strip()
        if (parts := _LINK.fullmatch(_with_scheme(link))) is None:
            raise Malformed(
                f'"{link}" is not a table\'s link, such as http://localhost:8000/t/CODE. '
                "To wait at a server for invitations, add --stay."
            )
        self.server = RemoteServer(parts[1])
        self._invitation = link.partition("#invitation=")[2] or None
        self._code = parts[2]
        self._path = f"/api/tables/{self._code}"

    def close(self) -> None:
        self.server.close()

    def look(self) -> SeatState:
        """The spectator's State. A server that was never there is not waited for."""
        state: SeatState = self.server.call("GET", self._path, patience=0)
        return state

    def sit(self, name: str, password: str | None = None) -> SeatState:
        self.server.sign_up(name, invitation=self._invitation, password=password)
        state: SeatState = self.server.call("POST", f"{self._path}/seats", {"program": True})
        return state

    def leave(self) -> None:
        self.server.leave(self._code)

    def play(self, name: str, player: Player) -> SeatState:
        """Answers every prompt, and gives the final State."""
        answered = None
        for state in self._states():
            if state["seat"] is None:
                raise Refusal("The host took the bot's seat away.")
            if state["status"] == "over":
                break
            if state["prompt"] and state["prompt"]["id"] != answered:
                answered = state["prompt"]["id"]
                self.server.answer(name, player, state)
        return state

    def _states(self) -> Iterator[SeatState]:
        """Each State as it comes, with every event so far, across dropped connections."""
        events: list[dict[str, Any]] = []
        address = re.sub("^http", "ws", f"{self.server.url}{self._path}/live", flags=re.IGNORECASE)
        token = {"Authorization": self.server.authorization}
        heard = time.monotonic()
        while True:
            with (
                suppress(OSError, WebSocketException),
                connect(f"{address}?after={len(events)}", additional_headers=token) as socket,
            ):
                try:
                    for message in socket:
                        state = json.loads(message)
                        if "error" in state:
                            break
                        events += [e for e in state["events"] if e["seq"] > len(events)]
                        state["events"] = list(events)
                        yield state
                finally:
                    heard = time.monotonic()
            # Waits for the server to be back, and finds out if the table is gone.
            self.server.call("GET", f"{self._path}?after={len(events)}")
            if time.monotonic() - heard > PATIENCE:
                raise Refusal(f"{self.server.url} answers, but takes no WebSocket.")
            time.sleep(_PAUSE)


def is_table_link(address: str) -> bool:
    return _LINK.fullmatch(_with_scheme(address)) is not None


def _with_scheme(address: str) -> str:
    address = address.strip()
    return address if "://" in address else f"http://{address}"


def _body(response: httpx.Response) -> Any:
    try:
        body = response.json()
        if response.is_success:
            return body
        message = body["error"]["message"]
    except (ValueError, LookupError, TypeError):
        message = f"{response.url} answered {response.status_code}, not as Casenight does."
    raise Refusal(message)

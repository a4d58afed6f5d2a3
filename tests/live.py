"""A real `casenight serve` on loopback, and a program that plays on it."""

import os
import socket
import subprocess
import sys
import time

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, seconds=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.03)
    return value


class Server:
    """After `kill` or `stop`, `start` brings it back on the same port and data."""

    def __init__(self, folder, *flags, env=None, command=(sys.executable, "-m", "casenight")):
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.process = None
        self._folder = folder
        self._command = [*command, "serve", f"--port={self.port}", f"--data={self.data}", *flags]
        self._env = {**os.environ, **(env or {})}
        self._http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._http.close()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, env=self._env, cwd=self._folder, stdout=log, stderr=log
            )
        try:
            eventually(self._is_ready)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def player(self, name="Ada"):
        return Player(self._http, name)

    def _is_ready(self):
        assert self.process.poll() is None, self.log.read_text(encoding="utf-8")
        try:
            return self._http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False


class Player:
    """`request` gives the response; the other methods insist on success and give its JSON."""

    def __init__(self, http, name):
        self._http = http
        made = http.post("/api/players", json={"name": name}).raise_for_status().json()
        http.cookies.clear()
        self.name, self.id, self.token = name, made["id"], made["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def request(self, method, path, body=None):
        return self._http.request(method, path, json=body, headers=self.headers)

    def call(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def host(self, game, seats, *, seat=0, guests=(), bots=(), start=True, **options):
        """Opens a table, seats the guests and then the bots, and gives its code."""
        options = {"timer": None, "bot_pace": "instant", **options}
        body = {"game": game, "seats": seats, "seat": seat, "options": options}
        code = self.call("POST", "/api/tables", body)["code"]
        for guest in guests:
            guest.call("POST", f"/api/tables/{code}/seats", {})
        for level in bots:
            self.call("POST", f"/api/tables/{code}/seats", {"bot": level})
        if start:
            self.call("POST", f"/api/tables/{code}/start", {})
        return code

    def state(self, code):
        return self.call("GET", f"/api/tables/{code}")

    def next_decision(self, code):
        """The State, once this player is prompted or the game is over."""

        def ready():
            state = self.state(code)
            return (state["prompt"] or state["status"] == "over") and state

        return eventually(ready)

    def act(self, state, action):
        body = {"prompt": state["prompt"]["id"], "action": action}
        return self.call("POST", f"/api/tables/{state['code']}/actions", body)

    def play(self, code, choose, until=lambda state: False):
        """Plays `choose(state)` to the end of the game, or up to a State that meets `until`."""
        while (state := self.next_decision(code))["status"] != "over" and not until(state):
            self.act(state, choose(state))
        return state

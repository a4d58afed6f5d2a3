"""A game of like size on boardgame.io, spoken to as its own client would, over socket.io."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from bench.load.run import Served
from bench.load.table import SEATS, Table
from tests.live import eventually, free_port

PACKAGES = ["boardgame.io@0.50.2", "node-persist@3.1.3"]
_EVENT = b"42/hands,"


class BoardgameTable(Table):
    async def open(self):
        self.match = (await self.post("/games/hands/create", {"numPlayers": 4}))["matchID"]
        self.credentials = []
        for seat in SEATS:
            body = {"playerID": str(seat), "playerName": f"Player {seat}"}
            joined = await self.post(f"/games/hands/{self.match}/join", body)
            self.credentials.append(joined["playerCredentials"])
        # Not before all have joined: its file store loses a join that races with a connection.
        for seat in SEATS:
            self.sockets.append(await self.connect(seat, "/socket.io/?EIO=4&transport=websocket"))
            await self.sockets[seat].recv()
            await self.sockets[seat].send("40/hands,")
            await self.sockets[seat].recv()
            await self._emit(seat, "sync", self.match, str(seat), self.credentials[seat], 4)

    async def receive(self, seat):
        while True:
            frame = await self.sockets[seat].recv(decode=False)
            if frame == b"2":
                await self.sockets[seat].send("3")
                continue
            name, _, state, *_ = msgspec.json.decode(frame.removeprefix(_EVENT))
            if name in ("sync", "update"):
                state = state["state"] if name == "sync" else state
                self.state_id = state["_stateID"]
                return state["G"]["offers"]

    async def send(self, seat, action):
        who = {"playerID": str(seat), "credentials": self.credentials[seat]}
        move = {"type": "MAKE_MOVE", "payload": {"type": action["type"], "args": [action], **who}}
        await self._emit(seat, "update", move, self.state_id, self.match, str(seat))

    async def _emit(self, seat, *event):
        await self.sockets[seat].send(_EVENT + msgspec.json.encode(event), text=True)


def install():
    """Into the user's cache folder, since it is no dependency of the project."""
    home = user_cache_path("casenight", appauthor=False) / "-".join(PACKAGES)
    if not (home / "package-lock.json").exists():
        if not (npm := shutil.which("npm")):
            raise SystemExit("Comparing with boardgame.io needs Node.js and npm.")
        home.mkdir(parents=True, exist_ok=True)
        flags = ["--prefix", home, "--no-audit", "--no-fund", "--ignore-scripts", "--silent"]
        subprocess.run([npm, "install", *flags, *PACKAGES], check=True)
    return home / "node_modules"


@contextmanager
def boardgame_io(folder=None):
    """With its file store in `folder`, or else with its store in memory."""
    port = free_port()
    script = Path(__file__).parent / "boardgame_io" / "serve.cjs"
    env = os.environ | {"NODE_PATH": str(install()), "NODE_ENV": "production"}
    env.pop("FLATFILE_DIR", None)

    def listening():
        assert process.poll() is None, "boardgame.io did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(["node", script, str(port), folder or ""], env=env) as process:
        try:
            eventually(listening)
            yield Served(BoardgameTable, [port], {"nodes": [process.pid]})
        finally:
            process.kill()

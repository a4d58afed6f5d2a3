"""The Stash on `casenight serve` with SQLite, with its clocks running."""

from contextlib import contextmanager

import msgspec

from bench.load.table import SEATS, Table
from tests.live import Server


class _Frame(msgspec.Struct):
    seq: int = 0
    error: dict | None = None
    prompt: dict | None = None


_decode = msgspec.json.Decoder(_Frame).decode


class CasenightTable(Table):
    players = None

    async def open(self):
        if self.players is None:
            made = [await self.post("/api/players", {"name": f"Player {n}"}) for n in SEATS]
            self.players = [{"Authorization": f"Bearer {one['token']}"} for one in made]
        host, *guests = self.players
        body = {"game": "stash", "seats": len(SEATS), "options": {"timer": 600}}
        path = "/api/tables/" + (await self.post("/api/tables", body, host))["code"]
        for guest in guests:
            await self.post(f"{path}/seats", {}, guest)
        await self.post(f"{path}/start", {}, host)
        self.states = [_Frame() for _ in SEATS]
        # As the page asks for it: with presence, chat and a heartbeat.
        self.sockets = [await self.connect(f"{path}/live?company=1", one) for one in self.players]

    async def receive(self, seat):
        frame = last = self.states[seat]
        while frame.seq <= last.seq:
            frame = _decode(await self.sockets[seat].recv(decode=False))
            assert frame.error is None, frame.error
        self.states[seat] = frame
        return frame.prompt and frame.prompt["offers"]

    async def send(self, seat, action):
        body = {"prompt": self.states[seat].prompt["id"], "action": action}
        await self.sockets[seat].send(msgspec.json.encode(body), text=True)


@contextmanager
def casenight(folder):
    with Server(folder, env={"CASENIGHT_RATE_LIMITS": "off"}) as server:
        yield CasenightTable, server.url, server.process.pid

"""The whole application inside the test's process, on a clock that the test moves."""

import asyncio
import json
from dataclasses import replace

import httpx

from casenight.players.accuracy import AccuracyQueue
from casenight.runtime.workers import Workers
from casenight.server.app import create_app
from casenight.server.services import Services
from casenight.server.settings import Settings
from casenight.storage.allowances import Allowances
from casenight.storage.bus import LocalBus
from casenight.storage.peers import Peers
from casenight.storage.schema import liveness
from casenight.storage.store import Store
from casenight.tables.live.node import Node
from tests.tables.dare import DARE

ORIGIN = "http://games.test"
DUEL = replace(DARE, id="duel", title="Duel", seats=range(2, 3), usual_seats=2, roles=("A", "B"))


class InProcess(Workers):
    async def _run(self, function, arguments, about):
        return function(*arguments)


class Night:
    """The nodes of one service, and their time."""

    def __init__(self, folder):
        self.folder = folder
        self.now = 1_800_000_000.0
        self.nodes = []
        self._allowances = Allowances(self.wall)

    def wall(self):
        return self.now

    async def node(self, *, games=(DARE, DUEL), bus=None, shared=False, consumers=(), **settings):
        settings = Settings(store=self.folder / "data", client=self.folder / "client", **settings)
        store = await Store.open(settings.store, self.wall)
        peers = Peers.on(bus or LocalBus(), self._allowances if bus else Allowances(self.wall))
        games = {game.id: game for game in games}
        node = Node(games, store, peers, shared=shared, consumers=consumers, wall=self.wall)
        node.bots = InProcess(4)
        await node.time.beat()
        self.nodes.append(Running(self, Services(settings, node)))
        return self.nodes[-1]

    async def pair(self, **terms):
        bus = LocalBus()
        return [await self.node(bus=end, shared=True, **terms) for end in (bus, bus.peer())]

    async def wait(self, seconds):
        """Lets time pass, in steps too short to count as downtime."""
        while seconds > 0:
            step = min(seconds, 2.5)
            self.now += step
            seconds -= step
            for jobs in zip(*(one.frequent_jobs() for one in self.nodes), strict=True):
                for job in jobs:
                    await job()
                await self.settle()

    async def skip(self, seconds):
        """Lets days pass in one step, with the service up all the while."""
        self.now += seconds - 2.5
        still_up = liveness.update().values(alive_at=self.now)
        await self.nodes[0].services.node.store.write(lambda c: c.execute(still_up))
        await self.wait(2.5)

    async def settle(self):
        """Returns once no node has anything left to do at this moment."""
        while True:
            for _ in range(5):
                await asyncio.sleep(0)
            tasks = [task for one in self.nodes for task in one.services.node.tasks.running]
            if not tasks:
                return
            await asyncio.wait(tasks)

    async def close(self):
        for running in list(self.nodes):
            await running.stop()


class Running:
    def __init__(self, night, services):
        self.night = night
        self.services = services
        self.sockets = []
        self.real_pools = services.advisers, services.analysts
        services.advisers = InProcess(2)
        services.analysts = InProcess(2)
        services.accuracies = AccuracyQueue(services.registry, services.analysts)
        self._app = create_app(services)
        self.stranger = Caller(self, {})

    def frequent_jobs(self):
        async def ring():
            self.services.node.alarms.ring()

        beat, *others = [job for seconds, job in self.services.upkeep.jobs if seconds < 10]
        return [beat, ring, *others]

    async def app(self, scope, receive, send):
        await self._app({**scope, "state": {"services": self.services}}, receive, send)

    def client(self, address="10.0.0.1", base_url=ORIGIN):
        transport = httpx.ASGITransport(self.app, client=(address, 1))
        return httpx.AsyncClient(transport=transport, base_url=base_url, trust_env=False)

    async def player(self, name="Ada"):
        made = await self.stranger.call("POST", "/api/players", {"name": name})
        return Caller(self, {"authorization": f"Bearer {made['token']}"}, made["id"])

    async def players(self, count):
        return [await self.player(name) for name in ("Ada", "Bo", "Cy", "Di")[:count]]

    async def room(self, people=2, bots=0, free=0, game="dare", **options):
        """One `Seat` per person; the first is the host."""
        host, *guests = await self.players(people)
        body = {"game": game, "seats": people + bots + free, "options": options}
        code = (await host.call("POST", "/api/tables", body))["code"]
        seats = [one.at(code) for one in (host, *guests)]
        for guest in seats[1:]:
            await guest.post("/seats")
        for _ in range(bots):
            await seats[0].post("/seats", bot="easy")
        return seats

    async def game(self, people=2, bots=0, **options):
        """A game of Dare, at the start of the host's first turn."""
        seats = await self.room(people, bots, **{"bot_pace": "instant", **options})
        await seats[0].post("/start")
        for seat in seats:
            await seat.do("ready")
        await self.night.settle()
        return seats

    async def stop(self):
        for socket in self.sockets:
            await socket.close()
        self.night.nodes.remove(self)
        await self.services.node.close()


class Caller:
    """`request` gives the response; `call` insists on success; `refusal` on failure."""

    def __init__(self, running, headers, player_id=None, prefix=""):
        self.running, self.headers, self.id, self.prefix = running, headers, player_id, prefix

    def at(self, code, on=None):
        return Seat(on or self.running, self.headers, self.id, f"/api/tables/{code}")

    async def request(self, method, path="", body=None, **more):
        async with self.running.client() as http:
            url = path if path.startswith("/api/") else self.prefix + path
            return await http.request(method, url, json=body, headers=self.headers, **more)

    async def call(self, method, path="", body=None):
        response = await self.request(method, path, body)
        assert response.status_code == 200, response.text
        return response.json()

    async def get(self, path=""):
        return await self.call("GET", path)

    async def post(self, path, **body):
        return await self.call("POST", path, body)

    async def refusal(self, method, path="", body=None, **more):
        response = await self.request(method, path, body, **more)
        error = response.json()["error"]
        assert error.keys() - {"suggestions"} == {"code", "message"}
        return response.status_code, error["code"]


class Seat(Caller):
    """Somebody's dealings with one table, whether or not they sit at it."""

    @property
    def code(self):
        return self.prefix.rpartition("/")[2]

    def on(self, running):
        return self.at(self.code, running)

    async def body(self, kind, **fields):
        return {"prompt": (await self.get())["prompt"]["id"], "action": {"type": kind, **fields}}

    async def do(self, kind, **fields):
        return await self.call("POST", "/actions", await self.body(kind, **fields))

    async def seconds(self):
        return (await self.get())["prompt"]["seconds"]

    async def socket(self, query="", headers=None):
        socket = Socket(self.running, f"{self.prefix}/live", query, headers or self.headers)
        await socket.opened()
        return socket


class Socket:
    def __init__(self, running, path, query, headers):
        self.closed_with = None
        self.reading = asyncio.Event()
        self.reading.set()
        self._night = running.night
        self._in, self._out = asyncio.Queue(), asyncio.Queue()
        self._in.put_nowait({"type": "websocket.connect"})
        named = {"host": "games.test", **headers}
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": path,
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in named.items()],
            "client": ("10.0.0.1", 1),
            "extensions": {"websocket.http.response": {}},
        }
        self._task = asyncio.create_task(running.app(scope, self._in.get, self._deliver))
        running.sockets.append(self)

    async def opened(self):
        self.handshake = await self._out.get()
        if self.handshake["type"] == "websocket.accept":
            self.first = await self.next()

    def send(self, frame):
        text = frame if isinstance(frame, str) else json.dumps(frame)
        self._in.put_nowait({"type": "websocket.receive", "text": text})

    async def next(self):
        return json.loads((await asyncio.wait_for(self._out.get(), 30))["text"])

    async def frames(self, kind=None):
        """Those that have arrived since the last look."""
        await self._night.settle()
        frames = [await self.next() for _ in range(self._out.qsize())]
        return [frame for frame in frames if kind in (None, frame.get("type"))]

    async def close(self):
        self._in.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await self._task

    async def _deliver(self, message):
        await self.reading.wait()
        if message["type"] == "websocket.close":
            self.closed_with = message["code"]
        else:
            self._out.put_nowait(message)

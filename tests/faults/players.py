"""Players who put up with anything, and remember all that they sent and were told."""

import asyncio
import json
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

_DAWDLING = 0.03
_REPEATING = 0.25


class Player:
    """Each request and each socket goes to any node."""

    def __init__(self, storm, rng):
        self.storm, self.rng = storm, rng
        self.headers = {}
        self.state = None
        self.socket = None
        self.seen = []
        self.sent, self.acknowledged, self.refused = {}, set(), set()
        self._news = asyncio.Event()

    async def sign_up(self):
        made = await self.post("/api/players", {"name": "Ada"})
        self.token = made["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    async def post(self, path, body):
        return (await self.insist("POST", path, body)).raise_for_status().json()

    async def insist(self, method, path, body=None):
        """The first answer other than 503."""
        while True:
            url = self.rng.choice(self.storm.world.nodes).url + path
            with suppress(httpx.TransportError):
                answer = await self.storm.http.request(method, url, json=body, headers=self.headers)
                if answer.status_code != 503:
                    return answer
                self.storm.counts["503s"] += 1
            await asyncio.sleep(0.2)

    async def play(self, path, bot, *, dawdles):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen(path))
            while await self._until(lambda: self._prompt() or self._is_over()):
                if self._is_over():
                    return
                prompt = self._prompt()
                action = bot({**self.state, "events": list(self.seen)}, self.rng)
                if self.storm.raging:
                    await asyncio.sleep(self.rng.uniform(0, 0.1))
                    if dawdles and self.rng.random() < _DAWDLING:
                        await asyncio.sleep(self.rng.uniform(0.8, 1.4))
                await self._act(path, prompt, action)
                await self._until(lambda prompt=prompt: self._prompt() != prompt)

    async def _act(self, path, prompt, action):
        self.sent[prompt] = action
        if self.socket and self.rng.random() < 0.5:
            with suppress(WebSocketException, TimeoutError):
                await self.socket.send(json.dumps({"prompt": prompt, "action": action}))
                async with asyncio.timeout(0.5):
                    await self._until(lambda: self._prompt() != prompt)
                    return
        prompts = [prompt]
        if self.rng.random() < _REPEATING:
            self.storm.counts["repeats"] += 2
            prompts += [prompt, self.rng.choice(list(self.sent))]
        await asyncio.gather(*(self._request(path, one) for one in prompts))

    async def _request(self, path, prompt):
        body = {"prompt": prompt, "action": self.sent[prompt]}
        answer = await self.insist("POST", f"{path}/actions", body)
        assert answer.status_code in (200, 409), answer.text
        (self.acknowledged if answer.status_code == 200 else self.refused).add(prompt)

    async def _listen(self, path):
        """It never gives up on a quiet socket, so a node that fails to catch up stalls the run."""
        while not self._is_over():
            port = self.rng.choice(self.storm.world.nodes).port
            url = f"ws://127.0.0.1:{port}{path}/live?after={len(self.seen)}"
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=self.headers, proxy=None) as self.socket:
                    while not self._is_over():
                        self._take(json.loads(await self.socket.recv()))
            await asyncio.sleep(0.1)

    def _take(self, frame):
        if "error" in frame:
            code = frame["error"]["code"]
            assert code in ("unavailable", "prompt_closed", "game_over"), frame
            self.storm.counts["503s"] += code == "unavailable"
            return
        self.seen += frame["events"]
        assert frame["seq"] == len(self.seen), "an event was lost or doubled"
        self.state = frame
        self._news.set()

    def _prompt(self):
        return self.state and self.state["prompt"] and self.state["prompt"]["id"]

    def _is_over(self):
        return self.state and self.state["status"] == "over"

    async def _until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()
        return True

"""The bus on Redis or Valkey. It keeps nothing there that a restart could lose for good."""

import asyncio
import logging
import time
from collections import Counter, deque
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NoReturn, Self

import msgspec
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from casenight.storage.allowances import Window
from casenight.storage.bus import Bus, Envelope
from casenight.storage.errors import CannotOpen

_PREFIX = "casenight:"
_PULSE = "!pulse"
"""The topic on which every node says that it is alive."""

_TICK = 0.25
_TICKS_PER_PULSE = 2
_SILENCE = 3.0
"""Seconds without a pulse after which a node, or this connection, is taken for dead."""
_LONGEST_QUEUE = 20_000

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Envelope).decode
_log = logging.getLogger(__name__)


async def _stop(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Cancels until it takes: `wait_for`, which the client uses, can swallow one in Python 3.11."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=_TICK)


class RedisBus(Bus):
    shared = True

    def __init__(self, redis: Redis) -> None:
        super().__init__()
        self._redis = redis
        self._outbox: deque[tuple[str, Envelope]] = deque(maxlen=_LONGEST_QUEUE)
        self._resubscribe: set[str] = set()
        self._unreported: Counter[tuple[str, Window]] = Counter()
        self._heard_at: dict[str, float] = {}
        self._work = asyncio.Event()
        self._connected = asyncio.Event()
        self._task = asyncio.create_task(self._stay_connected())

    @classmethod
    async def open(cls, url: str) -> Self:
        """A bus that is away is no reason not to start: the node serves, and keeps trying."""
        try:
            redis = Redis.from_url(
                url.strip(),
                protocol=2,
                socket_connect_timeout=_SILENCE,
                socket_timeout=_SILENCE,
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError:
            raise CannotOpen("A bus URL looks like redis://HOST:PORT.") from None
        bus = cls(redis)
        with suppress(TimeoutError):
            await asyncio.wait_for(bus._connected.wait(), 1)
        return bus

    async def close(self) -> None:
        await _stop([self._task])
        with suppress(RedisError, OSError):
            await self._flush()
        await self._redis.aclose()

    def subscribe(
        self, topic: str, on_message: Callable[[bytes], None], on_presence: Callable[[], None]
    ) -> None:
        super().subscribe(topic, on_message, on_presence)
        self._resubscribe.add(topic)

    def unsubscribe(self, topic: str) -> None:
        super().unsubscribe(topic)
        self._resubscribe.add(topic)
        self._work.set()

    def spend(self, key: str, limit: int, seconds: float, cost: int = 1) -> float:
        window = self._allowances.window(seconds)
        wait = self._allowances.spend(key, limit, window, cost)
        if not wait and self._connected.is_set():
            self._unreported[key, window] += cost
        return wait

    def _send(self, topic: str, envelope: Envelope) -> None:
        self._outbox.append((topic, envelope))
        self._work.set()

    async def _stay_connected(self) -> NoReturn:
        complained = False
        while True:
            try:
                async with self._redis.pubsub() as pubsub:
                    await self._converse(pubsub)
            except Exception as error:
                if self._connected.is_set() or not complained:
                    _log.warning("The bus is away: %s", error)
                complained = True
            self._connected.clear()
            await asyncio.sleep(_TICK)

    async def _converse(self, pubsub: PubSub) -> None:
        """Ends with the first error."""
        await pubsub.subscribe(_PREFIX + _PULSE)
        self._outbox.clear()
        self._resubscribe = set(self._topics)
        # Silence while this node was cut off says nothing about the others.
        self._heard_at = dict.fromkeys([*self._heard_at, self._node], time.monotonic())
        jobs = self._listen(pubsub), self._talk(pubsub), self._tick()
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await ended.pop()
        finally:
            await _stop(tasks)

    async def _listen(self, pubsub: PubSub) -> NoReturn:
        loop = asyncio.get_running_loop()
        while True:
            if (message := await pubsub.get_message(timeout=_SILENCE)) is None:
                continue
            topic = message["channel"].decode().removeprefix(_PREFIX)
            if message["type"] == "subscribe":
                self._connected.set()
                # Only now can the answers to a greeting arrive.
                if topic in self._topics:
                    self._greet(topic)
            elif message["type"] == "message":
                with suppress(msgspec.DecodeError):
                    envelope = _decode(message["data"])
                    if topic == _PULSE:
                        self._hear(envelope.node)
                    else:
                        self._heard_at.setdefault(envelope.node, time.monotonic())
                        loop.call_soon(self._receive, topic, envelope)

    def _hear(self, node: str) -> None:
        if node not in self._heard_at:
            # It may be back after a silence, with players that this node has since forgotten.
            for topic in self._topics:
                self._greet(topic)
        self._heard_at[node] = time.monotonic()

    async def _talk(self, pubsub: PubSub) -> NoReturn:
        while True:
            await self._work.wait()
            self._work.clear()
            changed, self._resubscribe = self._resubscribe, set()
            joined = [_PREFIX + topic for topic in changed if topic in self._topics]
            left = [_PREFIX + topic for topic in changed if topic not in self._topics]
            if joined:
                await pubsub.subscribe(*joined)
            if left:
                await pubsub.unsubscribe(*left)
            await self._flush()

    async def _flush(self) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        while self._outbox:
            topic, envelope = self._outbox.popleft()
            pipeline.publish(_PREFIX + topic, _encode(envelope))
        await pipeline.execute()

    async def _tick(self) -> NoReturn:
        while True:
            self._send(_PULSE, Envelope(self._node, "message"))
            for _ in range(_TICKS_PER_PULSE):
                await asyncio.sleep(_TICK)
                await self._merge_spending()
            # Measured against this node's own echo, so that a stall here condemns no one else.
            echoed_at = self._heard_at[self._node]
            if time.monotonic() - echoed_at > _SILENCE:
                raise TimeoutError("it has stopped answering")
            for node in [n for n, at in self._heard_at.items() if echoed_at - at > _SILENCE]:
                del self._heard_at[node]
                self._forget(node)

    async def _merge_spending(self) -> None:
        spent, self._unreported = self._unreported, Counter()
        pipeline = self._redis.pipeline(transaction=False)
        for (key, (end, seconds)), cost in spent.items():
            name = f"{_PREFIX}spent:{seconds:g}:{end:.3f}:{key}".encode(errors="replace")
            pipeline.incrby(name, cost)
            pipeline.expire(name, int(seconds) + 1)
        totals = (await pipeline.execute())[::2]
        for (key, window), total in zip(spent, totals, strict=True):
            self._allowances.raise_to(key, window, total + self._unreported[key, window])

"""Fan-out, presence and rate limits between nodes.

The bus may lose anything, since the log is the truth. So no call on it waits or raises.
"""

import asyncio
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Set
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from casenight.storage.allowances import Allowances
from casenight.storage.errors import CannotOpen


class Envelope(msgspec.Struct, frozen=True, array_like=True):
    """`here` says who is at the sender; `hello` does too, and asks the others for the same."""

    node: str
    kind: Literal["message", "here", "hello"]
    payload: bytes = b""
    who: frozenset[str] = frozenset()


@dataclass(slots=True)
class _Subscription:
    on_message: Callable[[bytes], None]
    on_presence: Callable[[], None]
    here: frozenset[str] = frozenset()
    elsewhere: dict[str, frozenset[str]] = field(default_factory=dict)


class Bus(ABC):
    """One node's end. A subclass carries envelopes to the other nodes."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self._node = secrets.token_hex(6)
        self._topics: dict[str, _Subscription] = {}
        self._allowances = Allowances(now)

    @property
    @abstractmethod
    def shared(self) -> bool:
        """Whether there can be other nodes."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def _send(self, topic: str, envelope: Envelope) -> None: ...

    def subscribe(
        self, topic: str, on_message: Callable[[bytes], None], on_presence: Callable[[], None]
    ) -> None:
        """`on_presence` is called when those who are present at other nodes change."""
        self._topics[topic] = _Subscription(on_message, on_presence)
        self._greet(topic)

    def unsubscribe(self, topic: str) -> None:
        self.announce(topic, frozenset())
        self._topics.pop(topic, None)

    def publish(self, topic: str, payload: bytes) -> None:
        """To the subscribers at other nodes."""
        self._send(topic, Envelope(self._node, "message", payload))

    def announce(self, topic: str, who: Set[str]) -> None:
        """Says who is connected to this node."""
        subscription = self._topics.get(topic)
        if subscription and subscription.here != who:
            subscription.here = frozenset(who)
            self._send(topic, Envelope(self._node, "here", who=subscription.here))

    def present(self, topic: str) -> Set[str]:
        """Who is connected to any node."""
        subscription = self._topics.get(topic)
        if subscription is None:
            return frozenset()
        return subscription.here.union(*subscription.elsewhere.values())

    def spend(self, key: str, limit: int, seconds: float, cost: int = 1) -> float:
        """0 if `key` may spend `cost` more of `limit` per `seconds`, or else how long to wait."""
        return self._allowances.spend(key, limit, self._allowances.window(seconds), cost)

    def _greet(self, topic: str) -> None:
        self._send(topic, Envelope(self._node, "hello", who=self._topics[topic].here))

    def _receive(self, topic: str, envelope: Envelope) -> None:
        subscription = self._topics.get(topic)
        if subscription is None or envelope.node == self._node:
            return
        if envelope.kind == "message":
            subscription.on_message(envelope.payload)
            return
        if envelope.kind == "hello":
            self._send(topic, Envelope(self._node, "here", who=subscription.here))
        before = subscription.elsewhere.pop(envelope.node, frozenset())
        if envelope.who:
            subscription.elsewhere[envelope.node] = envelope.who
        if envelope.who != before:
            subscription.on_presence()

    def _forget(self, node: str) -> None:
        for subscription in self._topics.values():
            if subscription.elsewhere.pop(node, None):
                asyncio.get_running_loop().call_soon(subscription.on_presence)


class LocalBus(Bus):
    """For one process."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        super().__init__(now)
        self._nodes = [self]

    def peer(self) -> "LocalBus":
        """Another node in this process."""
        peer = LocalBus()
        peer._nodes, peer._allowances = self._nodes, self._allowances
        self._nodes.append(peer)
        return peer

    @property
    def shared(self) -> bool:
        return len(self._nodes) > 1

    async def close(self) -> None:
        others = [node for node in self._nodes if node is not self]
        self._nodes[:] = others
        self._nodes = [self]
        for node in others:
            node._forget(self._node)

    def _send(self, topic: str, envelope: Envelope) -> None:
        for node in self._nodes:
            if node is not self:
                asyncio.get_running_loop().call_soon(node._receive, topic, envelope)


async def open_bus(url: str | None) -> Bus:
    """Raises `CannotOpen`."""
    if not url:
        return LocalBus()
    try:
        from casenight.storage.redis_bus import RedisBus
    except ImportError:
        raise CannotOpen("A bus needs an extra: pip install 'casenight[cluster]'.") from None
    return await RedisBus.open(url)

"""Who is connected to which topic, through any node."""

import asyncio
from collections.abc import Callable, Set
from dataclasses import dataclass, field

from casenight.storage.bus import Bus, Envelope


@dataclass(slots=True)
class _Watch:
    on_change: Callable[[], None]
    here: frozenset[str] = frozenset()
    by_node: dict[str, frozenset[str]] = field(default_factory=dict)
    elsewhere: bool = False


class Presence:
    """Other nodes are heard only on topics to which the bus is subscribed."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._watches: dict[str, _Watch] = {}
        bus.observer = self

    def watch(self, topic: str, on_change: Callable[[], None]) -> None:
        """`on_change` is called when those who are present at other nodes change."""
        self._watches[topic] = _Watch(on_change)
        self.topic_connected(topic)

    def unwatch(self, topic: str) -> None:
        self.announce(topic, frozenset())
        self._watches.pop(topic, None)

    def announce(self, topic: str, who: Set[str]) -> None:
        """Says who is connected to this node."""
        watch = self._watches.get(topic)
        if watch and watch.here != who:
            watch.here = frozenset(who)
            self._bus.send(topic, Envelope(self._bus.node, "here", who=watch.here))

    def present(self, topic: str) -> Set[str]:
        """Who is connected to any node."""
        watch = self._watches.get(topic)
        return watch.here.union(*watch.by_node.values()) if watch else frozenset()

    def watched_elsewhere(self, topic: str) -> bool:
        """Whether another node has been heard on this topic. Each greets as it starts to watch."""
        return topic in self._watches and self._watches[topic].elsewhere

    def topic_connected(self, topic: str) -> None:
        if watch := self._watches.get(topic):
            self._bus.send(topic, Envelope(self._bus.node, "hello", who=watch.here))

    def heard(self, topic: str, envelope: Envelope) -> None:
        if (watch := self._watches.get(topic)) is None:
            return
        watch.elsewhere = True
        if envelope.kind == "hello":
            self._bus.send(topic, Envelope(self._bus.node, "here", who=watch.here))
        before = watch.by_node.pop(envelope.node, frozenset())
        if envelope.who:
            watch.by_node[envelope.node] = envelope.who
        if envelope.who != before:
            watch.on_change()

    def node_lost(self, node: str) -> None:
        for watch in self._watches.values():
            if watch.by_node.pop(node, None):
                asyncio.get_running_loop().call_soon(watch.on_change)

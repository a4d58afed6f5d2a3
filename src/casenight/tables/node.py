"""What all the tables of one server process share."""

import asyncio
import os
from collections.abc import Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from casenight.engine.errors import Malformed
from casenight.engine.game import AnyGame
from casenight.storage.bus import Bus
from casenight.storage.errors import Unavailable
from casenight.storage.store import Store
from casenight.tables.errors import NotFound
from casenight.tables.faults import log, report
from casenight.tables.metrics import Metrics
from casenight.tables.notices import Notice
from casenight.tables.play_time import PlayTime
from casenight.tables.position import Position
from casenight.tables.workers import Workers


def _bot_workers() -> Workers:
    return Workers(min(os.cpu_count() or 1, 4))


@dataclass(kw_only=True)
class Node:
    games: Mapping[str, AnyGame]
    store: Store
    bus: Bus
    time: PlayTime
    shared: bool
    """Whether other nodes may write to the same store."""
    bots: Workers = field(default_factory=_bot_workers)
    metrics: Metrics = field(default_factory=Metrics)
    tasks: set[asyncio.Task[object]] = field(default_factory=set)

    def game(self, typed: str) -> AnyGame:
        if (game := self.games.get(typed.strip().casefold())) is None:
            known = ", ".join(self.games)
            raise Malformed(f"There is no such game. The games are: {known}.", "unknown_game")
        return game

    def publish(self, code: str, notice: Notice) -> None:
        if self.bus.shared:
            self.bus.publish(code, msgspec.json.encode(notice))

    def note_status(self, position: Position) -> None:
        """A table's code lets people in, so the log knows it by the start of its seed's hash."""
        game, status = position.row.game, position.row.status
        self.metrics.games.labels(game, status).inc()
        log.info(f"table_{status}", game=game, table=position.seed_hash[:8])

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Work that nobody waits for. What an outage interrupts, the next sweep takes up."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        while self.tasks:
            for task in self.tasks:
                task.cancel()
            await asyncio.wait(self.tasks)
        await self.bots.close()
        await self.bus.close()
        await self.store.close()

    def _finished(self, task: asyncio.Task[object]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | NotFound):
            report("task_failed", error)

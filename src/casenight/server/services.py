"""All that a running node offers to its routes."""

import os
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from casenight.engine.game import AnyGame
from casenight.server.client_files import ClientFiles
from casenight.server.limits import Limiter
from casenight.server.players import Players
from casenight.server.settings import Settings
from casenight.storage.bus import open_bus
from casenight.storage.location import file_of, url_of
from casenight.storage.store import Store
from casenight.tables.hall import Hall
from casenight.tables.lobby import Lobby
from casenight.tables.node import Node
from casenight.tables.play_time import PlayTime
from casenight.tables.rounds import Rounds
from casenight.tables.workers import Workers

ANALYSIS_QUEUE = 64


class Services:
    def __init__(self, settings: Settings, node: Node) -> None:
        self.settings = settings
        self.node = node
        self.hall = Hall(node)
        self.lobby = Lobby(self.hall)
        self.rounds = Rounds(self.hall)
        self.players = Players(node)
        self.limiter = Limiter(settings.limits, node.bus)
        self.client = ClientFiles(settings.client)
        # Apart from the bots' workers and at a lower priority, so that live tables never wait.
        size = min(max((os.cpu_count() or 1) // 2, 2), 4)
        self.analysts = Workers(size, queue=ANALYSIS_QUEUE, niceness=5)
        watch = node.metrics.watch
        watch("tables", "Tables in memory.", lambda: len(self.hall.tables))
        watch("sockets", "Open sockets.", lambda: self.limiter.sockets)
        watch("pending_writes", "Writes that wait for a commit.", lambda: node.store.pending)
        watch("bot_jobs", "Bots that think, or wait to.", lambda: node.bots.jobs)
        watch("analysis_jobs", "Analyses that run, or wait to.", lambda: self.analysts.jobs)


@asynccontextmanager
async def running(
    settings: Settings, games: Mapping[str, AnyGame], wall: Callable[[], float] = time.time
) -> AsyncIterator[Services]:
    """Raises `CannotOpen`."""
    bus = await open_bus(settings.bus)
    try:
        store = await Store.open(settings.store, wall)
    except BaseException:
        await bus.close()
        raise
    shared = bus.shared or file_of(url_of(settings.store)) is None
    node = Node(games=games, store=store, bus=bus, time=PlayTime(store, wall), shared=shared)
    services = Services(settings, node)
    try:
        await services.rounds.start()
        yield services
    finally:
        await node.close()
        await services.analysts.close()

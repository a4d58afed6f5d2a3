"""All that a running node offers to its routes."""

import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from casenight.engine.game import AnyGame
from casenight.notify.notifier import Notifier
from casenight.players.accuracy import AccuracyQueue
from casenight.players.membership import Membership
from casenight.players.sessions import Sessions
from casenight.puzzles.shelf import Shelf
from casenight.runtime.workers import Workers
from casenight.server.client_files import ClientFiles
from casenight.server.ledger import Ledger
from casenight.server.limits import Limiter
from casenight.server.settings import Settings
from casenight.storage.location import file_of, url_of
from casenight.storage.peers import open_peers
from casenight.storage.store import Store
from casenight.tables.live.consumers import Consumer
from casenight.tables.live.node import Node
from casenight.tables.live.registry import Registry
from casenight.tables.live.upkeep import Upkeep
from casenight.tables.lobby.quick_play import QuickPlay
from casenight.tables.social.relay import relay

ANALYSIS_QUEUE = 64
ADVICE_QUEUE = 2000
"""Room for every table of a full node to ask at once, as they do after a restart."""


class Services:
    def __init__(self, settings: Settings, node: Node) -> None:
        self.settings = settings
        self.node = node
        self.registry = Registry(node, relay)
        self.quick_play = QuickPlay(self.registry)
        self.sessions = Sessions(node.store, self.registry.mark_stale, shared=node.shared)
        self.membership = Membership(self.registry, settings.password)
        self.limiter = Limiter(settings.limits, node.allowances)
        self.ledger = Ledger(self.registry, self.limiter)
        self.shelf = Shelf(
            node.games, node.store, lambda: self.analysts, node.tasks, node.time.wall
        )
        self.notifier = Notifier(self.registry, settings.push_hosts)
        jobs = [
            (1, self.sessions.catch_up),
            (3, self.quick_play.gather),
            (3, self.ledger.charge_growth),
            (5, self.notifier.send_due),
            (60, self.shelf.make_ahead),
        ]
        self.upkeep = Upkeep(self.registry, jobs)
        self.client = ClientFiles(settings.client)
        half_the_cores = min(max((os.cpu_count() or 1) // 2, 1), 4)
        self.advisers = Workers(half_the_cores, queue=ADVICE_QUEUE)
        """For the coach and the assistant at running games, and for a league's seating."""
        self.analysts: Workers = Workers(max(half_the_cores, 2), queue=ANALYSIS_QUEUE, niceness=12)
        """For reviews, replays, puzzles and the companion, at a lower priority."""
        self.accuracies = AccuracyQueue(self.registry, self.analysts)
        watch = node.metrics.watch
        watch("tables", "Tables in memory.", lambda: len(self.registry.tables))
        watch("sockets", "Open sockets.", lambda: self.limiter.sockets)
        watch("pending_writes", "Writes that wait for a commit.", lambda: node.store.pending)
        watch("bot_jobs", "Bots that think, or wait to.", lambda: node.bots.jobs)
        watch("advice_jobs", "Hints that are worked out, or wait.", lambda: self.advisers.jobs)
        watch("analysis_jobs", "Analyses that run, or wait to.", lambda: self.analysts.jobs)


@asynccontextmanager
async def running(
    settings: Settings, games: Mapping[str, AnyGame], consumers: Sequence[Consumer] = ()
) -> AsyncIterator[Services]:
    """Raises `CannotOpen`."""
    peers = await open_peers(settings.bus)
    try:
        store = await Store.open(settings.store)
    except BaseException:
        await peers.bus.close()
        raise
    shared = peers.bus.shared or file_of(url_of(settings.store)) is None
    node = Node(games, store, peers, shared=shared, consumers=consumers)
    services = Services(settings, node)
    try:
        await services.upkeep.start()
        yield services
    finally:
        await node.close()
        await services.advisers.close()
        await services.analysts.close()

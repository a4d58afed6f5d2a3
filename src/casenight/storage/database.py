"""Reads and group commits, off the event loop."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar, cast

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import DBAPIError

from casenight.storage.appends import Append
from casenight.storage.batch import Change, Write, apply_batch
from casenight.storage.errors import Conflict, Unavailable
from casenight.storage.location import PATIENCE, cause_of, connect, file_of

T = TypeVar("T")

_LARGEST_BATCH = 100
_PACE_PER_WRITE = 0.004
_SLOWEST_PACE = 0.025
"""Seconds between commits once they are being shared: a commit costs more CPU than a move."""


class Database:
    def __init__(self, url: URL) -> None:
        readers = 2 if file_of(url) else 4
        self._reading = connect(url, writing=False, connections=readers)
        self._writing = connect(url, writing=True)
        self._readers = ThreadPoolExecutor(readers, "casenight-read")
        self._writer = ThreadPoolExecutor(1, "casenight-write")
        self._queue: list[tuple[Write, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._next_commit_at = 0.0
        self._closed = False
        self.failed_commits = 0
        self.failed_at = -math.inf

    @property
    def pending(self) -> int:
        return len(self._queue)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Runs `query` on one snapshot."""
        self._require_open()
        return await _transact(self._readers, self._reading, query)

    async def write(self, change: Callable[[Connection], T], code: str | None = None) -> T:
        """Returns once `change` is durable. It may be rolled back and run again on the way."""
        return cast(T, await self.submit(Change(code, change)))

    def submit(self, write: Append | Change) -> asyncio.Future[Any]:
        """The write goes ahead even if the future is cancelled."""
        self._require_open()
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._queue.append((write, future))
        if self._draining is None:
            self._draining = loop.create_task(self._drain())
        return future

    async def scrub(self) -> None:
        """Empties SQLite's write-ahead log, which holds rows as they were before a deletion."""

        def checkpoint() -> None:
            with closing(self._writing.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

        if self._writing.dialect.name == "sqlite":
            await asyncio.get_running_loop().run_in_executor(self._writer, checkpoint)

    async def close(self) -> None:
        """Finishes the writes that were already submitted."""
        self._closed = True
        if self._draining:
            await self._draining
        await asyncio.to_thread(self._disconnect)

    def _disconnect(self) -> None:
        for threads, engine in (self._readers, self._reading), (self._writer, self._writing):
            threads.shutdown()
            engine.dispose()

    def _require_open(self) -> None:
        if self._closed:
            raise Unavailable("The server is stopping.")

    async def _drain(self) -> None:
        """Whatever arrives during one commit shares the next."""
        try:
            while self._queue:
                if (rest := self._next_commit_at - time.monotonic()) > 0:
                    await asyncio.sleep(rest)
                if 1 < len(self._queue) < _LARGEST_BATCH:
                    pace = min(_SLOWEST_PACE, _PACE_PER_WRITE * len(self._queue))
                    self._next_commit_at = time.monotonic() + pace
                outcomes = await self._commit([write for write, _ in self._queue[:_LARGEST_BATCH]])
                for (_, future), outcome in zip(self._queue, outcomes, strict=False):
                    _settle(future, outcome)
                del self._queue[: len(outcomes)]
        finally:
            self._draining = None

    async def _commit(self, writes: Sequence[Write]) -> Sequence[object]:
        try:
            return await _transact(self._writer, self._writing, lambda c: apply_batch(c, writes))
        except Unavailable as error:
            self.failed_commits += 1
            self.failed_at = time.monotonic()
            # Those that queued up behind it would only wait as long again for the same answer.
            return [Unavailable(*error.args) for _ in self._queue]
        except Exception as error:
            return [error] * len(writes)


def _settle(future: asyncio.Future[Any], outcome: object) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


async def _transact(threads: Executor, engine: Engine, work: Callable[[Connection], T]) -> T:
    try:
        async with asyncio.timeout(PATIENCE):
            return await asyncio.get_running_loop().run_in_executor(threads, _attempt, engine, work)
    except TimeoutError:
        raise Unavailable("The database is not answering.") from None
    except DBAPIError as error:
        if "disk" in cause_of(error).lower() or "no space" in cause_of(error).lower():
            raise Unavailable("The server's disk is full or failing.") from error
        raise Unavailable("The database is not available just now.") from error


def _attempt(engine: Engine, work: Callable[[Connection], T], *, again: bool = True) -> T:
    """A connection that died while idle gets a second try. A commit never does: it may be done."""
    with engine.connect() as connection:
        try:
            result = work(connection)
        except DBAPIError as error:
            if not (again and error.connection_invalidated):
                raise
            lost = error
        else:
            connection.commit()
            return result
    try:
        return _attempt(engine, work, again=False)
    except Conflict:  # A lone move commits itself, so it may have met its own first try.
        raise lost from None

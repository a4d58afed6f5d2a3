"""Finding a puzzle, and making it in a worker if it is not stored yet."""

import asyncio
import hmac
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial

from casenight.engine.game import AnyGame
from casenight.engine.puzzle import GRADES, AnyPuzzles
from casenight.puzzles import days, jobs
from casenight.puzzles.slots import Slot, daily_named
from casenight.runtime.errors import Busy, NotFound
from casenight.runtime.tasks import BackgroundTasks
from casenight.runtime.workers import Workers
from casenight.storage.puzzles import StoredPuzzle, add_puzzle, puzzle_by_id, stored_ids
from casenight.storage.store import Store

DAYS_WITHOUT_REPEAT = 366
DAYS_AHEAD = 7
MOST_DRAWS = 100
"""A game with too few puzzles to fill a year gets a repeat after this many, and not a gap."""


def _free() -> None:
    return None


class Shelf:
    """A `charge` is called before a puzzle is made for a visitor, and may refuse it."""

    def __init__(
        self,
        games: Mapping[str, AnyGame],
        store: Store,
        workers: Callable[[], Workers],
        tasks: BackgroundTasks,
        now: Callable[[], float],
    ) -> None:
        self.kinds = {game.id: game.puzzles for game in games.values() if game.puzzles}
        self.now = now
        self._store = store
        self._workers = workers
        self._tasks = tasks
        self._making: dict[str, asyncio.Event] = {}
        self._draws: dict[str, int] = {}
        self._just_started = True

    def kind_of(self, game: str) -> AnyPuzzles:
        if game not in self.kinds:
            known = ", ".join(self.kinds) or "none"
            message = f"There are no puzzles for that game. Games with puzzles: {known}."
            raise NotFound(message, "unknown_game")
        return self.kinds[game]

    async def daily(self, game: str, day: date, charge: Callable[[], None] = _free) -> StoredPuzzle:
        self.kind_of(game)
        days.check_has_daily(day, self.now())
        return await self.fill(Slot.daily(game, day), charge)

    async def find(self, typed_id: str, charge: Callable[[], None] = _free) -> StoredPuzzle:
        """A daily that was made ahead is not found before its day."""
        puzzle_id = typed_id.strip().casefold()
        if (slot := daily_named(puzzle_id)) and slot.day and slot.game in self.kinds:
            return await self.daily(slot.game, slot.day, charge)
        stored = await self._stored(puzzle_id) if puzzle_id.isprintable() else None
        if stored is None or stored.game not in self.kinds:
            raise NotFound("There is no such puzzle.", "no_such_puzzle")
        return stored

    async def fill(self, slot: Slot, charge: Callable[[], None] = _free) -> StoredPuzzle:
        """However many ask for it at once, a node makes it once."""
        while (stored := await self._stored(slot.id)) is None:
            if made := self._making.get(slot.id):
                await made.wait()
                continue
            charge()
            self._making[slot.id] = asyncio.Event()
            try:
                return await self._make(slot)
            finally:
                self._making.pop(slot.id).set()
        return stored

    def make_soon(self, slots: Iterable[Slot]) -> None:
        """For puzzles that a visitor is about to ask for."""
        self._tasks.spawn(self._fill_all(list(slots)))

    async def make_ahead(self) -> None:
        """Every day that is today somewhere, the week after, and the first practice puzzles.

        Its first call does nothing, so that a node that starts has its cores for its tables.
        """
        if self._just_started:
            self._just_started = False
            return
        first, last = days.earliest_today(self.now()), days.latest_today(self.now())
        dates = [first + n * days.DAY for n in range((last - first).days + 1 + DAYS_AHEAD)]
        dailies = [Slot.daily(game, day) for day in dates for game in self.kinds]
        practice = [Slot.practice(game, grade, 1) for grade in GRADES for game in self.kinds]
        await self._fill_all(dailies + practice)

    async def _fill_all(self, slots: list[Slot]) -> None:
        """One at a time, which leaves the other workers to those who wait."""
        stored = await self._store.read(partial(stored_ids, ids=[slot.id for slot in slots]))
        for slot in slots:
            if slot.id not in stored:
                try:
                    await self.fill(slot)
                except Busy:
                    return

    async def _stored(self, puzzle_id: str) -> StoredPuzzle | None:
        return await self._store.read(partial(puzzle_by_id, puzzle_id=puzzle_id))

    async def _make(self, slot: Slot) -> StoredPuzzle:
        """After a draw that fails or hangs, the next call goes on with a new seed."""
        secret = self._store.secret.encode()
        stored = None
        while stored is None:
            draw = self._draws[slot.id] = self._draws.get(slot.id, 0) + 1
            seed = hmac.digest(secret, f"puzzle:{slot.id}:{draw}".encode(), "sha256")
            made = await self._workers().run(jobs.make, self.kinds[slot.game], slot, seed)
            apart = DAYS_WITHOUT_REPEAT if draw < MOST_DRAWS else 0
            stored = await self._store.write(partial(add_puzzle, made=made, days_apart=apart))
        del self._draws[slot.id]
        return stored

"""A seeded series of games between bots."""

import multiprocessing
import os
import random
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casenight.arena.entrants import BotFailed, consult, level_of, load, refused
from casenight.arena.records import check_folder, write_record
from casenight.engine.chance import hash_of
from casenight.engine.errors import Refusal
from casenight.engine.game import AnyGame
from casenight.engine.headless import MAX_MOVES, Feed, numbered_seats
from casenight.engine.match import AnyMatch, Match
from casenight.engine.options import Options
from casenight.engine.replay import record_of
from casenight.engine.seat_state import Occupant
from casenight.runtime.worker import prepare_worker

# A fixed hash seed makes bots that walk a set repeatable; more BLAS threads would only compete.
_WORKER_ENVIRONMENT = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@dataclass(frozen=True)
class Result:
    """One game. Bots are numbered in the order in which they were entered."""

    seated: list[int]
    """The bot in each seat."""
    winners: list[int]
    """Empty when nobody won, or when the game reached the cap."""
    capped: bool
    thinking: list[list[float]]
    """Per bot, the CPU seconds of each decision."""
    findings: Any


@dataclass(frozen=True)
class Contest:
    game: AnyGame
    bots: Sequence[str]
    seed: int = 0
    options: Options | None = None
    max_moves: int = MAX_MOVES
    study: Callable[[AnyMatch], Any] | None = None
    """Looks at each finished match, and fills `Result.findings`."""
    records: Path | None = None
    """A folder for a record of each game."""

    def check(self) -> None:
        """Raises a `Refusal` if no game could start."""
        Match.start(self.game, len(self.bots), "", self.options)
        for name in self.bots:
            load(self.game, name, random.Random())
        if self.records:
            check_folder(self.records)

    def play(self, number: int) -> Result:
        """Game `number`, counted from 0. It depends on nothing but the contest and the number."""
        size = len(self.bots)
        shift = 0 if self.game.roles else number
        seated = [(seat - shift) % size for seat in range(size)]
        label = f"{self.seed}:{number}"
        match = Match.start(self.game, size, hash_of(label), self.options)
        players = [
            load(self.game, self.bots[bot], random.Random(f"{label}:{seat}"))
            for seat, bot in enumerate(seated)
        ]
        random.seed(f"{label}:outside")
        feed = Feed(match, numbered_seats(size))
        where = f"of game {number + 1} with seed {self.seed}"
        thinking: list[list[float]] = [[] for _ in seated]
        while not match.over and len(match.moves) < self.max_moves:
            seat = min(match.prompts)
            name, state = self.bots[seated[seat]], feed.state(seat)
            began = time.process_time()
            action = consult(name, players[seat], state, where)
            thinking[seated[seat]].append(time.process_time() - began)
            try:
                match.play(seat, action, frozenset(range(size)))
            except Refusal as refusal:
                raise refused(name, action, refusal.message, feed.state(seat), where) from None
        if self.records:
            self._record(self.records, number, match, seated)
        winners = [seated[seat] for seat in match.winners]
        findings = self.study(match) if self.study else None
        return Result(seated, winners, not match.over, thinking, findings)

    def results(self, games: int, workers: int | None = None) -> Iterator[Result]:
        """In order, from `workers` processes (default: one per core)."""
        self.check()
        os.environ.update(_WORKER_ENVIRONMENT)
        workers = max(1, min(games, workers or os.cpu_count() or 1))
        others = set(multiprocessing.active_children())
        with ProcessPoolExecutor(
            workers, multiprocessing.get_context("spawn"), prepare_worker
        ) as pool:
            try:
                chunk = max(1, min(8, games // (workers * 8)))
                # Not `pool.map`: the pool trips over the jobs that it cancels, once workers end.
                jobs = deque(
                    pool.submit(self._play_all, range(games)[start : start + chunk])
                    for start in range(0, games, chunk)
                )
                while jobs:
                    yield from jobs.popleft().result()
            except BrokenProcessPool:
                names = ", ".join(self.bots)
                raise BotFailed(
                    f"A process died while playing {names} with seed {self.seed}."
                ) from None
            except BaseException:
                # A bot that never returns would otherwise hold up the exit for good.
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()
                raise

    def record_name(self, number: int) -> str:
        return f"{self.game.id}-{self.seed}-{number + 1:04}.json"

    def _record(self, folder: Path, number: int, match: AnyMatch, seated: list[int]) -> None:
        names = [self.bots[bot].strip() for bot in seated]
        seats: list[Occupant] = []
        for seat, name in enumerate(names):
            label = f"{name} {seat + 1}" if names.count(name) > 1 else name
            if level := level_of(self.game, name):
                seats.append({"name": label, "bot": level})
            else:
                seats.append({"name": label, "bot": None, "program": True})
        record = record_of(match, seats, self.options or self.game.options())
        write_record(folder / self.record_name(number), record)

    def _play_all(self, numbers: range) -> list[Result]:
        return list(map(self.play, numbers))

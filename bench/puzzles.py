"""How long a puzzle takes to make, and whether a year of dailies has a repeat.

The year is made as a server makes it, in a new store with a new secret, so no run's seeds are those
of another. Grades that the year has too few of are topped up with practice puzzles. Times are CPU
time, after one puzzle of each game has loaded its code and data.
"""

import argparse
import asyncio
import math
import statistics
import tempfile
import time
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from random import Random

from casenight.engine.puzzle import GRADES
from casenight.games import GAMES
from casenight.puzzles.shelf import Shelf
from casenight.puzzles.slots import Slot
from casenight.runtime.tasks import BackgroundTasks
from casenight.storage.store import Store

TARGET_SECONDS = 1.0


class TimedWorker:
    """Makes puzzles in this process, and adds up the time of each one's draws."""

    def __init__(self):
        self.seconds = defaultdict(float)
        self.draws = 0

    async def run(self, make, kind, slot, seed):
        began = time.process_time()
        made = make(kind, slot, seed)
        self.seconds[slot] += time.process_time() - began
        self.draws += 1
        return made


async def measure(game, store, days, count):
    """Prints the game's figures, and says whether they meet the targets."""
    worker = TimedWorker()
    shelf = Shelf(GAMES, store, lambda: worker, BackgroundTasks(()), time.time)
    game.puzzles.make(GRADES[0], Random(0))
    dates = [date.today() + timedelta(n) for n in range(days)]
    year = [await shelf.fill(Slot.daily(game.id, day)) for day in dates]
    repeats = days - min(len({one.essence for one in year}), len({one.puzzle for one in year}))
    print(f"{game.title}: {repeats} repeats in {days} dailies, {worker.draws - days} drawn again")
    print(f"  the largest takes {max(len(one.puzzle + one.answer) for one in year)} bytes")
    met = repeats == 0
    for grade in GRADES:
        for number in range(count - sum(one.grade == grade for one in year)):
            await shelf.fill(Slot.practice(game.id, grade, number + 1))
        times = sorted(spent for slot, spent in worker.seconds.items() if slot.grade == grade)
        p99 = times[math.ceil(0.99 * len(times)) - 1]
        met &= p99 < TARGET_SECONDS
        print(
            f"  grade {grade}: {len(times)} puzzles,"
            f" median {statistics.median(times) * 1000:.0f} ms,"
            f" 99th percentile {p99 * 1000:.0f} ms, slowest {times[-1] * 1000:.0f} ms",
            flush=True,
        )
    return met


async def main():
    known = [game.id for game in GAMES.values() if game.puzzles]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=known, action="append")
    parser.add_argument("--days", type=int, default=366)
    parser.add_argument("--count", type=int, default=200, help="puzzles of each grade, at least")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = await Store.open(Path(folder))
        try:
            games = [GAMES[game] for game in given.game or known]
            met = [await measure(game, store, given.days, given.count) for game in games]
        finally:
            await store.close()
    if not all(met):
        raise SystemExit(
            f"Missed: no repeat, and under {TARGET_SECONDS:g} s at the 99th percentile."
        )


if __name__ == "__main__":
    asyncio.run(main())

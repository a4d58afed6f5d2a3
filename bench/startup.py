"""How soon a server is ready and how much memory it idles in, empty and with a long past."""

import argparse
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from bench.load.run import megabytes
from casenight.games.stash.game import STASH
from casenight.storage import schema
from casenight.storage.location import FILE_NAME
from tests.live import Server

STARTS = 5
IDLE_SECONDS = 2


def report(title, servers):
    took, memory = [], []
    for server in servers:
        began = time.perf_counter()
        with server:
            took.append(time.perf_counter() - began)
            time.sleep(IDLE_SECONDS)
            memory.append(megabytes(server.process.pid))
    print(
        f"{title}: ready in {median(took):.2f} s (target under 2), "
        f"idle in {median(memory):.0f} MB (target under 120)",
        flush=True,
    )


def fill(folder, games):
    """Plays one four-seat game of The Stash, and stores it again under other codes."""
    with Server(folder) as server:
        ada, rng = server.player(), Random(1)
        code = ada.host("stash", 4, bots=["normal"] * 3)
        ada.play(code, lambda state: STASH.bots["normal"](state, rng))
    file = server.data / FILE_NAME
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA journal_mode = OFF")
        with database:
            database.execute("CREATE TEMP TABLE copies (copy TEXT)")
            codes = ((f"{number:0{len(code)}}",) for number in range(games - 1))
            database.executemany("INSERT INTO copies VALUES (?)", codes)
            for table in schema.tables, schema.members, schema.moves:
                rest = ", ".join(table.columns.keys()[1:])
                database.execute(f"CREATE TEMP TABLE one_{table} AS SELECT * FROM {table}")
                database.execute(
                    f"INSERT INTO {table} SELECT copy, {rest} FROM copies CROSS JOIN one_{table}"
                )
        [moves] = database.execute("SELECT count(*) FROM one_moves").fetchone()
    print(f"A game of {moves} moves takes {file.stat().st_size / games / 1000:.0f} kB.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="about 25 kB of disk each")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory(prefix="casenight-") as name:
        folder = Path(name)
        report("A new store", (Server(folder / str(start)) for start in range(STARTS)))
        fill(folder / "old", games)
        report(f"{games:,} finished games", (Server(folder / "old") for _ in range(STARTS)))


if __name__ == "__main__":
    main()

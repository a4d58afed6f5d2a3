"""What slow games cost a server while they wait: its memory and CPU, beside an empty server's."""

import argparse
import tempfile
import time
from pathlib import Path

from bench.load.run import cpu_seconds, megabytes
from tests.live import Server

SETTLING_SECONDS = 5


def fill(server, games):
    ada, bo = server.player("Ada"), server.player("Bo")
    for number in range(games):
        ada.host(("stash", "caper", "secrets")[number % 3], 2, guests=[bo], days=7)


def measure(folder, games, seconds):
    with Server(folder, "--rate-limits=off") as server:
        fill(server, games)
        # Python keeps memory that it has once used, so the games wait in a new process.
        server.stop()
        server.start()
        time.sleep(SETTLING_SECONDS)
        pid = server.process.pid
        before = cpu_seconds([pid])
        time.sleep(seconds)
        share = (cpu_seconds([pid]) - before) / seconds
        print(f"{games:,} slow games: {megabytes(pid):.0f} MB, {share:.2%} of a core", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=60)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="casenight-") as folder:
        for games in 0, 1, args.games:
            measure(Path(folder, str(games)), games, args.seconds)


if __name__ == "__main__":
    main()

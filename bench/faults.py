"""The long fault test: the tests' storm, with more tables and many more faults."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.faults.storm import Storm
from tests.faults.takeover import seconds_to_take_over
from tests.faults.worlds import Cluster, Laptop
from tests.storage.servers import NotInstalled, Postgres, Redis


def weather(title, world, args):
    counts = asyncio.run(Storm(world, args.seed).run(tables=args.tables, rounds=args.rounds))
    print(f"{title}: every check held (target: every one).")
    print("  " + ", ".join(f"{kind}: {count:,}" for kind, count in sorted(counts.items())))


def two_nodes(folder, args):
    with Postgres() as postgres, Redis() as redis, Cluster(folder, postgres, redis) as cluster:
        slowest = max(seconds_to_take_over(cluster) for _ in range(3))
        print(f"Clocks and bots carry on {slowest:.1f} s after a kill, worst of 3 (target 5).")
        if args.only != "takeover":
            weather("Two nodes", cluster, args)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["sqlite", "cluster", "takeover"])
    parser.add_argument("--tables", type=int, default=24, help="games at once")
    parser.add_argument("--rounds", type=int, default=12, help="times that each fault strikes")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="casenight-") as folder:
        if args.only in (None, "sqlite"):
            with Laptop(Path(folder)) as laptop:
                weather("One node on SQLite", laptop, args)
        if args.only != "sqlite":
            try:
                two_nodes(Path(folder), args)
            except NotInstalled as missing:
                raise SystemExit(f"Two nodes cannot run: {missing}.") from None


if __name__ == "__main__":
    main()

"""Steps a second of each PettingZoo environment, beside those of the first release.

The release is taken from git. Each side plays random legal actions in a process of its own, in
alternate rounds, and is charged its CPU time for everything: resets, observations and masks too.
"""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

RELEASE = "64d0a8c"
TARGET = 4
STEPS = {"stash": 4000, "caper": 400, "secrets": 1000}
ROOT = Path(__file__).parents[1]


def play(table, steps, rng):
    """Whole games, until at least `steps` moves are made. Returns how many were."""
    made = 0
    while made < steps:
        table.reset(seed=rng.getrandbits(32))
        for _ in table.agent_iter():
            seen, _, ended, truncated, _ = table.last()
            if ended or truncated:
                table.step(None)
            else:
                table.step(rng.choice(seen["action_mask"].view(bool).nonzero()[0]))
                made += 1
    return made


def measure(game, seed):
    from casenight.pettingzoo import env

    table, rng = env(game), Random(seed)
    play(table, STEPS[game] // 4, rng)
    began = time.process_time()
    return play(table, STEPS[game], rng) / (time.process_time() - began)


def speed_of(source, game, seed):
    command = [sys.executable, __file__, "--measure", game, "--seed", str(seed)]
    environment = os.environ | {"PYTHONPATH": str(source), "OPENBLAS_NUM_THREADS": "1"}
    return float(subprocess.check_output(command, env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--measure", choices=STEPS, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.measure:
        print(measure(given.measure, given.seed))
        return
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"This needs a clone with commit {RELEASE} in its history.")
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        for game in STEPS:
            rounds = [
                [speed_of(tree / "src", game, seed) for tree in (Path(folder), ROOT)]
                for seed in range(given.seed, given.seed + given.rounds)
            ]
            then, now = map(median, zip(*rounds, strict=True))
            print(
                f"{game}: {now:,.0f} steps a second, against {then:,.0f} at {RELEASE}: "
                f"{now / then:.1f} times (target {TARGET})",
                flush=True,
            )


if __name__ == "__main__":
    main()

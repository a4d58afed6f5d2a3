"""How often The Stash's bots win, how long Hard thinks, and how long a game lasts."""

import argparse
import re
from statistics import mean, quantiles

from casenight.arena.contest import Contest
from casenight.arena.standings import tally
from casenight.games.stash.game import STASH

BLUFFER = "bench.stash_rivals:bluffer"
LINES = [
    ("Hard against two Normals", ["hard", "normal", "normal"], "50%"),
    ("Hard against three Normals", ["hard", "normal", "normal", "normal"], "42%"),
    ("Normal against two Easies", ["normal", "easy", "easy"], "60%"),
    ("Hard against two bluffers", ["hard", BLUFFER, BLUFFER], "33.3%, its share"),
    ("Hard against three bluffers", ["hard", BLUFFER, BLUFFER, BLUFFER], "25%, its share"),
    ("Hard against one Normal", ["hard", "normal"], "50%, its share"),
]


def turns(match):
    return match.state.turn.number


def arguments(description, games=2000):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games, help="games a line")
    parser.add_argument("--workers", type=int, help="processes (default: one per core)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="run the lines that this pattern matches")
    return parser.parse_args()


def main():
    args = arguments(__doc__)
    for title, bots, target in LINES:
        if not re.search(args.only, title):
            continue
        contest = Contest(STASH, bots, args.seed, study=turns)
        results = list(contest.results(args.games, args.workers))
        standings = tally(results)
        slow = quantiles([took for result in results for took in result.thinking[0]], n=100)[98]
        print(
            f"{title}: {standings.describe(0)} (target {target}); "
            f"p99 {slow * 1000:.1f} ms a decision (target 200); "
            f"{mean(result.findings for result in results):.1f} turns; {standings.draws} undecided",
            flush=True,
        )


if __name__ == "__main__":
    main()

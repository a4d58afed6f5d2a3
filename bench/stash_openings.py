"""Puts each piece of opening advice to the test: one changed habit, against two Normal bots."""

import re

from bench.stash_strength import arguments
from casenight.arena.contest import Contest
from casenight.arena.standings import tally
from casenight.games.stash.game import STASH

HABITS = {
    "isolator": "Names one of its own cards in every question",
    "bluffer": "Names its own cards a third of the time",
    "double_bluffer": "Names two of its own cards to test a location",
    "careless_asker": "Also asks about cards that it has already placed",
    "walker": "Never takes a passage",
    "any_shower": "Shows any card, not one that the asker has seen",
}


def main():
    args = arguments(__doc__)
    print("A habit that makes no difference wins 33.3%.")
    for bot, habit in HABITS.items():
        if not re.search(args.only, habit):
            continue
        contest = Contest(STASH, [f"bench.stash_rivals:{bot}", "normal", "normal"], args.seed)
        standings = tally(contest.results(args.games, args.workers))
        print(f"{habit}: {standings.describe(0)}", flush=True)


if __name__ == "__main__":
    main()

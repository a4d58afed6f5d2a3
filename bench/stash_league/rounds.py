"""Many lines of games played in rounds, so that a run can be stopped and resumed at any time."""

import argparse
import json
import re
from collections import defaultdict
from pathlib import Path

from casenight.arena.standings import Standings

GAMES_A_ROUND = 12
"""Each bot has each seat equally often, at two, three and four seats."""


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=2000, help="games a line")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="play the lines that this pattern matches")
    parser.add_argument("--log", type=Path, help="a file of results, to add to and to report on")
    return parser.parse_args()


def play(lines, summarise, args):
    """From contests by title, to each one's games as `summarise(result)`. Ctrl-C ends it early."""
    games = defaultdict(list)
    for row in args.log.read_text().splitlines() if args.log and args.log.exists() else ():
        seed, title, summaries = json.loads(row)
        if seed == args.seed:
            games[title] += summaries
    chosen = {title: line for title, line in lines.items() if re.search(args.only, title)}
    try:
        for goal in range(GAMES_A_ROUND, args.games + GAMES_A_ROUND, GAMES_A_ROUND):
            for title, contest in chosen.items():
                numbers = range(len(games[title]), min(goal, args.games))
                summaries = [summarise(contest.play(number)) for number in numbers]
                games[title] += summaries
                if args.log and summaries:
                    with args.log.open("a") as log:
                        print(json.dumps([args.seed, title, summaries]), file=log)
    except KeyboardInterrupt:
        print("Stopped early.")
    return {title: games[title] for title in chosen if games[title]}


def share(wins):
    """Of some true or false results, with its 95 % interval."""
    return Standings(len(wins), [sum(wins)], 0, 0).describe(0)

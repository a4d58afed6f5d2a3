"""What a player of a quick case has to do, against two bots, and about how long that takes."""

import argparse
from collections import Counter
from statistics import mean, quantiles

from casenight.arena.contest import Contest
from casenight.engine.pace import LIVE
from casenight.games.stash.game import STASH

TURN_SECONDS = 40
"""A guess at a person's turn, with their notes on the questions since the last one."""
SHOW_SECONDS = 5


def moves(match):
    return [(move.seat, move.action["type"]) for move in match.moves[1:]]


def effort(made, seat):
    """The seat's turns, the cards that it showed, and the minutes in all."""
    own = Counter(kind for mover, kind in made if mover == seat)
    turns, by_bots = own["end"] + own["accuse"], len(made) - own.total()
    seconds = turns * TURN_SECONDS + own["show"] * SHOW_SECONDS + by_bots * mean(LIVE.bot_delay)
    return turns, own["show"], seconds / 60


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games a line")
    parser.add_argument("--workers", type=int, help="processes (default: one per core)")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    options = STASH.read_options({"board": False})
    for level in STASH.bots:
        contest = Contest(STASH, ["normal", level, level], args.seed, options, study=moves)
        results = contest.results(args.games, args.workers)
        # The arena moves the first bot on by one seat a game.
        efforts = [effort(result.findings, n % 3) for n, result in enumerate(results)]
        turns, shown, minutes = zip(*efforts, strict=True)
        tenths = quantiles(minutes, n=10)
        print(
            f"Normal against two {level} bots: {mean(turns):.1f} turns of its own, "
            f"{mean(shown):.1f} cards shown, {mean(minutes):.1f} minutes "
            f"({tenths[0]:.1f} to {tenths[-1]:.1f} in four games of five)",
            flush=True,
        )


if __name__ == "__main__":
    main()

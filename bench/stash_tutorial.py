"""How a newcomer who takes every hint fares against two Easy bots, and how long games last."""

import argparse
import random
import re
from collections import Counter
from statistics import mean, quantiles

from casenight.arena.contest import Contest
from casenight.arena.standings import tally
from casenight.engine.headless import numbered_seats
from casenight.engine.match import Match
from casenight.games.stash.game import STASH


def pupil(state):
    return STASH.coach(state).hint.action


def easy(state):
    """Easy, told that its table is a tutorial."""
    state = {**state, "options": {"tutorial": True}}
    return STASH.bots["easy"](state, random.Random(random.getrandbits(32)))


def study(match):
    """The lessons that the winner was given, prompt by prompt, and the length of the game."""
    met, again = set(), Match(STASH, match.seed, [])
    for move in match.moves:
        if move.seat in match.winners:
            state = again.seat_state(move.seat, numbered_seats(match.state.seats))
            met.update(lesson.id for lesson in STASH.coach(state).lessons)
        again.apply(move)
    return met, match.state.turn.number


def length(match):
    return set(), match.state.turn.number


def spread(results):
    turns = [result.findings[1] for result in results]
    tenths = quantiles(turns, n=10)
    return f"{mean(turns):.1f} turns, {tenths[0]:.0f} to {tenths[-1]:.0f} in four games of five"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="games a line")
    parser.add_argument("--workers", type=int, help="processes (default: one per core)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="play the lines that this pattern matches")
    args = parser.parse_args()

    def play(*bots, study=length):
        contest = Contest(STASH, bots, args.seed, study=study)
        return list(contest.results(args.games, args.workers))

    if re.search(args.only, "The pupil"):
        results = play(
            "bench.stash_tutorial:pupil", *["bench.stash_tutorial:easy"] * 2, study=study
        )
        lessons = [result.findings[0] for result in results if result.winners == [0]]
        print(f"The pupil won {tally(results).describe(0)}, in {spread(results)}")
        for lesson, count in Counter(one for met in lessons for one in met).most_common():
            print(f"It met {lesson} in {count} of its {len(lessons)} wins")
    for level in ("normal", "easy"):
        if re.search(args.only, title := f"Four {level} bots"):
            print(f"{title}: {spread(play(*[level] * 4))}", flush=True)


if __name__ == "__main__":
    main()

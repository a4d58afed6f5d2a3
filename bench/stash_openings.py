"""Puts each piece of opening advice to the test: a Normal bot with one habit changed.

It plays two rivals drawn from the league and Hard. Each habit has the same deals and rivals as the
unchanged bot, and the figure is the difference in wins.
"""

from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from bench.stash_league import rounds
from bench.stash_league.kinds import FITTED_TO, STRANGERS, contest

RIVALS = [*FITTED_TO.values(), *STRANGERS.values(), "hard"]
HABITS = {
    "unchanged": "Unchanged",
    "careless_asker": "Also asks about cards that it has placed",
    "isolator": "Names one of its own cards in every question",
    "double_bluffer": "Names two of its own cards to test the third",
    "own_when_solved": "Names its own card of a solved kind, never the answer",
    "any_shower": "Shows any card, not one that the asker has seen",
    "room_hider": "Shows a location last",
    "guesser": "Guesses when two answers are left",
    "walker": "Never takes a passage",
    "hiker": "Heads for a location in doubt, even when the roll falls short",
}
NEED_THE_BOARD = ("walker", "hiker", "room_hider")


class Line(NamedTuple):
    habit: str
    board: bool
    seed: int

    def play(self, number):
        bots = [f"bench.stash_habits:{self.habit}", *Random(number).choices(RIVALS, k=2)]
        return contest(bots, self.seed, board=self.board).play(number)


def title(habit, board):
    return f"{HABITS[habit]} | {'board' if board else 'no board'}"


def main():
    args = rounds.arguments(__doc__)
    args.only = args.only and f"{args.only}|Unchanged"
    lines = {
        title(habit, board): Line(habit, board, args.seed)
        for board in (True, False)
        for habit in HABITS
        if board or habit not in NEED_THE_BOARD
    }
    results = rounds.play(lines, lambda result: result.winners == [0], args)
    for name, wins in results.items():
        line = f"{name}: {rounds.share(wins)} of {len(wins)}"
        if lines[name].habit != "unchanged":
            usual = results[title("unchanged", lines[name].board)]
            gains = [100 * (won - had) for won, had in zip(wins, usual, strict=False)]
            line += f"; {fmean(gains):+.1f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.1f} points"
        print(line)


if __name__ == "__main__":
    main()

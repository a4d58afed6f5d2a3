"""Puts each piece of opening advice to the test: a Normal bot with one habit changed.

It plays two rivals drawn from the league. Each habit has the same deals and rivals as the
unchanged bot, and the figure is the difference in wins.
"""

import random
from functools import lru_cache
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from bench import stash_habits
from bench.stash_league import rounds
from bench.stash_league.kinds import FITTED_TO, STRANGERS
from casenight.arena.entrants import load
from casenight.engine.headless import play_out
from casenight.engine.match import Match
from casenight.games.stash.game import STASH

SEATS = 3
RIVALS = [*FITTED_TO.values(), *STRANGERS.values()]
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
        """Whether it wins. A game is played again only from where the habit first changes it."""
        match, decisions = unchanged_game(number, self.board, self.seed)
        habit = getattr(stash_habits, self.habit)
        for moves, state, chance in decisions if self.habit != "unchanged" else ():
            if habit(state, dict(match.moves[moves].action)) != match.moves[moves].action:
                match = Match(STASH, match.seed, match.moves[:moves])
                random.setstate(chance)
                _play_on(match, number, lambda state: habit(state, stash_habits.unchanged(state)))
                break
        return match.winners == [number % SEATS]


@lru_cache(maxsize=rounds.GAMES_A_ROUND)
def unchanged_game(number, board, seed):
    """With each of the bot's decisions: the moves before it, its State, and the rivals' chance."""
    label, decisions = f"{seed}:{number}", []
    match = Match.start(STASH, SEATS, label, STASH.read_options({"board": board}))

    def bot(state):
        decisions.append((len(match.moves), state, random.getstate()))
        return stash_habits.unchanged(state)

    random.seed(label)
    _play_on(match, number, bot)
    return match, decisions


def _play_on(match, number, bot):
    players = [load(STASH, name, random) for name in Random(number).choices(RIVALS, k=SEATS - 1)]
    players.insert(number % SEATS, bot)
    play_out(match, players)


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
    results = rounds.play(lines, bool, args)
    for name, wins in results.items():
        line = f"{name}: {rounds.share(wins)} of {len(wins)}"
        if lines[name].habit != "unchanged":
            usual = results[title("unchanged", lines[name].board)]
            gains = [100 * (won - had) for won, had in zip(wins, usual, strict=False)]
            line += f"; {fmean(gains):+.1f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.1f} points"
        print(line)


if __name__ == "__main__":
    main()

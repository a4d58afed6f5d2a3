"""Whether Dirty Little Secrets is a good game: skill wins, no card is dead, no seat is favoured."""

import argparse
from collections import Counter
from typing import NamedTuple

import numpy as np

from casenight.arena.contest import Contest, Result
from casenight.arena.standings import tally
from casenight.engine.match import AnyMatch
from casenight.games.secrets.cards import NAMES, TIMES
from casenight.games.secrets.events import Arranged
from casenight.games.secrets.game import SECRETS

RIVALS = {
    "never investigates": "bench.secrets_rivals:guesser",
    "hunts only the 8": "bench.secrets_rivals:hunter",
}


class Findings(NamedTuple):
    turns: float
    kept: list[tuple[int, ...]]
    shares: list[float]
    """Of the win, by seat. A shared win is split, and so is a team's."""
    first: int


def study(match: AnyMatch) -> Findings:
    seats = match.state.seats
    kept = {e.seat: e.cards or () for e in match.events if isinstance(e, Arranged)}
    shares = [(seat in match.winners) / len(match.winners) for seat in range(seats)]
    turns = match.state.turns / seats
    return Findings(turns, [kept[seat] for seat in range(seats)], shares, match.state.first)


def show(line: str, figure: str, target: str, met: bool) -> None:
    print(f"  {line:34} {figure:42} {target:20} {'met' if met else 'MISSED'}", flush=True)


def percentages(shares: list[float]) -> str:
    return " ".join(f"{share:.1%}" for share in shares)


def report_self_play(results: list[Result], seats: int) -> None:
    games: list[Findings] = [result.findings for result in results]
    hands = [pair for game in games for pair in zip(game.kept, game.shares, strict=True)]
    kept = Counter(time for cards, _ in hands for time in cards)
    sides = len(SECRETS.teams(seats))
    for time in TIMES:
        wins = np.mean([share for cards, share in hands if time in cards]) * seats / sides
        rate = kept[time] / len(hands)
        figure = f"{rate:.1%}, and then wins {wins:.1%}"
        show(f"Keeps {time} {NAMES[time]}", figure, "15 to 95 %", 0.15 <= rate <= 0.95)
    for line, rows in {
        "Wins by seat": [game.shares for game in games],
        "Wins by place in the turn order": [np.roll(game.shares, -game.first) for game in games],
    }.items():
        shares = (np.mean(rows, axis=0) * seats / sides).tolist()
        fair = all(abs(share - 1 / sides) <= 0.05 for share in shares)
        show(line, percentages(shares), f"{1 / sides:.1%} ± 5", fair)
    turns = [game.turns for game in games]
    low, high = np.percentile(turns, [10, 90])
    figure = f"{np.mean(turns):.1f} (8 in 10 games: {low:.1f} to {high:.1f})"
    show("Turns a player", figure, "8 to 16", bool(8 <= np.mean(turns) <= 16))
    slow = 1000 * np.percentile([t for r in results for bot in r.thinking for t in bot], 99)
    show("Decision, 99th percentile", f"{slow:.1f} ms of CPU", "under 200 ms", bool(slow < 200))


def report_duel(line: str, results: list[Result], target: float) -> None:
    """How often the second bot is among the losers. A shared win counts for it."""
    standings = tally(results)
    low, high = standings.interval(1)
    beaten = 1 - standings.share(1)
    figure = f"{beaten:.1%} ({1 - high:.1%} to {1 - low:.1%})"
    show(line, figure, f"at least {target:.0%}", beaten >= target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=list(SECRETS.seats))
    parser.add_argument("--games", type=int, default=2000, help="for each line")
    parser.add_argument("--workers", type=int, help="default: one for each core")
    args = parser.parse_args()

    def play(seats: int, first: str, second: str) -> list[Result]:
        bots = {2: [first, second], 3: [first, second, first], 4: [first, second] * 2}[seats]
        return list(Contest(SECRETS, bots, seed=1, study=study).results(args.games, args.workers))

    for seats in args.seats:
        print(f"{seats} players, {args.games} games a line", flush=True)
        report_self_play(play(seats, "hard", "hard"), seats)
        for name, rival in RIVALS.items():
            report_duel(f"Hard beats one who {name}", play(seats, "hard", rival), 0.7)
        if seats == 2:
            report_duel("Hard beats Normal", play(seats, "hard", "normal"), 0.6)
            report_duel("Normal beats Easy", play(seats, "normal", "easy"), 0.65)


if __name__ == "__main__":
    main()

"""How fast and how fairly leagues are seated.

python -m bench.leagues [--clubs 20] [--seed 1000]

Speed is that of `POST /api/leagues/{code}/rounds` at a real server on loopback. Fairness comes from
simulated clubs, in which chance picks the first player and the winner of every game.
"""

import argparse
import tempfile
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean

import psutil

from casenight.games import GAMES
from casenight.leagues.history import History
from casenight.leagues.points import points_of
from tests.leagues.club import play_rounds
from tests.live import Server

ENTRANTS, ROUNDS, TIMED_ROUNDS = 40, 5, 3
SHAPES = [("stash", 3), ("stash", 4), ("stash", 6), ("caper", 2), ("secrets", 2), ("secrets", 4)]


def cpu_seconds(server):
    main = psutil.Process(server.process.pid)
    return sum(sum(one.cpu_times()[:2]) for one in (main, *main.children(recursive=True)))


def timed(server, call):
    """The answer, the seconds that it took, and the seconds of the server's CPU."""
    cpu, began = cpu_seconds(server), time.perf_counter()
    return call(), time.perf_counter() - began, cpu_seconds(server) - cpu


def speed(server, players, game):
    organiser, times = players[0], []
    body = {"name": "Bench", "game": game, "options": {"timer": None}}
    path = f"/api/leagues/{organiser.call('POST', '/api/leagues', body)['code']}"
    for player in players:
        player.call("POST", f"{path}/entrants", {})
    for _ in range(TIMED_ROUNDS):
        league, *took = timed(server, lambda: organiser.call("POST", f"{path}/rounds", {}))
        times.append(took)
        table_of = {
            who: table["code"]
            for table in league["rounds"][-1]["tables"]
            for who in table["players"]
        }
        for player in players:
            player.call("POST", f"/api/tables/{table_of[player.id]}/leave", {})
    wall, cpu = map(max, zip(*times, strict=True))
    print(
        f"{game}: {len(players)} entrants are seated in at most {wall:.2f} s (target: under 1),",
        f"with {cpu:.2f} s of CPU",
    )
    *_, cpu = timed(server, lambda: [one.call("GET", f"{path}/pulse") for one in players])
    print(f"  a pulse takes {cpu / len(players) * 1e3:.1f} ms of CPU")


def fairness(game, size, clubs, rng):
    repeats, gaps, any_gaps, owed = [], [], [], []
    for _ in range(clubs):
        outcomes, points = play_rounds(game, ENTRANTS, size, ROUNDS, rng), Counter()
        history = History(game, [one.fixture for one in outcomes])
        repeats.append(sum(times > 1 for times in history.met.values()) / ENTRANTS)
        owed += map(abs, history.firsts_owed.values())
        for one in outcomes:
            if one.fixture.round < ROUNDS:
                points.update(dict(zip(one.fixture.seats, points_of(one), strict=True)))
            else:
                gaps += [abs(points[a] - points[b]) for a, b in combinations(one.fixture.seats, 2)]
        any_gaps += [abs(a - b) for a, b in combinations(points.values(), 2)]
    print(
        f"{game.id} in {size}s: {fmean(repeats):.2f} opponents met twice (target: under 1);",
        f"last round's tables {fmean(gaps):.0f} points apart, any two {fmean(any_gaps):.0f};",
        f"first moves {fmean(owed):.2f} off a fair share" if owed else "",
    )


def roles(clubs, rng):
    """The Detective wins seven games in ten."""
    game, earned, leans = GAMES["caper"], [], []
    for _ in range(clubs):
        outcomes = play_rounds(game, ENTRANTS, 2, ROUNDS, rng, odds=(3, 7))
        earned += [points_of(one) for one in outcomes if one.fixture.round > 1]
        history = History(game, [one.fixture for one in outcomes])
        leans += [abs(history.lean(who)) for who in history.last_role]
    thief, detective = map(fmean, zip(*earned, strict=True))
    print(f"caper, 70 % to the Detective: {thief:.1f} and {detective:.1f} points a game by role;")
    print(f"  {leans.count(1) / len(leans):.1%} of entrants have their roles three to two")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1000)
    asked = parser.parse_args()
    rng = Random(asked.seed)
    for game, size in SHAPES:
        fairness(GAMES[game], size, asked.clubs, rng)
    roles(asked.clubs, rng)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        players = [server.player(f"Player {number}") for number in range(200)]
        for game in GAMES:
            speed(server, players, game)


if __name__ == "__main__":
    main()

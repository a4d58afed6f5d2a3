"""Fits the weights in `games/secrets/judge/weights.py` with CMA-ES, starting from those in use.

A candidate takes one seat, at two seats and at three, against Hards with today's weights or against
Normals. It scores by its points over the best other seat's, squashed so that only near the win do
they count. The result then plays fresh games beside today's weights: take it only if it is ahead.
"""

import argparse
from math import sqrt, tanh
from random import Random
from statistics import mean, stdev

import cma
import numpy as np

from casenight.engine.headless import play_out
from casenight.engine.match import Match
from casenight.games.secrets.bots.book import measured_book
from casenight.games.secrets.bots.hard import by_the_book
from casenight.games.secrets.bots.normal import normal
from casenight.games.secrets.game import SECRETS
from casenight.games.secrets.judge.weights import FITTED, Weights
from casenight.games.secrets.typed import typed_state

SHARES = ("most_lost", "caution", "ends_at_odds")
FIRST_STEP = 0.35
"""Weights move by factors, so this is about 40 %."""


def play(weights, seats, seed, *, against_normals=False):
    """The candidate's side's share of the win, and its squashed lead."""
    rng, book = Random(seed), measured_book()
    side = rng.choice(SECRETS.teams(seats))

    def player(state):
        if state["seat"] in side:
            return by_the_book(typed_state(state), rng, book, weights)
        return normal(state, rng) if against_normals else by_the_book(typed_state(state), rng, book)

    match = Match.start(SECRETS, seats, seed)
    play_out(match, [player] * seats)
    scores = match.view(None).scores
    totals = {team: sum(scores[seat] for seat in team) for team in SECRETS.teams(seats)}
    lead = totals.pop(side) - max(totals.values())
    return sum(seat in side for seat in match.winners) / len(match.winners), tanh(lead / 3)


def weights_at(point):
    scaled = dict(zip(Weights._fields, np.exp(point) * FITTED, strict=True))
    scaled |= {name: min(scaled[name], 0.9) for name in SHARES}
    return Weights(**{name: round(float(value), 2) for name, value in scaled.items()})


def fit(generations, candidates, games):
    settings = {"popsize": candidates, "seed": 1, "verbose": -9, "CMA_diagonal": True}
    search = cma.CMAEvolutionStrategy([0.0] * len(FITTED), FIRST_STEP, settings)
    means = []
    for generation in range(generations):
        points = search.ask()
        costs = [
            -mean(
                play(weights, 2 + n % 2, f"fit {generation} {n}", against_normals=n % 5 == 0)[1]
                for n in range(games)
            )
            for weights in map(weights_at, points)
        ]
        search.tell(points, costs)
        means.append(search.mean.copy())
        print(f"Generation {generation + 1}: {weights_at(search.mean)}", flush=True)
    # Games are noisy, so the search wanders round its goal.
    return weights_at(np.mean(means[len(means) // 2 :], axis=0))


def check(weights, seats, games):
    wins = [play(weights, seats, f"check {seats} {n}")[0] for n in range(games)]
    fair, error = 1 / len(SECRETS.teams(seats)), 1.96 * stdev(wins) / sqrt(games)
    print(f"{seats} seats: {mean(wins):.1%} ± {error:.1%}, fair {fair:.1%}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--candidates", type=int, default=16)
    parser.add_argument("--games", type=int, default=40, help="for each candidate")
    parser.add_argument("--checks", type=int, default=1000, help="fresh games for each line")
    args = parser.parse_args()
    weights = fit(args.generations, args.candidates, args.games)
    print(f"Result: {weights}", flush=True)
    for seats in 2, 3:
        check(weights, seats, args.checks)


if __name__ == "__main__":
    main()

"""The chance that a rival wins on their next turn, and that Hard wins by playing on."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from bench.stash_fit.games import STYLES
from casenight.deduction.case.model import Question
from casenight.games.stash.reading.race import Rivals
from casenight.games.stash.reading.reading import Reading


class Position(NamedTuple):
    """Hard has asked its question, and may accuse or play on."""

    features: dict
    confidence: float
    right: bool


def fit(games, numbers):
    next_turn, pace = _next_turn(games)
    race = replace(numbers.race, next_turn=next_turn, pace=pace)
    return replace(race, playing_on=_playing_on(games, replace(numbers, race=race)))


def _next_turn(games):
    rows, won = [], []
    for game in games:
        for turn, seat in enumerate(game.turns[:-1], 1):
            history = game.history(seat, turn)
            if game.styles[seat] != "hard" or not history.contenders:
                continue
            rivals = Rivals(history, game.hands, np.random.default_rng(0))
            features = rivals.features()
            for place, rival in enumerate(rivals.seats):
                if rival in (later := game.turns[turn:]):
                    row = {n: f[place, 0] if np.ndim(f) else f for n, f in features.items()}
                    rows.append(row | {style: style == game.styles[rival] for style in STYLES})
                    won.append(game.winners == [rival] and later.count(rival) == 1)
    weights = logistic(rows, won)
    pace = {style: weights.pop(style) for style in STYLES}
    return weights, pace


def _playing_on(games, numbers):
    """Longstaff and Schwartz's method: playing on is worth what the best later gamble brings."""
    stories = [
        (list(_positions(game, seat, numbers)), game.winners == [seat])
        for game in games
        for seat, style in enumerate(game.styles)
        if style == "hard"
    ]
    rows = [position.features for positions, _ in stories for position in positions]
    weights = None
    for _ in range(6):
        outcomes = []
        for positions, outcome in stories:
            backwards = []
            for features, confidence, right in reversed(positions):
                backwards.append(outcome)
                if weights and confidence > _chance(features, weights):
                    outcome = right
            outcomes += reversed(backwards)
        weights = logistic(rows, outcomes)
    return weights


def _positions(game, seat, numbers):
    for entry in game.history(seat).case.log:
        if isinstance(entry, Question) and entry.asker == seat:
            reading = Reading(game.history(seat, entry.turn), numbers)
            if reading.history.contenders and reading.counted.stashes.max() < 1:
                belief, standing = reading.belief, reading.standing
                features = standing.features(belief.doubt, belief.confidence, standing.threat)
                yield Position(features, belief.confidence, belief.favourite == game.stash)


def _chance(features, weights):
    return 1 / (1 + np.exp(-sum(weights[name] * value for name, value in features.items())))


def logistic(rows, outcomes):
    """Weights by feature, by Newton's method with a light ridge."""
    x, y = np.array([list(row.values()) for row in rows], float), np.array(outcomes, float)
    weights, ridge = np.zeros(x.shape[1]), 0.3 * np.eye(x.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-x @ weights))
        slope = x.T @ (y - chance) - ridge @ weights
        weights += np.linalg.solve(x.T * (chance * (1 - chance)) @ x + ridge, slope)
    return dict(zip(rows[0], weights.round(3).tolist(), strict=True))

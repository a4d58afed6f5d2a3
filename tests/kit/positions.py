"""States from every phase of every game, under every house rule."""

import itertools
from random import Random

import pytest

from casenight.engine.headless import numbered_seats
from casenight.engine.legal import random_action
from casenight.engine.match import Match
from casenight.games import GAMES

_RULES = ("face_up", "everyone_shows", "accuse_anywhere", "must_move")
_COMBINATIONS = [
    {"board": board, **dict(zip(_RULES, switches, strict=True))}
    for board, *switches in itertools.product((True, False), repeat=1 + len(_RULES))
]
TABLES = [
    *((game.id, seats, {}) for game in GAMES.values() for seats in game.seats),
    *(
        ("stash", 2 + number % 5 if rules["board"] else 3 + number % 4, rules)
        for number, rules in enumerate(_COMBINATIONS)
    ),
]


def _name(game, seats, rules):
    return "-".join([game, str(seats), *(rule for rule, on in rules.items() if on)])


every_table = pytest.mark.parametrize(
    ("game", "seats", "rules"), TABLES, ids=[_name(*table) for table in TABLES]
)


def positions(game, seats, rules, seed=0, accusing=0.04):
    """One match, before each move of a random game with some timeouts, and at its end.

    In The Stash, an accusation that comes up is made only with the chance `accusing`.
    """
    game, rng = GAMES[game], Random(seed)
    match = Match.start(game, seats, f"kit {seed}", game.read_options({"timer": 60, **rules}))
    while not match.over:
        yield match
        seat = rng.choice(sorted(match.prompts))
        if match.prompts[seat] and rng.random() < 0.05:
            match.apply(match.time_out(seat))
            continue
        chance = accusing if len(match.moves) < 60 else 1
        action = random_action(match, seat, rng)
        while game.id == "stash" and action["type"] == "accuse" and rng.random() > chance:
            action = random_action(match, seat, rng)
        match.play(seat, action)
    yield match


def state_of(match, viewer):
    return match.seat_state(viewer, numbered_seats(match.events[0].seats))


def first(game, seats, rules, wanted, seeds=range(50)):
    """The first position that is `wanted`."""
    games = (positions(game, seats, rules, seed) for seed in seeds)
    return next(filter(wanted, itertools.chain.from_iterable(games)))

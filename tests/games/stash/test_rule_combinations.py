"""The checks that every game must pass, under each combination of the house rules."""

from itertools import product

import pytest

from casenight.games.stash.game import STASH
from casenight.games.stash.options import PRIVATE_RULES
from tests.games.checks import CHECKS, played_under

COMBINATIONS = [
    dict(zip(PRIVATE_RULES, values, strict=True)) for values in product((True, False), repeat=4)
]


def named(rules):
    usual = STASH.options()
    changed = [rule for rule, value in rules.items() if value != getattr(usual, rule)]
    return "+".join(changed).replace("board", "quick") or "published"


every_combination = pytest.mark.parametrize("rules", COMBINATIONS, ids=named)


def sizes(rules):
    return STASH.seats_with(STASH.read_options(rules))


@every_combination
def test_the_shared_checks_hold(rules):
    """Each check gets one size of table. With even hands, it is one that leaves cards over."""
    game, seats = played_under(STASH, **rules), (4, 5) if rules["face_up"] else sizes(rules)
    for number, check in enumerate(CHECKS, COMBINATIONS.index(rules)):
        check(game, seats[number % len(seats)], number)


@pytest.mark.slow
@every_combination
@pytest.mark.parametrize("must_move", [False, True])
def test_the_shared_checks_hold_at_every_size_of_table(rules, must_move):
    game = played_under(STASH, **rules, must_move=must_move)
    for seats, check in product(sizes(rules), CHECKS):
        check(game, seats, 100 + seats)

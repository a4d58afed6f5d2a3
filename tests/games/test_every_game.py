import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casenight.games import GAMES
from tests.games.checks import CHECKS

TABLES = [
    pytest.param(game, seats, id=f"{game.id}-{seats}")
    for game in GAMES.values()
    for seats in game.seats
]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__.removeprefix("check_"))
@pytest.mark.parametrize(("game", "seats"), TABLES)
@settings(max_examples=3)
@given(seed=st.integers(0, 2**32))
def test_shared_check(game, seats, check, seed):
    check(game, seats, seed)

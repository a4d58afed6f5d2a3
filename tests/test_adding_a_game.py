import pytest
from msgspec.structs import replace

from casenight.arena.contest import Contest
from casenight.arena.standings import tally
from casenight.engine.match import Match
from tests.games.checks import CHECKS, assert_same_bytes, with_events
from tests.safe import SAFE, Locked


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__.removeprefix("check_"))
@pytest.mark.parametrize("seats", SAFE.seats)
def test_the_example_passes_the_checks_that_all_games_share(check, seats):
    for seed in range(5):
        check(SAFE, seats, seed)


def tried_ten(number):
    dealt = Match.start(SAFE, 2, "seed").moves
    moves = with_events(dealt, lambda e: replace(e, number=number) if type(e) is Locked else e)
    match = Match(SAFE, "seed", moves)
    match.play(0, {"type": "try", "number": 10})
    return match.moves


@pytest.mark.parametrize("viewer", [1, None])
def test_others_learn_nothing_from_a_try(viewer):
    assert_same_bytes(SAFE, tried_ten(3), tried_ten(17), viewer)


def test_the_secrecy_check_notices_a_difference():
    with pytest.raises(AssertionError):
        assert_same_bytes(SAFE, tried_ten(3), tried_ten(17), 0)


def test_the_arena_plays_the_example():
    contest = Contest(SAFE, ["normal", "easy"])
    standings = tally(map(contest.play, range(200)))
    assert sum(standings.wins) == 200
    assert standings.interval(0)[0] > 0.5

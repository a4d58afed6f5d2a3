from operator import attrgetter

import pytest

from casenight.arena.contest import Contest
from casenight.arena.entrants import BotFailed
from casenight.arena.standings import Standings, tally
from casenight.engine.errors import Malformed
from casenight.games import GAMES

STASH = GAMES["stash"]


def outcomes(results):
    return [(result.seated, result.winners, result.findings) for result in results]


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    def contest(seed):
        return Contest(STASH, ["normal", "easy", "easy"], seed, study=attrgetter("seq"))

    here = outcomes(map(contest(5).play, range(4)))
    assert outcomes(contest(5).results(4, workers=2)) == here
    assert outcomes(map(contest(6).play, range(4))) != here


def test_every_bot_gets_every_seat():
    contest = Contest(STASH, ["easy"] * 3, max_moves=1)
    assert [contest.play(n).seated for n in range(3)] == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]


def test_roles_do_not_rotate():
    contest = Contest(GAMES["caper"], ["easy"] * 2, max_moves=1)
    assert [contest.play(n).seated for n in range(2)] == [[0, 1], [0, 1]]


def test_the_first_and_third_bots_win_together():
    contest = Contest(GAMES["secrets"], ["easy"] * 4)
    for number in range(4):
        assert sorted(contest.play(number).winners) in ([0, 2], [1, 3], [0, 1, 2, 3])


def test_an_endless_game_is_a_draw():
    contest = Contest(STASH, ["tests.arena.rogues:stalls"] * 3, max_moves=50)
    assert tally(map(contest.play, range(2))) == Standings(
        2, [0, 0, 0], draws=2, capped=2, first_losses=[[], [], []]
    )


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("raises", "ZeroDivisionError"), ("cheats", "peek"), ("returns_a_set", "An action is")],
)
def test_a_failing_bot_is_named_with_the_seed_and_the_offer(bot, cause):
    with pytest.raises(BotFailed) as failure:
        Contest(STASH, [f"tests.arena.rogues:{bot}"] * 3, seed=41).play(0)
    for part in (f"rogues:{bot}", cause, "game 1 with seed 41", '{"type": "roll"}'):
        assert part in failure.value.message


def test_a_bot_that_kills_its_process_does_not_hang_the_arena():
    with pytest.raises(BotFailed, match="process died"):
        list(Contest(STASH, ["tests.arena.rogues:dies"] * 3).results(1))


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("expert", "no bot"),
        ("no_such_module:play", "No module named"),
        ("tests.arena.rogues:absent", 'no function "absent"'),
    ],
)
def test_a_bot_that_cannot_be_found_gets_the_cause(bot, cause):
    with pytest.raises(Malformed, match=cause):
        Contest(STASH, [bot, "easy", " Normal"]).check()


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Standings(games, [wins], 0, 0).interval(0) == pytest.approx(interval, abs=1e-4)

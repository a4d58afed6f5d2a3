from collections import Counter
from random import Random

import pytest

from casenight.games import GAMES
from casenight.leagues.history import History
from casenight.leagues.pairing import pair
from casenight.leagues.sizes import table_sizes
from tests.leagues.club import play_rounds

STASH, CAPER, SECRETS = (GAMES[name] for name in ("stash", "caper", "secrets"))


def history_after(game, entrants, size, rounds, seed=1):
    outcomes = play_rounds(game, entrants, size, rounds, Random(seed))
    return History(game, [one.fixture for one in outcomes])


@pytest.mark.parametrize(
    ("game", "wanted", "people", "sizes"),
    [
        (STASH, 3, 1, [2]),
        (STASH, 3, 2, [2]),
        (STASH, 3, 5, [5]),
        (STASH, 3, 7, [4, 3]),
        (STASH, 4, 6, [3, 3]),
        (STASH, 4, 9, [5, 4]),
        (STASH, 6, 7, [4, 3]),
        (CAPER, 2, 5, [2, 2, 2]),
        (SECRETS, 2, 7, [3, 2, 2]),
        (SECRETS, 4, 5, [3, 2]),
        (SECRETS, 4, 11, [4, 4, 3]),
    ],
)
def test_tables_are_near_the_size_that_is_wanted(game, wanted, people, sizes):
    assert table_sizes(people, game.seats, wanted) == sizes


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_bot_plays_only_where_the_numbers_need_one(game):
    for wanted in game.seats:
        for people in range(1, 60):
            sizes = table_sizes(people, game.seats, wanted)
            assert set(sizes) <= set(game.seats)
            assert sum(sizes) - people == (people == 1 or (game is CAPER and people % 2))


def test_those_who_are_level_meet_if_they_have_not_yet():
    points = {f"p{number}": number // 3 * 30 for number in range(12)}
    tables = pair(points, [3, 3, 3, 3], History(STASH, []), seed=1)
    assert [{points[who] for who in table} for table in tables] == [{90}, {60}, {30}, {0}]


@pytest.mark.parametrize(("game", "entrants", "size"), [(STASH, 24, 3), (CAPER, 8, 2)])
def test_nobody_meets_twice_while_there_are_others_to_meet(game, entrants, size):
    assert set(history_after(game, entrants, size, 4).met.values()) == {1}


def test_the_one_left_over_in_word_caper_is_someone_else_each_round():
    history = history_after(CAPER, 7, 2, 4)
    assert [times for (one, _), times in history.met.items() if one is None] == [1] * 4


def test_the_last_in_the_standings_is_the_first_to_meet_the_bot():
    tables = pair({"a": 40, "b": 30, "c": 20, "d": 10, "e": 0}, [2] * 3, History(CAPER, []), seed=1)
    assert tables[-1] == ["e", None]


def test_word_capers_roles_alternate():
    history = history_after(CAPER, 20, 2, 4)
    assert set(history.roles.values()) == {2}


def test_four_who_play_in_teams_have_each_partner_once():
    partnered = history_after(SECRETS, 4, 4, 3).partnered
    assert Counter(partnered.values()) == {1: 12}


def test_the_first_move_goes_round():
    outcomes = play_rounds(STASH, 4, 4, 4, Random(2))
    assert len({one.fixture.seats[one.fixture.first] for one in outcomes}) == 4

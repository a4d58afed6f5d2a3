import csv
import io

import pytest

from casenight.games import GAMES
from casenight.leagues.outcomes import Outcome
from casenight.leagues.points import STAKE, points_of, role_points
from casenight.leagues.spreadsheet import as_text
from casenight.leagues.standings import standings
from casenight.storage.leagues import Entrant, Fixture
from casenight.storage.rows import Player
from tests.leagues.league import Club

STASH, CAPER, SECRETS = (GAMES[name] for name in ("stash", "caper", "secrets"))


def game_of(seats, *winners, worth=(), **more):
    fixture = Fixture(
        code="", round=1, number=1, started_at=0, seats=tuple(seats), role_points=worth
    )
    return Outcome(fixture, "finished", True, winners, **more)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_even_chance_is_worth_the_same_at_every_table(game):
    for size in game.seats:
        worth, teams = role_points(game, []), game.teams(size)
        earned = [points_of(game_of("abcdef"[:size], *team, worth=worth))[0] for team in teams]
        assert sum(earned) / len(earned) == STAKE


def test_a_draw_gives_the_stake_back_to_those_who_stayed():
    assert points_of(game_of("abc", gone={1})) == [10, 0, 10]


def test_a_win_by_a_leavers_bot_is_no_draw_and_its_share_goes_to_nobody():
    assert points_of(game_of("abc", gone={1}, won_by_bots=1)) == [0, 0, 0]
    assert points_of(game_of("abcd", 0, gone={2}, won_by_bots=1)) == [20, 0, 0, 0]


def test_a_win_in_the_role_that_wins_less_is_worth_more():
    earlier = [game_of("ab", 0)] * 25 + [game_of("ab", 1)] * 65
    assert role_points(CAPER, earlier) == (33, 14)
    assert points_of(game_of("ab", 0, worth=(33, 14))) == [33, 0]
    assert role_points(CAPER, [game_of("ab", 1)] * 200) == (40, 10)


def test_games_against_bots_and_leavers_say_nothing_about_the_roles():
    assert role_points(CAPER, [game_of(["a", None], 1), game_of("ab", 1, gone={0})]) == (20, 20)


def test_ties_are_broken_by_opposition_and_then_shared():
    entrants = [Entrant(Player(who, who), "in") for who in "abcdef"]
    games = [game_of("ab", 0), game_of("cd", 0), game_of("ca", 0), game_of("db", 0)]
    placed = standings(SECRETS, entrants, [*games, game_of("ef")])
    assert [(one.place, one.entrant.player.id, one.tally.points) for one in placed] == [
        (1, "c", 40),
        (2, "a", 20),
        (2, "d", 20),
        (4, "e", 10),
        (4, "f", 10),
        (6, "b", 0),
    ]
    placed = standings(SECRETS, entrants, [game_of("ab", 0), game_of("cd", 0), game_of("de", 0)])
    assert [(one.entrant.player.id, one.opposition) for one in placed[:3]] == [
        ("c", 10),
        ("d", 10),
        ("a", 0),
    ]


def test_opposition_is_rounded_as_on_paper():
    games = [game_of("abcde", 1), game_of("bf", 1)]
    [placing] = standings(STASH, [Entrant(Player("a", "a"), "in")], games)
    assert placing.opposition == 6.3  # 25 points a game for b, and none for three others


@pytest.mark.parametrize(
    "name", ["=1+1", "+44", "-x", "@SUM(A1)", "007", "＝1", "\u200b=1", "True"]
)
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.anyio
async def test_the_csv_holds_the_standings_with_names_as_text(node):
    club = await Club.founded(node, table_size=4)
    for name in ('Zoë, "Z"', "=HYPERLINK(1)", "a;=1+1", "李"):
        await club.enter(name)
    [table] = await club.open_round()
    await club.win(table, 0)
    response = await club.caller(node.stranger).request("GET", "/standings.csv")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {'Zoë, "Z"', "'=HYPERLINK(1)", "a;'=1+1", "李"}
    assert [row["points"] for row in rows] == ["40", "0", "0", "0"]
    assert rows[0]["player"] == table["players"][0]

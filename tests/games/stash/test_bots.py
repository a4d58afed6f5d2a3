from random import Random

import pytest

from casenight.deduction.count.odds import solve
from casenight.deduction.sheet import Sheet
from casenight.engine.headless import numbered_seats
from casenight.games.stash import events as e
from casenight.games.stash.cards import CARDS, INDEX
from casenight.games.stash.game import STASH
from casenight.games.stash.options import StashOptions
from casenight.games.stash.situation import Situation
from tests.games.checks import bot_match
from tests.games.stash.positions import neck_and_neck
from tests.games.stash.tables import ANSWER, THREE_HANDS, TWO_HANDS, Table
from tests.games.stash.test_rule_combinations import every_combination, table_for

ACCUSATION = {"type": "accuse", "crew": "rosa", "method": "laptop", "location": "workshop"}


def choices(level, table, tries=12):
    return [STASH.bots[level](table.state(), Random(seed)) for seed in range(tries)]


@pytest.mark.parametrize("level", STASH.bots)
@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("must_move", [False, True])
def test_bots_finish_games_and_only_hard_ever_accuses_wrongly(level, seats, must_move):
    """S11, S22"""
    match = bot_match(STASH, [level] * seats, seats, StashOptions(must_move=must_move))
    assert match.winners
    assert level == "hard" or not match.state.out


@every_combination
def test_all_three_levels_play_together_under_the_house_rules(rules):
    seats, options = table_for(rules)
    match = bot_match(STASH, ["hard", "normal", "easy", "easy", "hard"][:seats], 2, options)
    assert match.winners
    assert set(match.state.out) <= {0, 4}


@pytest.mark.parametrize("level", STASH.bots)
@pytest.mark.parametrize("must_move", [False, True])
def test_the_last_player_left_solves_it_alone(level, must_move):
    table = Table(None, "kitchen", "kitchen", must_move=must_move)
    table.do("end")
    table.accuse("jun", "laptop", "kitchen")
    table.accuse("jun", "laptop", "gallery")
    table.play_on(STASH.bots[level])
    assert table.match.winners == [0]


@pytest.mark.parametrize("seats", STASH.seats)
def test_every_mark_on_normals_sheet_is_certain(seats):
    """The pitfall of unsound deduction: the sheet may miss a fact, but never invents one."""
    match = bot_match(STASH, ["normal"] * seats, 5)
    for seat in range(seats):
        case = Situation.of(match.seat_state(seat, numbered_seats(seats))).case
        sheet, odds = Sheet(case), solve(case).cards
        for owner in range(case.stash + 1):
            assert all(odds[INDEX[card], owner] == 1 for card in sheet.has(owner))
            assert all(sheet.may_have(owner, c) or odds[INDEX[c], owner] == 0 for c in CARDS)


def test_the_sheet_settles_one_of_these_once_the_others_are_crossed_out():
    table = Table(None, "gallery")
    table.do("end")
    table.ask("marcus", "dynamite")
    table.do("show", card="dynamite")
    assert Sheet(Situation.of(table.state(0)).case).has(2) == {"dynamite"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_wrong_accusation_clears_none_of_its_cards(level):
    table = Table("workshop", "kitchen")
    table.do("end")
    table.accuse("rosa", "laptop", "terrace")
    table.do("end")
    table.ask("rosa", "laptop")
    assert choices(level, table, 1) == [ACCUSATION]


def test_easy_accuses_when_nobody_answers_it_but_not_in_a_tutorial():
    """S26"""
    table = Table("workshop")
    table.ask(*ANSWER[:2])
    assert choices("easy", table, 1) == [ACCUSATION]
    in_a_tutorial = {**table.state(), "options": {"tutorial": True}}
    assert STASH.bots["easy"](in_a_tutorial, Random(0)) == {"type": "end"}


def test_easy_makes_nothing_of_the_others_questions():
    table = Table("workshop", "workshop")
    table.do("end")
    table.ask(*ANSWER[:2])
    table.round_to(0)
    assert ACCUSATION not in choices("easy", table)


def test_easy_remembers_that_an_unanswered_card_may_lie_in_a_corner():
    table = Table("terrace", hands=TWO_HANDS)
    table.ask("rosa", "dynamite")
    assert choices("easy", table, 1) == [{"type": "end"}]


@pytest.mark.parametrize(("level", "slips"), [("easy", range(1, 20)), ("normal", [0])])
def test_normal_asks_about_cards_that_it_has_not_seen_and_easy_mostly_does(level, slips):
    table = Table("library")
    table.ask("theo", "laptop")
    table.do("show", card="theo")
    table.round_to(0)
    table.roll(6, 6)
    table.do("move", to="terrace")
    named = [action[kind] for action in choices(level, table, 100) for kind in ("crew", "method")]
    unseen = set(CARDS[:12]) - {"theo", *THREE_HANDS[0]}
    assert unseen <= set(named)
    assert sum(card not in unseen for card in named) in slips


def test_normal_leaves_a_location_that_it_has_cleared_for_one_in_doubt():
    table = Table("library")
    table.ask("rosa", "laptop")
    table.do("show", card="library")
    table.round_to(0)
    table.roll(3, 4)
    assert choices("normal", table, 1) == [{"type": "move", "to": "terrace"}]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_normal_and_hard_show_the_same_card_again(level):
    table = Table("library")
    table.ask("rosa", "laptop")
    table.do("show", card="library")
    table.round_to(0)
    table.ask("theo", "blowtorch")
    assert {action["card"] for action in choices(level, table)} == {"library"}


def test_hard_names_cards_that_nobody_can_show_to_isolate_the_location():
    table = Table("kitchen")
    table.ask("rosa", "laptop")
    table.round_to(0)
    table.roll(6, 6)
    table.do("move", to="workshop")
    (asked,) = choices("hard", table, 1)
    assert asked["crew"] in ("marcus", "vivian", "rosa")
    assert asked["method"] in ("drill-kit", "laptop")


def test_hard_gambles_when_a_rival_is_about_to_win_and_not_once_they_are_out():
    (gamble,) = choices("hard", neck_and_neck(rivals_out=False), 1)
    assert gamble in (ACCUSATION, {**ACCUSATION, "location": "music-room"})
    assert choices("hard", neck_and_neck(rivals_out=True), 1) == [{"type": "end"}]


def test_with_two_players_bots_look_at_the_corners():
    """S22"""
    match = bot_match(STASH, ["normal", "hard"], 1)
    assert {event.seat for event in match.events if isinstance(event, e.Peeked)} == {0, 1}


def test_the_same_state_and_chance_give_the_same_game():
    first, second = (bot_match(STASH, ["hard", "normal", "easy"], 3) for _ in range(2))
    assert first.events == second.events

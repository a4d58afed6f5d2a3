from collections import Counter

import pytest

from casenight.engine.errors import Malformed
from casenight.engine.match import Match
from casenight.games.stash import events as e
from casenight.games.stash.cards import CARDS, CREW, LOCATIONS, METHODS
from casenight.games.stash.game import STASH
from tests.games.stash.tables import Table


def games(seats, count=60):
    return [Match.start(STASH, seats, f"seed {n}") for n in range(count)]


@pytest.mark.parametrize("seats", STASH.seats)
def test_one_card_of_each_kind_is_stashed_and_the_rest_are_dealt(seats):
    """S1"""
    for match in games(seats, 10):
        state = match.state
        crew, method, location = state.stash
        assert (crew in CREW, method in METHODS, location in LOCATIONS) == (True, True, True)
        dealt = [card for hand in state.hands for card in hand]
        assert sorted([*state.stash, *dealt, *state.corners.values()]) == sorted(CARDS)


def test_any_card_can_be_stashed():
    """S1"""
    assert {card for match in games(3, 100) for card in match.state.stash} == set(CARDS)


@pytest.mark.parametrize(
    ("seats", "sizes"), [(3, [6] * 3), (4, [5, 5, 4, 4]), (5, [4, 4, 4, 3, 3]), (6, [3] * 6)]
)
def test_hands_are_as_even_as_can_be_and_their_sizes_are_public(seats, sizes):
    """S2"""
    match = Match.start(STASH, seats, "seed")
    assert match.view(None).hand_sizes == tuple(map(len, match.state.hands))
    assert sorted(match.view(None).hand_sizes, reverse=True) == sizes


def test_chance_decides_who_gets_the_extra_cards():
    """S2"""
    assert len({match.view(None).hand_sizes for match in games(4)}) == 6


def test_the_highest_opening_roll_starts_and_those_tied_roll_again():
    """S3"""
    ties = 0
    for match in games(4):
        rolls = [event for event in match.events if isinstance(event, e.RolledForFirst)]
        contenders = [0, 1, 2, 3]
        ties += len(rolls) > 4
        while rolls:
            latest, rolls = rolls[: len(contenders)], rolls[len(contenders) :]
            assert [roll.seat for roll in latest] == contenders
            highest = max(sum(roll.dice) for roll in latest)
            contenders = [roll.seat for roll in latest if sum(roll.dice) == highest]
        assert list(match.prompts) == contenders
    assert ties


def test_turns_go_in_seat_order():
    """S3"""
    table = Table()
    assert [table.do("end")[-1].seat for _ in range(4)] == [1, 2, 0, 1]


@pytest.mark.parametrize("seats", [2, 6])
def test_all_six_pawns_and_tokens_are_on_the_board(seats):
    """S4"""
    match = Match.start(STASH, seats, "seed")
    view = match.view(None)
    assert view.pawns == match.events[0].plan.starts
    assert len(set(view.pawns)) == len(set(view.tokens) & set(LOCATIONS)) == 6


def test_two_players_get_seven_cards_each_and_a_card_lies_in_each_corner():
    """S22"""
    match = Match.start(STASH, 2, "seed")
    assert match.view(0).hand_sizes == (7, 7)
    corners = ["kitchen", "observatory", "boathouse", "wine-cellar"]
    assert match.view(0).corners == dict.fromkeys(corners)
    assert Match.start(STASH, 3, "seed").state.corners == {}


@pytest.mark.parametrize("seats", [1, 7])
def test_the_game_is_for_two_to_six(seats):
    with pytest.raises(Malformed, match="2 to 6 players"):
        Match.start(STASH, seats, "seed")


def test_the_dice_are_two_fair_dice():
    """S7"""
    table, faces = Table(), Counter()
    for _ in range(600):
        (rolled,) = table.do("roll")
        faces.update(rolled.dice)
        table.do("end")
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert faces.total() == 1200
    assert all(150 < count < 250 for count in faces.values())

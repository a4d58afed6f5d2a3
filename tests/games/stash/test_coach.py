from random import Random

import pytest

from casenight.engine.coaching import Advice
from casenight.engine.headless import numbered_seats, play_out
from casenight.engine.match import Match
from casenight.games.stash.game import STASH
from tests.games.checks import random_play
from tests.games.stash.tables import TWO_HANDS, Table

MOMENTS = {"first-move", "first-location", "first-card", "unanswered", "solved"}


def follow_the_coach(match, rng):
    """Seat 0 takes every hint, against Easy bots. Returns the lessons that it met."""
    met = set()

    def pupil(state):
        advice = STASH.coach(state)
        met.update(lesson.id for lesson in advice.lessons)
        return advice.hint.action

    rivals = [lambda state: STASH.bots["easy"](state, rng)] * (match.state.seats - 1)
    play_out(match, [pupil, *rivals])
    return met


def lessons(table, seat=0):
    return {lesson.id: lesson.text for lesson in STASH.coach(table.state(seat)).lessons}


@pytest.mark.parametrize("seed", range(8))
def test_following_the_hints_meets_all_five_moments_and_wins(seed):
    """S26"""
    match = Match.start(STASH, 3, f"seed {seed}", STASH.read_options({"tutorial": True}))
    assert follow_the_coach(match, Random(seed)) == MOMENTS
    assert match.winners == [0]


def test_a_tutorial_has_no_clock_and_the_same_honest_deal_as_any_game():
    """S26"""
    tutorial = Match.start(STASH, 3, "seed", STASH.read_options({"tutorial": True}))
    assert list(tutorial.prompts.values()) == [None]
    assert tutorial.events[1:] == Match.start(STASH, 3, "seed").events[1:]


def test_a_lucky_first_question_is_followed_by_one_that_gets_an_answer():
    table = Table("workshop")
    table.ask("rosa", "laptop")
    assert set(lessons(table)) == {"unanswered", "solved"}
    assert "first-card" in follow_the_coach(table.match, Random(1))


def test_an_answer_overheard_is_checked_by_a_question_of_your_own_before_accusing():
    table = Table("library", "workshop", "workshop")
    table.ask("marcus", "drill-kit")
    table.do("show", card="library")
    for _ in range(2):
        table.do("end")
        table.ask("rosa", "laptop")
    table.do("end")
    assert set(lessons(table)) == {"first-card", "solved"}
    assert STASH.coach(table.state()).hint.action["type"] != "accuse"
    assert "unanswered" in follow_the_coach(table.match, Random(1))


def test_each_lesson_speaks_of_the_players_own_position():
    """S26"""
    table = Table()
    assert list(lessons(table)) == ["first-move"]
    assert "The nearest is the kitchen, 7 steps away" in lessons(table)["first-move"]
    assert lessons(table, seat=1) == {}
    table.roll(6, 6)
    table.do("move", to="kitchen")
    assert list(lessons(table)) == ["first-location"]
    assert "You hold the kitchen yourself" in lessons(table)["first-location"]
    table.ask("jun", "laptop")
    table.do("show", card="jun")
    assert list(lessons(table)) == ["first-card"]
    assert "Seat 3 showed you Jun" in lessons(table)["first-card"]
    assert "Seat 2 passed" in lessons(table)["first-card"]
    table.round_to(0)
    table.ask("rosa", "laptop")
    assert (
        "You hold the kitchen, so Rosa and the laptop must be in the stash."
        in lessons(table)["unanswered"]
    )
    assert "solved" not in lessons(table)
    table.round_to(0)
    table.roll(6, 6)
    table.do("move", to="workshop")
    table.ask("rosa", "laptop")
    assert "Rosa, the laptop and the workshop" in lessons(table)["solved"]
    assert "Everyone else has passed on the workshop." in lessons(table)["solved"]


def test_with_two_players_an_unanswered_card_may_lie_in_a_corner():
    table = Table("terrace", hands=TWO_HANDS)
    table.ask("rosa", "laptop")
    assert list(lessons(table)) == ["unanswered"]
    assert "or face down in a corner" in lessons(table)["unanswered"]


@pytest.mark.parametrize(("seats", "must_move"), [(2, False), (3, True), (5, False)])
def test_every_prompt_has_a_legal_hint_however_the_player_has_strayed(seats, must_move):
    options = STASH.read_options({"must_move": must_move})
    for match in random_play(STASH, seats, 4, options=options, max_moves=150):
        for viewer in range(seats):
            hint = STASH.coach(match.seat_state(viewer, numbered_seats(seats))).hint
            assert (hint is not None) == (viewer in match.prompts)
            assert hint is None or match.decide(viewer, hint.action).events
    assert STASH.coach(match.seat_state(None, numbered_seats(seats))) == Advice()

import re
from functools import cache

import pytest

from casenight.engine.coaching import Advice
from casenight.engine.headless import numbered_seats
from casenight.engine.match import Match
from casenight.games.stash.cards import CARDS, CREW, METHODS, in_a_sentence
from casenight.games.stash.game import STASH
from casenight.games.stash.judge.insight import by_counting
from casenight.games.stash.situation import Situation
from tests.games.checks import random_play
from tests.games.judging import play
from tests.games.stash.tables import ANSWER, TWO_HANDS, Table

MOMENTS = {"first-move", "first-location", "first-card", "unanswered", "solved"}
SAYS_TO = {
    "first-showing": {"show"},
    "first-move": {"roll", "move", "passage"},
    "first-location": {"ask"},
}


@cache
def tutorials():
    return [play(STASH, seed, rivals="easy", options={"tutorial": True}) for seed in range(12)]


def tutorial_advice():
    return [given for played in tutorials() for given in played.advice]


def lessons(table, seat=0):
    """Those after the aim."""
    aim, *rest = STASH.coach(table.state(seat)).lessons
    assert aim.id == "aim"
    return {lesson.id: lesson.text for lesson in rest}


def hint(table):
    return STASH.coach(table.state()).hint


def test_following_the_hints_wins_and_meets_every_moment_that_the_game_had():
    """S26"""
    met = [{one.id for _, a in played.advice for one in a.lessons} for played in tutorials()]
    assert all(played.won for played in tutorials())
    assert all(ids >= MOMENTS - {"unanswered"} for ids in met)
    assert all(ids & {"inference", "unanswered"} for ids in met)
    assert any(ids >= MOMENTS for ids in met)


def test_the_aim_comes_first_even_before_the_players_turn():
    first = STASH.coach(Table().state(2)).lessons[0]
    assert "Be the first to name the three cards" in first.text


def test_no_lesson_is_contradicted_by_the_hint_beside_it():
    for state, advice in tutorial_advice():
        hinted = advice.hint.action["type"]
        may_accuse = any(offer["type"] == "accuse" for offer in state["prompt"]["offers"])
        for lesson in advice.lessons:
            assert hinted in SAYS_TO.get(lesson.id, {hinted})
            if lesson.id == "solved":
                assert ("Accuse now" in lesson.text) == (hinted == "accuse") == may_accuse
                assert hinted != "ask"


def test_hints_keep_to_opening_moves_or_say_that_this_is_an_exception():
    for state, advice in tutorial_advice():
        if (action := advice.hint.action)["type"] == "ask":
            insight = by_counting(Situation.of(state).case)
            named = action["crew"], action["method"]
            two_own = all(map(insight.is_own_in_open_kind, named))
            against = two_own or any(map(insight.is_ruled_out_but_showable, named))
            assert not any(map(insight.gives_the_answer_away, named))
            assert ("This time" in advice.hint.text) == against


def test_a_hint_never_claims_to_test_a_card_whose_holder_is_known():
    claims = 0
    for state, advice in tutorial_advice():
        insight = by_counting(Situation.of(state).evidence)
        if tested := advice.hint.text.partition("so it tests ")[2]:
            claims += 1
            assert all(insight.holder(c) is None for c in CARDS if in_a_sentence(c) in tested)
    assert claims


def test_the_coach_says_room_as_the_table_does():
    for _, advice in tutorial_advice():
        said = [advice.hint.text, *(f"{one.title} {one.text}" for one in advice.lessons)]
        assert "location" not in " ".join(said)


@pytest.mark.parametrize("seats", STASH.seats)
def test_the_first_question_names_no_card_from_the_hand_while_its_kind_is_open(seats):
    for seed in range(8):
        state = Match.start(STASH, seats, f"seed {seed}").seat_state(0, numbered_seats(seats))
        insight = by_counting(Situation.of(state).case)
        for location in insight.worth.asking:
            assert not any(map(insight.is_own_in_open_kind, insight.best_question(location)))


def test_a_hint_fits_the_coachs_bar():
    assert max(len(advice.hint.text) for _, advice in tutorial_advice()) <= 125


def test_a_tutorial_has_no_clock_and_the_same_honest_deal_as_any_game():
    """S26"""
    tutorial = Match.start(STASH, 3, "seed", STASH.read_options({"tutorial": True}))
    assert list(tutorial.prompts.values()) == [None]
    assert tutorial.events[1:] == Match.start(STASH, 3, "seed").events[1:]


def test_a_lucky_first_question_is_followed_by_the_accusation():
    table = Table("workshop")
    table.ask("rosa", "laptop")
    assert set(lessons(table)) == {"unanswered", "solved"}
    assert tuple(hint(table).action.values()) == ("accuse", *ANSWER)


def test_the_first_deduction_is_worked_at_once_and_stays_as_it_was():
    table = Table(None, "gallery")
    table.do("end")
    table.ask("marcus", "dynamite")
    assert "inference" not in lessons(table)
    table.do("show", card="dynamite")
    worked = lessons(table)["inference"]
    assert worked.startswith(
        "Seat 3 showed one of Marcus, dynamite, gallery (turn 2). "
        "You hold Marcus and the gallery. So Seat 3 has the dynamite."
    )
    table.round_to(1)
    table.ask("jun", "drill-kit")
    table.do("show", card="jun")
    assert lessons(table)["inference"] == worked


def test_the_first_card_shown_between_rivals_explains_note_it_and_names_no_secret():
    def told(card):
        table = Table(None, "gallery")
        table.do("end")
        table.ask("jun", "dynamite")
        assert "hidden-card" not in lessons(table)
        table.do("show", card=card)
        assert "hidden-card" not in lessons(table, seat=1) | lessons(table, seat=2)
        return lessons(table)["hidden-card"]

    assert told("jun") == told("dynamite")
    assert "Seat 3 showed Seat 2 a card, and so holds Jun, the dynamite or the gal" in told("jun")
    assert "“Note it”" in told("jun")


def test_a_worked_deduction_in_a_real_game_is_true():
    """Its last step names a card and its holder, or the stash."""
    worked = 0
    for played in tutorials():
        dealt = played.record.events[1]
        for lesson in played.advice[-1][1].lessons:
            if lesson.id == "inference":
                worked += 1
                *_, claim = re.findall(r"[Ss]o ([^.]+)\.", lesson.text.split(" The assistant")[0])
                holder = re.match(r"Seat (\d) has", claim)
                cards = dealt["hands"][int(holder[1]) - 1] if holder else dealt["stash"]
                assert any(card.replace("-", " ") in claim.lower() for card in cards)
    assert worked > len(tutorials()) / 2


def test_a_stray_move_into_a_corridor_is_answered_with_undo():
    table = Table("library")
    table.roll(1, 1)
    table.do("move", to="kitchen")
    assert hint(table).action == {"type": "undo"}
    table.do("undo")
    action = hint(table).action
    assert action["crew"] in CREW
    assert action["method"] in METHODS


def test_each_lesson_speaks_of_the_players_own_position():
    """S26"""
    table = Table()
    assert list(lessons(table)) == ["first-move"]
    assert "You play Marcus" in lessons(table)["first-move"]
    assert lessons(table, seat=1) == {}
    table.roll(3, 4)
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
    assert (
        "Everyone else has passed on Rosa, the laptop and the workshop" in lessons(table)["solved"]
    )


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

import re

import pytest

from casenight.engine.offers import actions_in
from casenight.engine.review import grade_of
from casenight.games.stash.game import STASH
from casenight.games.stash.judge.insight import by_counting
from casenight.games.stash.judge.scores import Judge
from casenight.games.stash.situation import Situation
from casenight.games.stash.words import odds
from tests.games.checks import as_record
from tests.games.judging import play, review_of
from tests.games.stash.positions import neck_and_neck, reading
from tests.games.stash.tables import ANSWER, Table


def grade(table, kind, **fields):
    return grade_of(Judge(Situation.of(table.state())).score({"type": kind, **fields}).loss)


def verdicts(table, seat=0):
    return STASH.review(as_record(table.match), seat, None, True).verdicts


def solved():
    table = Table("workshop")
    table.ask("rosa", "laptop")
    return table


@pytest.mark.parametrize("seats", STASH.seats)
@pytest.mark.parametrize("must_move", [False, True])
def test_a_player_who_takes_every_hint_is_never_faulted(seats, must_move):
    for seed in range(3):
        played = play(STASH, seed, seat=seed % 2, seats=seats, options={"must_move": must_move})
        by_counting.cache_clear()
        review = review_of(STASH, played)
        assert {verdict.grade for verdict in review.verdicts} == {"best"}
        assert review.accuracy == 100


@pytest.mark.parametrize("seats", [2, 4])
def test_every_option_has_a_score_and_none_beats_the_hint(seats):
    for state, advice in play(STASH, 7, seats=seats).advice:
        judge = Judge(Situation.of(state))
        assert judge.best == advice.hint.action
        for offer in state["prompt"]["offers"]:
            for action in list(actions_in(offer))[:: 81 if offer["type"] == "accuse" else 1]:
                assert 0 <= judge.score(action).loss <= 1
        assert judge.score(judge.best).loss == 0


@pytest.mark.parametrize("player", ["easy", "random"])
def test_a_move_that_gains_nothing_is_never_best_and_each_fault_has_a_remedy(player):
    idle = 0
    for seed in range(6):
        review = review_of(STASH, play(STASH, seed, player=player, rivals="easy"))
        grades = {verdict.seq: verdict.grade for verdict in review.verdicts}
        for question in review.questions:
            if question.asked.bits == 0:
                idle += 1
                assert grades.get(question.seq) != "best"
        for verdict in review.verdicts:
            assert (verdict.better is None) == (verdict.grade == "best")
            assert verdict.better is None or re.match(r"[^.]+ was (better|time to)", verdict.better)
            assert not re.search(
                r"\b(is|can|has|here) (?!the hardest|ask from)", verdict.better or ""
            )
            words = f"{verdict.text} {verdict.better}"
            assert not re.search(r"\bbits?\b|\d\.\d", words)
            assert len(words) <= 320
    assert idle or player == "random"


def test_naming_a_card_that_was_shown_is_faulted_with_its_holder():
    table = Table("kitchen")
    table.ask("theo", "laptop")
    table.do("show", card="theo")
    table.round_to(0)
    table.ask("theo", "dynamite")
    table.do("show", card="theo")
    again = verdicts(table)[-1]
    assert again.grade == "blunder"
    assert "It was already certain that Seat 2 had Theo" in again.text
    assert "Theo" not in again.better


def test_naming_your_own_cards_at_the_start_is_faulted():
    assert grade(Table("library"), "ask", crew="marcus", method="drill-kit") in ("slip", "blunder")


def test_one_card_of_your_own_is_sound_unless_the_rest_of_the_question_is_not():
    table = Table("library")
    assert grade(table, "ask", crew="marcus", method="laptop") == "good"
    table.ask("theo", "blowtorch")
    table.do("show", card="blowtorch")
    table.round_to(0)
    assert grade(table, "ask", crew="marcus", method="blowtorch") == "blunder"


def test_a_quick_case_allows_two_cards_of_your_own_but_not_three():
    own = {"crew": "marcus", "method": "drill-kit"}
    assert grade(Table(board=False), "ask", **own, location="library") == "good"
    assert grade(Table(board=False), "ask", **own, location="kitchen") == "blunder"


def test_the_hint_for_a_solved_kind_names_a_card_from_the_hand_and_not_the_answer():
    table = Table(board=False)
    table.do("ask", crew="rosa", method="drill-kit", location="workshop")
    table.round_to(0)
    insight = Judge(Situation.of(table.state())).insight
    crew, method, location = insight.best_among(["workshop", "kitchen"])
    assert location == "kitchen"
    assert insight.value((crew, method, location)) > insight.value(("rosa", method, location))


def test_of_cards_that_are_new_to_the_asker_any_may_be_shown():
    table = Table("library")
    table.ask("theo", "laptop")
    assert grade(table, "show", card="library") == grade(table, "show", card="theo") == "best"


def test_a_turn_without_a_question_is_a_blunder():
    table = Table("library")
    assert grade(table, "end") == "blunder"
    table.roll(1, 1)
    assert grade(table, "move", to="kitchen") == "blunder"


def test_a_missed_win_is_a_moment_once_however_often_it_is_repeated():
    table = solved()
    for _ in range(4):
        table.round_to(0)
        table.ask("rosa", "laptop")
    table.accuse(*ANSWER)
    review = STASH.review(as_record(table.match), 0, None, True)
    lucky, first, *later, win = review.verdicts
    assert review.moments == [lucky, first, win]
    assert (first.grade, win.grade) == ("blunder", "best")
    assert first.better == (
        "It was time to accuse Rosa, the laptop and the workshop. Nothing else fitted."
    )
    assert {verdict.grade for verdict in later} == {"slip", "blunder"}
    assert all(verdict.weight < first.weight / 2 for verdict in later)


def test_a_blind_guess_is_a_blunder_even_when_it_wins():
    table = Table("library")
    table.accuse(*ANSWER)
    (guess,) = verdicts(table)
    assert guess.grade == "blunder"
    assert "a guess among 120 answers, and its chance was about 1 in 120" in guess.text


def test_a_guess_whose_chance_is_not_one_in_the_number_of_answers_says_why():
    table = Table("library", "terrace")
    table.do("end")
    table.ask("jun", "laptop")
    table.do("show", card="jun")
    table.round_to(0)
    table.accuse("jun", "blowtorch", "terrace")
    assert "answers, some likelier than others. Its chance was" in verdicts(table)[-1].text


def test_a_likely_guess_is_fair_when_a_rival_is_about_to_win():
    def guess(*, rivals_out):
        table = neck_and_neck(rivals_out=rivals_out)
        assert grade(table, "end") == "best"
        *_, likelier = reading(table).belief.favourite
        return grade(table, "accuse", crew="rosa", method="laptop", location=likelier)

    assert guess(rivals_out=False) == "good"
    assert guess(rivals_out=True) in ("slip", "blunder")


def test_showing_a_new_card_in_place_of_an_old_one_is_a_slip():
    table = Table("library")
    table.ask("rosa", "laptop")
    table.do("show", card="library")
    table.round_to(0)
    table.ask("theo", "laptop")
    assert (grade(table, "show", card="library"), grade(table, "show", card="theo")) == (
        "best",
        "slip",
    )


def test_a_move_taken_back_and_a_time_out_get_no_verdict():
    table = Table("library")
    table.roll(1, 1)
    table.do("move", to="kitchen")
    table.do("undo")
    table.time_out()
    review = STASH.review(as_record(table.match), 0, None, True)
    assert (review.verdicts, review.accuracy) == ([], None)
    assert review.unjudged == ["What the clock decided has no verdict."]


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.999, "better than 9 in 10"),
        (0.7, "about 7 in 10"),
        (0.5, "about even"),
        (0.34, "about 1 in 3"),
    ],
)
def test_a_chance_is_never_rounded_up_to_a_certainty(chance, words):
    assert odds(chance) == words

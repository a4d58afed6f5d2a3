"""W5 to W16: thefts, searches, Interrogations and the end."""

import pytest

from casenight.engine.errors import Illegal
from casenight.engine.offers import actions_in
from casenight.games.caper.events import Caught, Searched
from casenight.games.caper.marks import mark
from tests.games.caper.heists import (
    CASTLE,
    DETECTIVE,
    FLAME,
    GARDEN,
    HARBOR,
    LEMON,
    PIANO,
    ROCKET,
    THIEF,
    VIOLIN,
    WINDOW,
    ask,
    escaped,
    guess,
    offered,
    planned,
    robbed,
    search,
    steal,
)


def thefts(match, *fields):
    actions = (action for offer in match.offers(THIEF) for action in actions_in(offer))
    return {tuple(action[field] for field in fields) for action in actions}


def test_the_thief_steals_any_needed_letter_from_a_card_that_has_not_been_robbed():
    """W5"""
    match = steal(planned(), "a", CASTLE)
    search(match, WINDOW, questions=1)
    assert thefts(match, "letter") == {("l",), ("m",), ("e",)}
    assert ("l", VIOLIN) in thefts(match, "letter", "card")
    assert (CASTLE,) not in thefts(match, "card")


def test_a_theft_that_would_strand_another_letter_is_not_offered():
    """W5: the only M is on LEMON."""
    assert {letter for letter, card in thefts(planned(), "letter", "card") if card == LEMON} == {
        "m"
    }


def test_the_safecracker_takes_consonants_the_driver_vowels_and_the_mastermind_either():
    """W6"""
    specialists = {("l", "safecracker"), ("m", "safecracker"), ("a", "driver"), ("e", "driver")}
    either = {(letter, "mastermind") for letter in "lame"}
    assert thefts(planned(), "letter", "thief_card") == specialists | either


def test_robbing_the_card_under_the_meeple_brings_an_ordinary_interrogation():
    """W7"""
    match = robbed()
    assert match.view(None).meeple is None
    search(match, PIANO, questions=1)
    steal(match, "a", PIANO)
    assert match.events[-1] == Caught(THIEF, PIANO, "driver", enhanced=False)
    assert offered(match) == ["guess"]
    guess(match, "stone")
    assert (match.view(None).round, match.view(None).meeple) == (3, PIANO)


def test_the_detective_asks_one_question_and_may_ask_a_second():
    """W8"""
    match = robbed()
    assert offered(match) == ["ask"]
    with pytest.raises(Illegal, match="Ask a question before"):
        search(match, CASTLE)
    assert ask(match, "does it have a c").answer is True
    assert offered(match) == ["ask", "search"]
    assert ask(match, "does it have an r").answer is False
    assert offered(match) == ["search"]


def test_a_search_is_a_catch_a_clue_or_a_miss():
    """W9"""
    match = robbed()
    assert search(match, PIANO, questions=1) == (Searched(DETECTIVE, PIANO, "miss"),)
    steal(match, "m", LEMON)
    assert search(match, CASTLE, questions=1) == (Searched(DETECTIVE, CASTLE, "clue"),)
    assert match.view(DETECTIVE).officers == (CASTLE,)
    steal(match, "e", GARDEN)
    assert search(match, GARDEN, questions=1)[0] == Searched(DETECTIVE, GARDEN, "caught")


def test_no_mark_on_a_card_limits_the_search():
    """W10: tokens and the Detective's own Officers are notes on the page, outside the rules."""
    match = robbed()
    ask(match, "does it start with c")
    assert match.view(DETECTIVE).left == (CASTLE,)
    assert list(match.offers(DETECTIVE)[1]["card"]) == list(range(9))


def test_a_catch_shows_the_thief_card_but_not_the_letter_and_the_theft_stands():
    """W11"""
    match = robbed()
    search(match, CASTLE, questions=2)
    told = match.events_for(DETECTIVE)
    assert told[-1]["thief_card"] == "safecracker"
    assert not any(event.get("letter") for event in told)
    guess(match, "stone")
    assert match.view(THIEF).to_steal == "ame"
    assert ("m", "safecracker") in thefts(match, "letter", "thief_card")


def test_the_mastermind_is_gone_only_once_it_has_been_seen():
    """W11"""
    match = steal(planned(), "l", CASTLE, "mastermind")
    search(match, WINDOW, questions=1)
    search(steal(match, "a", HARBOR, "mastermind"), HARBOR, questions=2)
    guess(match, "stone")
    assert ("mastermind",) not in thefts(match, "thief_card")


def test_a_catch_earns_one_guess_from_the_dictionary_within_two_minutes():
    """W12"""
    match = robbed()
    search(match, CASTLE, questions=2)
    prompt = match.prompt_id(DETECTIVE)
    with pytest.raises(Illegal, match="not in the dictionary"):
        guess(match, "aaaaa")
    assert (match.prompt_id(DETECTIVE), match.prompts[DETECTIVE].seconds) == (prompt, 120)
    match.apply(match.time_out(DETECTIVE))
    assert list(match.prompts) == [THIEF]


@pytest.mark.parametrize(
    ("guessed", "caper", "marks"),
    [
        ("bobby", "abbey", "O-X-X"),
        ("speed", "abide", "--O-O"),
        ("geese", "those", "---XX"),
        ("eerie", "level", "OX---"),
        ("allee", "label", "OOOX-"),
        ("stone", "notes", "OOOOO"),
    ],
)
def test_each_letter_of_the_caper_pays_for_one_mark_and_x_marks_come_first(guessed, caper, marks):
    """W13, and the pitfall of a surplus letter marked as present."""
    assert mark(guessed, caper) == marks


def test_a_catch_after_one_question_adds_a_question_about_the_caper():
    """W14"""
    match = robbed()
    search(match, CASTLE, questions=1)
    assert offered(match) == ["ask", "guess"]
    clock = match.prompts[DETECTIVE]
    answered = ask(match, "does it start with f")
    assert (answered.about, answered.answer, answered.fits) == ("caper", True, None)
    assert (offered(match), match.prompts[DETECTIVE]) == (["guess"], clock)


def test_the_enhanced_question_may_be_passed_over_and_is_not_earned_by_two_questions():
    """W14"""
    match = robbed()
    search(match, CASTLE, questions=1)
    guess(match, "stone")
    search(steal(match, "a", PIANO), PIANO, questions=2)
    assert offered(match) == ["guess"]


def test_naming_the_caper_wins_at_once():
    """W15"""
    match = robbed()
    search(match, CASTLE, questions=2)
    assert guess(match, "FLAME").marks == "XXXXX"
    assert (match.over, match.winners) == (True, [DETECTIVE])
    assert match.view(None).caper == "flame"


@pytest.mark.parametrize(("last", "winner"), [("blame", THIEF), ("flame", DETECTIVE)])
def test_after_four_rounds_come_a_last_interrogation_and_a_last_guess(last, winner):
    """W16"""
    match = escaped()
    assert (offered(match), guess(match, "frame").marks) == (["guess"], "X-XXX")
    assert guess(match, last).marks.endswith("XXXX")
    assert match.winners == [winner]


def test_a_catch_in_the_fourth_round_has_its_own_interrogation():
    """W16"""
    match = escaped(thefts=FLAME[:3])
    search(steal(match, "e", ROCKET), ROCKET, questions=2)
    for word in ("stone", "frame", "blame"):
        assert not match.over
        guess(match, word)
    assert match.winners == [THIEF]

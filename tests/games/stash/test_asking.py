import pytest

from casenight.engine.errors import Illegal, NotPrompted
from casenight.engine.events import plain
from casenight.games.stash import events as e
from casenight.games.stash.cards import CARDS
from tests.games.stash.tables import ANSWER, THREE_HANDS, TWO_HANDS, Table

VIEWERS = (0, 1, 2, None)


def test_one_question_a_turn_about_the_location_you_stand_in():
    """S12"""
    table = Table("gallery")
    assert table.ask("marcus", "drill-kit")[0] == e.Asked(0, ("marcus", "drill-kit", "gallery"))
    with pytest.raises(Illegal, match="one question a turn"):
        table.ask("rosa", "laptop")
    assert table.offered() == {"accuse", "end"}


def test_there_is_no_asking_or_accusing_from_a_corridor():
    """S12, S17"""
    table = Table()
    with pytest.raises(Illegal, match="ask only from inside a location"):
        table.ask("rosa", "laptop")
    with pytest.raises(Illegal, match="accuse only from inside a location"):
        table.accuse(*ANSWER)


def test_an_unknown_card_is_refused_by_name():
    table = Table("gallery")
    with pytest.raises(Illegal, match='"banana" is not a choice for "method"'):
        table.ask("rosa", "banana")
    table.roll(1, 1)
    with pytest.raises(Illegal, match='"garden" is not a choice for "to"'):
        table.do("move", to="garden")


def test_a_question_pulls_the_pawn_and_the_token_even_another_players():
    """S13"""
    table = Table("terrace")
    table.ask("vivian", "laptop")
    assert table.view(1)["location"] == table.view(1)["pawns"][1] == "terrace"
    assert table.view(1)["tokens"][5] == "terrace"


def test_the_question_goes_left_and_stops_at_the_first_who_can_show():
    """S14"""
    table = Table("workshop", "workshop")
    assert table.ask("theo", "dynamite")[1:] == []
    table.do("show", card="theo")
    table.do("end")
    assert table.ask("marcus", "laptop")[1:] == [e.Passed(2)]
    assert table.view(None)["question"]["answering"] == table.prompted == 0


def test_the_holder_must_show_one_matching_card_of_their_choice():
    """S14"""
    table = Table("library")
    table.ask("theo", "dynamite")
    assert plain(table.match.offers(1)) == [{"type": "show", "card": ["theo", "library"]}]
    with pytest.raises(Illegal, match="First show"):
        table.do("end")
    with pytest.raises(Illegal, match="not a choice"):
        table.do("show", card="odette")
    with pytest.raises(NotPrompted):
        table.match.play(0, {"type": "end"})
    assert table.do("show", card="library") == [e.Shown(1, 0, "library")]
    assert table.prompted == 0


def test_only_the_asker_sees_the_card():
    """S15"""
    table = Table("library")
    table.ask("theo", "dynamite")
    table.do("show", card="theo")
    assert [table.told(v, "shown")[0]["card"] for v in VIEWERS] == ["theo", "theo", None, None]
    assert table.told(None, "shown")[0]["seat"] == 1


def test_when_all_pass_the_log_says_so():
    """S15"""
    table = Table("workshop")
    assert table.ask("rosa", "laptop")[1:] == [e.Passed(1), e.Passed(2), e.Unanswered(0)]


def test_a_face_down_card_answers_no_question():
    """S22"""
    table = Table("terrace", hands=TWO_HANDS)
    assert table.ask("rosa", "dynamite")[1:] == [e.Passed(1), e.Unanswered(0)]


def test_an_accusation_may_name_any_location_before_or_after_moving_or_asking():
    """S17"""
    table = Table("kitchen")
    assert "accuse" in table.offered()
    table.do("passage")
    assert "accuse" in table.offered()
    table.ask("rosa", "laptop")
    assert table.accuse(*ANSWER)[0].correct


def test_all_see_the_accusation_and_only_the_accuser_sees_the_stash():
    """S18"""
    table = Table("kitchen")
    table.accuse("rosa", "laptop", "terrace")
    seen = [table.told(viewer, "accused")[0] for viewer in VIEWERS]
    assert all(not s["correct"] and s["cards"] == ["rosa", "laptop", "terrace"] for s in seen)
    assert [s["stash"] for s in seen] == [list(ANSWER), None, None, None]
    assert [table.view(viewer)["stash"] for viewer in VIEWERS] == [list(ANSWER), None, None, None]


def test_a_right_accusation_wins_at_once_and_every_card_is_revealed():
    """S19, S20"""
    table = Table("kitchen")
    assert table.accuse(*ANSWER)[-1] == e.Revealed(None, 0, THREE_HANDS, ANSWER, {})
    assert table.match.winners == [0]
    for viewer in VIEWERS:
        assert (table.match.view(viewer).hands, table.match.view(viewer).stash) == (
            THREE_HANDS,
            ANSWER,
        )


def test_a_player_who_is_out_takes_no_turns_but_still_shows_cards():
    """S17, S19"""
    table = Table("kitchen", None, "gallery")
    table.accuse("jun", "laptop", "workshop")
    table.do("end")
    table.ask("rosa", "laptop")
    assert table.do("show", card="gallery") == [e.Shown(0, 2, "gallery")]
    assert table.do("end")[-1].seat == 1


@pytest.mark.parametrize("hands", [TWO_HANDS, THREE_HANDS])
@pytest.mark.parametrize("last_is_right", [True, False])
def test_the_last_player_must_still_solve_it_and_if_all_are_out_nobody_wins(hands, last_is_right):
    """S20, and the pitfall of a game frozen by a wrong accusation."""
    last = len(hands) - 1
    table = Table(*["gallery"] * len(hands), hands=hands)
    for _ in range(last):
        table.accuse("jun", "laptop", "workshop")
    table.do("end")
    assert table.prompted == last
    table.accuse("rosa" if last_is_right else "jun", "laptop", "workshop")
    assert table.match.over
    assert table.match.winners == ([last] if last_is_right else [])
    assert None not in table.view(None)["corners"].values()
    assert table.match.view(None).hands == hands


def marked(table, viewer, sign):
    columns = enumerate(table.view(viewer)["marks"])
    return {(s, c) for s, column in columns for c in CARDS if column[CARDS.index(c)] == sign}


def test_the_assistant_marks_your_hand_cards_shown_to_you_and_passes_and_no_more():
    """S23, S24. Seat 0 could deduce that seat 2 has the terrace, but the assistant does not."""
    table = Table("terrace", "terrace")
    table.ask("jun", "laptop")
    table.do("show", card="jun")
    table.do("end")
    table.ask("marcus", "drill-kit")
    table.do("show", card="terrace")
    assert [len(column) for column in table.view(0)["marks"]] == [21] * 3
    assert marked(table, 0, "y") == {(2, "jun"), *((0, card) for card in THREE_HANDS[0])}
    assert marked(table, None, "y") == set()
    for viewer in VIEWERS:
        assert marked(table, viewer, "n") == {(1, "jun"), (1, "laptop"), (1, "terrace")}


def test_the_log_has_every_roll_question_pass_showing_and_accusation_in_order():
    """S25"""
    table = Table("terrace")
    start = table.match.seq
    table.do("roll")
    table.ask("rosa", "laptop")
    table.do("show", card="terrace")
    table.accuse(*ANSWER)
    for viewer in VIEWERS:
        kinds = [event["type"] for event in table.match.events_for(viewer, start)]
        assert kinds == ["rolled", "asked", "passed", "shown", "accused", "revealed"]

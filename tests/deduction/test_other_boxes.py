"""Case files from boxes that are played, or printed, in other ways. Pitfall: other boxes."""

import json
from pathlib import Path

import msgspec
import pytest

from casenight.companion.case_files import read_case
from casenight.deduction.case.file import write_case
from casenight.deduction.case.model import Accusation, Has, Lacks, Question, Showing
from casenight.deduction.case.names import Names
from casenight.deduction.count.odds import solve
from casenight.deduction.explain.conflict import describe_conflict, find_conflict
from casenight.engine.errors import Malformed

FILES = Path(__file__).parent / "other_boxes"
CARDS = ("Plum", "Rope", "Hall")
ASKED = {"asker": "Ann", "cards": [*CARDS]}
ACCUSED = {"accuser": "Ben", "cards": [*CARDS]}


def sample(name):
    return read_case(json.loads((FILES / f"{name}.json").read_bytes()))


def four(*log, names=("Ann", "Ben", "Cy", "Di"), **fields):
    players = [{"name": n, "cards": c} for n, c in zip(names, (5, 5, 4, 4), strict=True)]
    return read_case({"deck": "classic", "players": players, "log": [*log], **fields})


def test_a_right_accusation_leaves_that_stash_alone():
    assert solve(sample("right-accusation")).solutions() == [(CARDS, 1)]


def test_a_card_that_nobody_has_is_in_the_stash():
    stashes = [cards for cards, _ in solve(sample("nobody-has")).solutions()]
    assert (len(stashes), {cards[-1] for cards in stashes}) == (20, {"Hall"})


def test_each_of_several_showers_holds_one_of_the_cards():
    case = sample("several-showers")
    assert case.log == (Question.answered(0, CARDS, (), [Showing(1), Showing(2)]),)
    assert case.everyone_shows
    # Of 4 * 5 * 6 stashes, 13 hold two or three of the cards, and leave too few for both.
    assert len(solve(case).solutions()) == 120 - 13


def test_names_match_without_foreign_titles_and_umlauts():
    assert sample("other-titles").log == (
        Question(0, ("Herr Grün", "Salon"), (), 1),
        Lacks(1, "Frl. Ming"),
        Lacks(1, "Küche"),
    )


@pytest.mark.parametrize(
    ("fields", "passed", "showings"),
    [
        ({"shower": ["Ben", "Di"], "shown": {"di": "rope"}}, [2], [(1, None), (3, "Rope")]),
        ({"shower": "Ben, Di", "shown": {"Ben": None}}, [2], [(1, None), (3, None)]),
        ({"shower": ["Cy"], "shown": "Rope"}, [1, 3], [(2, "Rope")]),
        ({"shower": "Cy", "shown": {"Cy": "Rope"}}, [1], [(2, "Rope")]),
        ({"shower": ["Cy"], "passed": ["Ben"]}, [1], [(2, None)]),
        ({"shower": []}, [1, 2, 3], []),
        *(({"shower": w}, [1, 2, 3], []) for w in ("nobody", "No one", ["NOBODY"], "envelope")),
        ({"shower": "Ben", "passed": "nobody"}, [], [(1, None)]),
    ],
)
def test_who_passed_follows_from_who_showed(fields, passed, showings):
    [question] = four(ASKED | fields).log
    assert ([*question.passed], [*question.showings]) == (passed, showings)


def test_where_everyone_shows_a_lone_shower_means_that_all_others_passed():
    assert four(ASKED | {"shower": "Cy"}, everyone_shows=True).log[0].passed == (1, 3)


def test_a_player_called_nobody_or_stash_is_a_player():
    log = [{"player": name, "has": "Hall"} for name in ("nobody", "stash", "the envelope")]
    case = four(*log, ASKED | {"shower": "nobody"}, names=("Ann", "Nobody", "Stash", "Di"))
    assert case.log == (Has(1, "Hall"), Has(2, "Hall"), Has(4, "Hall"), Question(0, CARDS, (), 1))
    assert read_case(msgspec.to_builtins(write_case(case))).log == case.log


@pytest.mark.parametrize(
    ("said", "correct"), [("Yes", True), (1, True), (False, False), (None, False)]
)
def test_an_accusation_is_right_only_if_it_says_so(said, correct):
    assert four(ACCUSED | {"Correct": said}).log == (Accusation(1, CARDS, correct=correct),)


@pytest.mark.parametrize(
    "entry", [ACCUSED, ASKED | {"shower": "Cy"}, {"player": "Cy", "has": "Hall"}]
)
@pytest.mark.parametrize(
    "extra", [{"won": True}, {"result": "right"}, {"wrong": False}, {"richtig": 1}, {"odds": 0.5}]
)
def test_no_field_that_could_change_an_entry_is_passed_over(entry, extra):
    with pytest.raises(Malformed, match=f'entry 1: There is no field "{next(iter(extra))}"'):
        four(entry | extra)
    remarks = {"note": "won?", "Round": 2, "timestamp": 17, "_mine": True, "won": None}
    assert four(entry | remarks) == four(entry)


@pytest.mark.parametrize(
    "entry", [ACCUSED, ASKED | {"shower": "Cy"}, {"player": "Cy", "has": "Hall"}]
)
def test_extra_fields_that_cannot_matter_are_passed_over_as_the_first_release_did(entry):
    extra = {"minutes": 12, "mood": "very tense", "photo": "IMG_0042.jpg", "links": []}
    assert four(entry | extra) == four(entry)


@pytest.mark.parametrize(
    "entry",
    [
        ACCUSED | {"ergebnis": "richtig"},
        ACCUSED | {"how": "she got it right"},
        ASKED | {"by": "Cy"},
        ASKED | {"shower": "Cy", "also": "Ben"},
        ASKED | {"extra": {"a": "b"}},
    ],
)
def test_an_extra_field_whose_value_could_matter_is_refused(entry):
    with pytest.raises(Malformed, match="There is no field"):
        four(entry)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (ASKED | {"shower": ["Ben", "Cy"], "shown": "Rope"}, 'who showed what: {"Ben": "…"}'),
        (ASKED | {"shower": ["Ben"], "shown": {"Cy": "Rope"}}, 'Cy, who is not in "shower"'),
        (ASKED | {"shower": ["Ben"], "shown": {"Ben": "Knife"}}, "but the question was"),
        (ASKED | {"shower": ["Ben", "Ann"]}, "Ann cannot answer their own"),
        (ASKED | {"shower": "Ben and Cy"}, "is not a player"),
        (ASKED | {"shower": "nobody", "shown": "Rope"}, 'no "shower"'),
        (ASKED | {"correct": True}, '"correct" does not go with "asker"'),
        (ACCUSED | {"correct": "maybe"}, "true or false"),
        ({"player": "Cy", "has": "Hall", "correct": False}, '"correct" does not go with'),
        ({"player": "nobody", "lacks": "Hall"}, "two ways"),
        ({"player": "Cy", "has": "not Hall"}, "is not a card"),
        ({"player": "Cy", "has": "Room"}, 'could be "Dining Room" or "Billiard Room"'),
    ],
)
def test_an_unclear_entry_is_refused_with_what_to_write(entry, message):
    with pytest.raises(Malformed, match=message):
        four(entry)


def test_one_entry_for_each_shower_is_told_how_to_write_it():
    case = four(ASKED | {"shower": "Ben", "shown": "Rope"}, ASKED | {"shower": "Di"})
    message = describe_conflict(case, find_conflict(case))
    assert message.endswith(
        'write it once, with "shower": ["Ben", "Di"], "shown": {"Ben": "Rope"}.'
    )
    other = four(ASKED | {"shower": "Ben"}, ASKED | {"asker": "Di", "shower": "Cy"})
    assert find_conflict(other).one_question == []


@pytest.mark.parametrize(
    ("printed", "typed"),
    [
        ("Mademoiselle Rose", "rose"),
        ("Señorita Amapola", "Srta. Amapola"),
        ("Eversti Keltanokka", "keltanokka"),
        ("Полковник Мастард", "мастард"),
        ("Baronin von Porz", "von Porz"),
        ("Baronin von Porz", "Porz"),
        ("Kovács úr", "Kovacs"),
        ("Tanaka-san", "Tanaka"),
        ("白夫人", "白"),
        ("Grün", "Herr Gruen"),
        ("Kueche", "Küche"),
        ("Kjøkken", "kjokken"),
        ("Frau Weiß", "WEISS"),
    ],
)
def test_a_name_matches_without_its_title_in_any_language(printed, typed):
    assert Names([printed, "Salon", "Herr Blau"], "a card").get(typed) == printed


def test_a_name_that_two_cards_share_needs_its_title():
    names = Names(["Herr Grün", "Miss Grün"], "a card")
    assert [names.get(typed) for typed in ("Grün", "herr gruen", "Miss-Grun")] == [
        None,
        "Herr Grün",
        "Miss Grün",
    ]


def test_a_bare_number_is_not_taken_for_a_name_that_ends_in_it():
    assert Names(["Player 1", "Player 2"], "a player").get("1") is None

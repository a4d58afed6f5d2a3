import pytest

from casenight.engine.errors import Illegal, Malformed
from casenight.engine.offers import actions_in, match_offer, same_action

OFFERS = [
    {"type": "steal", "card": [0, 1], "letter": ["a"]},
    {"type": "steal", "card": [2], "letter": ["b", "c"]},
    {"type": "cover", "slots": [(0, 1), (1, 0)]},
    {"type": "ask", "text": None},
    {"type": "end"},
]


def taken(action):
    return match_offer(OFFERS, action)[1]


def test_an_action_may_take_up_any_offer_of_its_type():
    action = {"type": "steal", "card": 2, "letter": "c"}
    assert match_offer(OFFERS, action) == (OFFERS[1], action)


def test_letter_case_and_spaces_give_way_to_the_offers_spelling():
    typed = {"type": " Steal", "letter": "A ", "card": 1}
    assert taken(typed) == {"type": "steal", "card": 1, "letter": "a"}
    assert same_action(typed, taken(typed))


def test_a_list_matches_a_listed_tuple():
    assert taken({"type": "cover", "slots": [1, 0]})["slots"] == (1, 0)


def test_a_free_field_is_passed_on_as_sent():
    assert taken({"type": "ask", "text": " Any M? "})["text"] == " Any M? "


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"type": "roll"}, "You can: steal, cover, ask, end"),
        ({"type": "steal", "card": 2, "letter": "a"}, '"a" is not a choice for "letter"'),
        ({"type": "steal", "card": True, "letter": "a"}, "true is not a choice"),
        ({"type": "steal", "card": 1.0, "letter": "a"}, "1.0 is not a choice"),
        ({"type": "steal", "card": 1}, 'needs a "letter"'),
        ({"type": "cover", "slots": [0]}, r"\[0\] is not a choice"),
        ({"type": "end", "now": 1}, 'no field "now"'),
    ],
)
def test_a_refusal_names_its_cause(action, cause):
    with pytest.raises(Illegal, match=cause):
        taken(action)


@pytest.mark.parametrize("action", [None, "end", [], {}, {"type": 1}])
def test_what_is_no_action_is_malformed(action):
    with pytest.raises(Malformed):
        taken(action)


def test_a_refusal_does_not_echo_a_huge_value():
    with pytest.raises(Illegal) as refusal:
        taken({"type": "x" * 10_000})
    assert len(refusal.value.message) < 200


def test_actions_with_another_value_or_field_differ():
    assert not same_action({"type": "steal", "card": 1}, {"type": "steal", "card": True})
    assert not same_action({"type": "end"}, {"type": "end", "now": 1})


def test_an_offer_expands_to_every_combination():
    assert [action["card"] for action in actions_in(OFFERS[0])] == [0, 1]
    assert list(actions_in({"type": "end"})) == [{"type": "end"}]

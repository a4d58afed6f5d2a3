"""The checks that every game must pass, under each combination of the house rules."""

import re
from itertools import islice, product
from random import Random

import pytest

from casenight.deduction.case.parsing import parse_case
from casenight.deduction.count.odds import solve
from casenight.engine.headless import play_out
from casenight.engine.match import Match
from casenight.games.stash import events as e
from casenight.games.stash.deck import DECK
from casenight.games.stash.game import STASH
from casenight.games.stash.options import PRIVATE_RULES
from tests.games.checks import (
    CHECKS,
    as_record,
    assert_same_bytes,
    bot_match,
    played_under,
    random_match,
    viewers,
)
from tests.games.stash.test_secrecy import twins

COMBINATIONS = [
    dict(zip(PRIVATE_RULES, values, strict=True)) for values in product((True, False), repeat=4)
]


def named(rules):
    usual = STASH.options()
    changed = [rule for rule, value in rules.items() if value != getattr(usual, rule)]
    return "+".join(changed).replace("board", "quick") or "published"


every_combination = pytest.mark.parametrize("rules", COMBINATIONS, ids=named)


def sizes(rules):
    return STASH.seats_with(STASH.read_options(rules))


@every_combination
def test_the_shared_checks_hold(rules):
    """Each check gets one size of table. With even hands, it is one that leaves cards over."""
    game, seats = played_under(STASH, **rules), (4, 5) if rules["face_up"] else sizes(rules)
    for number, check in enumerate(CHECKS, COMBINATIONS.index(rules)):
        check(game, seats[number % len(seats)], number)


@pytest.mark.slow
@every_combination
@pytest.mark.parametrize("must_move", [False, True])
def test_the_shared_checks_hold_at_every_size_of_table(rules, must_move):
    game = played_under(STASH, **rules, must_move=must_move)
    for seats, check in product(sizes(rules), CHECKS):
        check(game, seats, 100 + seats)


def table_for(rules):
    """Four seats or five, so that even hands leave cards over."""
    return 4 + COMBINATIONS.index(rules) // 2 % 2, STASH.read_options(rules)


@every_combination
def test_no_seat_can_tell_the_cards_that_are_hidden_from_it(rules):
    seats, options = table_for(rules)
    moves = random_match(STASH, seats, 7, options=options, max_moves=40).moves[:-1]
    compared = 0
    for viewer in viewers(seats):
        for twin in islice(twins(moves, viewer, Random(0)), 1):
            assert_same_bytes(STASH, moves, twin, viewer)
            compared += 1
    assert compared > 1


@every_combination
def test_the_review_holds_only_what_is_true_and_its_case_proves_it(rules):
    seats, options = table_for(rules)
    match = bot_match(STASH, ["normal"] * seats, 3, options)
    (winner,), state = match.winners, match.state
    notes = {"assistant": True, "marks": {card: {"0": {"mark": "has"}} for card in state.face_up}}
    review = STASH.review(as_record(match, options), winner, notes, True)

    owners = {card: seat for seat, hand in enumerate(state.hands) for card in hand}
    owners |= dict.fromkeys(state.stash, "stash")
    assert all(fact.has == (owners.get(fact.card) == fact.owner) for fact in review.facts)
    assert [proof.card for proof in review.proofs] == list(state.stash)
    assert all(fault.kind == "missing" and fault.card in owners for fault in review.notes)
    asked = [event for event in match.events if isinstance(event, e.Asked)]
    assert len(review.sources) == len(review.case["log"]) == len(asked)
    assert [q.asked.cards for q in review.questions] == [q.cards for q in asked if q.seat == winner]
    assert [stash for stash, _ in solve(parse_case(review.case, {"stash": DECK})).solutions()] == [
        state.stash
    ]
    for verdict in review.verdicts:
        assert_fits_the_rules(f"{verdict.text} {verdict.better}", rules)


@every_combination
def test_whoever_takes_every_hint_plays_legally_and_is_told_of_no_other_rules(rules):
    seats, options = table_for(rules)
    match, rng = Match.start(STASH, seats, "coached", options), Random(0)

    def pupil(state):
        advice = STASH.coach(state)
        for said in (advice.hint, *advice.lessons):
            assert_fits_the_rules(said.text, rules)
        return advice.hint.action

    play_out(match, [pupil, *[lambda state: STASH.bots["easy"](state, rng)] * (seats - 1)])
    assert match.over
    assert 0 not in match.state.out
    assert STASH.review(as_record(match, options), 0, None, True).accuracy == 100


def assert_fits_the_rules(text, rules):
    if not rules["board"]:
        assert not re.search(r"corridor|\broll|passage|pawn|question (t?here)|\bstay", text, re.I)
    if rules["accuse_anywhere"] or not rules["board"]:
        assert not re.search("inside a room|wait for a room|room (will|would) do", text)
    if rules["everyone_shows"]:
        assert "The first player who" not in text

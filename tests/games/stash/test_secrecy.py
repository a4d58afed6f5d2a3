from itertools import combinations, islice
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from casenight.engine.headless import numbered_seats
from casenight.engine.match import Match
from casenight.games.stash import events as e
from casenight.games.stash.cards import CARDS, KINDS
from casenight.games.stash.game import STASH
from tests.games.checks import assert_same_bytes, random_match, with_events
from tests.games.stash.tables import Table, swapping


def could_have_happened(moves):
    """Every pass, showing and accusation agrees with the deal."""
    dealt = moves[0].events[1]
    sound = all(card in kind for card, kind in zip(dealt.stash, KINDS.values(), strict=True))
    for event in (event for move in moves for event in move.events):
        match event:
            case e.Asked(cards=cards):
                asked = cards
            case e.Passed(seat):
                sound &= set(asked).isdisjoint(dealt.hands[seat])
            case e.Shown(card=card):
                sound &= card in asked
            case e.Accused():
                sound &= event.correct == (event.cards == dealt.stash)
    return sound


def twins(moves, viewer, rng):
    """The same game with two cards in each other's place, neither of which the viewer has seen."""
    told = Match(STASH, "", moves).events_for(viewer)
    seen = {event.get("card") for event in told}
    seen.update(*(event.get("stash") or () for event in told))
    seen.update(told[1]["face_up"])
    seen.update(() if viewer is None else told[1]["hands"][viewer])
    pairs = list(combinations([card for card in CARDS if card not in seen], 2))
    for pair in rng.sample(pairs, len(pairs)):
        if could_have_happened(twin := with_events(moves, swapping(*pair))):
            yield twin


@pytest.mark.parametrize("seats", STASH.seats)
@settings(max_examples=6)
@given(seed=st.integers(0, 2**32), data=st.data())
def test_a_seats_bytes_do_not_change_when_the_cards_hidden_from_it_do(seats, seed, data):
    moves = random_match(STASH, seats, seed, max_moves=120).moves[:-1]
    viewer = data.draw(st.sampled_from([None, *range(seats)]))
    others = list(islice(twins(moves, viewer, Random(seed)), 3))
    assume(others)
    for twin in others:
        assert_same_bytes(STASH, moves, twin, viewer)


def answered():
    table = Table("library")
    table.ask("theo", "blowtorch")
    table.do("show", card="theo")
    table.do("end")
    table.do("end")
    return table.match.moves


@pytest.mark.parametrize("viewer", [2, None])
def test_onlookers_cannot_tell_which_card_was_shown_or_how_many_fitted(viewer):
    moves = answered()
    assert_same_bytes(STASH, moves, with_events(moves, swapping("theo", "blowtorch")), viewer)
    assert_same_bytes(STASH, moves, with_events(moves, swapping("blowtorch", "laptop")), viewer)


def test_the_asker_can_tell_so_the_comparison_has_teeth():
    moves = answered()
    with pytest.raises(AssertionError):
        assert_same_bytes(STASH, moves, with_events(moves, swapping("theo", "blowtorch")), 0)


def test_the_coach_and_the_bots_say_the_same_whatever_is_hidden():
    """S26"""
    moves = answered()

    def said(moves):
        state = Match(STASH, "seed", moves).seat_state(2, numbered_seats(3))
        return STASH.coach(state), [bot(state, Random(1)) for bot in STASH.bots.values()]

    assert said(moves) == said(with_events(moves, swapping("rosa", "odette")))

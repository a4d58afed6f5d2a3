from random import Random

import pytest

from casenight.games.secrets.bots.book import measured_book
from casenight.games.secrets.game import SECRETS
from casenight.games.secrets.judge.assessment import Assessment
from casenight.games.secrets.judge.defence import cost_of_using
from casenight.games.secrets.judge.ending import odds_of_winning_now
from casenight.games.secrets.layouts import Belief, uniform_belief
from casenight.games.secrets.typed import typed_state
from tests.games.secrets.tables import (
    ASKER,
    DUSTER,
    ROUGH,
    accuse,
    collect_all_round,
    expose,
    play,
    state_of,
    strip,
    table,
    use,
)


def turn_of(level, match, seed=0):
    """The actions that a bot takes in the turn that is under way."""
    actions, turn, rng = [], match.state.turns, Random(seed)
    while not match.over and match.state.turns == turn:
        (seat,) = match.prompts
        action = SECRETS.bots[level](state_of(match, seat), rng)
        actions.append(match.play(seat, action).action)
    return actions


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_accuses_a_card_that_was_left_face_up(level):
    match = table(ROUGH, ASKER)
    play(match, "collect", use(3, 1, slot=3), expose(4), "end")
    assert accuse(1, 3, 8) in turn_of(level, match)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_careful_bot_puts_two_answers_together(level):
    match = table(ASKER, [1, 8, 2, 3, 4])
    collect_all_round(match)
    play(match, use(1, 1, slots=[0, 1]), use(6, 1, slots=[0, 1]), "end")
    actions = turn_of(level, match)
    assert accuse(1, 0, 1) in actions or accuse(1, 1, 8) in actions


def test_hard_makes_no_blind_accusation():
    for seed in range(5):
        match = table([5, 7, 8, 1, 2], ASKER)
        collect_all_round(match)
        assert all(action["type"] != "accuse" for action in turn_of("hard", match, seed))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_careful_bot_covers_its_best_card_when_that_is_exposed(level):
    match = table(ROUGH, [2, 3, 4, 8, 1])
    play(match, "collect", use(3, 1, slot=3), expose(4))
    (action,) = turn_of(level, match)
    assert action["type"] == "cover"
    assert 3 in action["from"]


def test_hard_does_not_always_lay_covered_cards_the_same_way():
    layouts = set()
    for seed in range(12):
        match = table(ROUGH, [2, 3, 4, 8, 1])
        play(match, "collect", use(3, 1, slot=3), expose(4))
        turn_of("hard", match, seed)
        layouts.add(match.state.players[1].cards)
    assert len(layouts) > 1


def test_hard_counts_what_using_a_card_gives_away():
    """The first use of a card tells the table where it is; a second tells nothing new."""
    match = table(ASKER, ROUGH)

    def cost():
        return cost_of_using(Assessment(typed_state(state_of(match, 0)), uniform_belief()), 1)

    assert cost() > 0.1
    play(match, use(1, 1, slots=[0, 1]), "end", "end")
    assert cost() == 0


def test_hard_takes_the_last_evidence_when_ahead_and_leaves_it_when_behind():
    ahead, behind = table(ASKER, ROUGH, pool=2), table([1, 2, 3, 4, 5], ROUGH, pool=2)
    for match in (ahead, behind):
        strip(match, 1, [4])
    turn_of("hard", ahead)
    turn_of("hard", behind)
    assert (ahead.winners, behind.over) == ([0], False)


@pytest.mark.parametrize(("seat", "beaten"), [(0, 6), (1, 6 + 15)])
def test_the_odds_of_winning_now_are_exact(seat, beaten):
    """A 7 beats the 6 of 56 hands below it, and for whoever did not start, the 15 that equal it."""
    match = table([1, 2, 3, 4, 7], [1, 2, 3, 4, 7], pool=1)
    for _ in range(seat):
        play(match, "end")
    odds = odds_of_winning_now(Assessment(typed_state(state_of(match, seat)), uniform_belief()))
    assert odds == pytest.approx(beaten / 56)


def test_hard_counts_its_partners_score():
    def ends_the_game(partner):
        match = table([1, 2, 3, 4, 6], ROUGH, partner, DUSTER, pool=2)
        strip(match, 1, [4])
        turn_of("hard", match)
        return match.over

    assert ends_the_game(ASKER)
    assert not ends_the_game([1, 2, 3, 4, 5])


def test_hard_shuffles_its_partners_cards_when_they_have_been_found():
    match = table([7, 5, 8, 2, 3], ASKER, [1, 8, 2, 3, 4], ASKER)
    play(match, "end", use(1, 2, slots=[0, 1]), use(6, 2, slots=[0, 1]), "end", "end")
    assert any((a.get("card"), a.get("seat")) == (7, 2) for a in turn_of("hard", match))


def test_hard_has_no_favourite_layout_and_rules_none_out():
    book = measured_book()
    assert book.odds.max() < 0.01
    assert book.prior.weights.min() > 0


def test_hard_picks_on_neither_of_two_equal_opponents():
    targets = set()
    for seed in range(8):
        turn = turn_of("hard", table(ASKER, ASKER, ASKER), seed)
        targets.add(next(action["seat"] for action in turn if action["type"] == "use"))
    assert targets == {1, 2}


def test_the_book_favours_the_timeline_without_making_any_card_certain():
    kept = [sum(column) for column in zip(*Belief(measured_book().odds).odds, strict=True)]
    assert max(kept) == kept[0]
    assert all(0.15 < share < 0.95 for share in kept)

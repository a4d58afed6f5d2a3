"""S28 to S31, a rule at a time."""

from collections import Counter

import msgspec
import pytest

from casenight.engine.chance import Chance
from casenight.engine.errors import Illegal, Malformed
from casenight.engine.match import Match
from casenight.engine.verify import verify
from casenight.games.stash import events as e
from casenight.games.stash.cards import CARDS, LOCATIONS
from casenight.games.stash.game import STASH
from casenight.games.stash.options import PRIVATE_RULES, StashOptions
from casenight.games.stash.situation import Situation
from tests.games.checks import as_record, assert_same_bytes, bot_match, with_events
from tests.games.stash.tables import ANSWER, Table, swapping

ALL_RULES = {"board": False, "face_up": True, "everyone_shows": True, "accuse_anywhere": True}


def start(seats, seed="seed", **rules):
    return Match.start(STASH, seats, seed, StashOptions(**rules))


def test_the_published_game_is_the_default_and_what_a_public_table_plays():
    public = STASH.read_options({**ALL_RULES, "public": True, "rated": True})
    for options in (STASH.read_options({}), public):
        assert [getattr(options, rule) for rule in PRIVATE_RULES] == [True, False, False, False]
    assert public.rated


@pytest.mark.parametrize("rule", PRIVATE_RULES)
def test_a_game_with_a_house_rule_is_not_rated(rule):
    assert not STASH.read_options({rule: ALL_RULES[rule], "rated": True}).rated


@pytest.mark.parametrize("rule", PRIVATE_RULES)
def test_a_record_does_not_verify_under_other_rules_than_it_was_played_by(rule):
    options = StashOptions(**{rule: ALL_RULES[rule]})
    record = as_record(bot_match(STASH, ["normal"] * 4, 1, options), options)
    assert verify(STASH, record).sound
    assert not verify(STASH, msgspec.structs.replace(record, options={})).sound


def test_a_quick_case_is_one_question_about_any_location_and_an_accusation_before_or_after():
    """S28"""
    table = Table(board=False)
    assert table.offered() == {"ask", "accuse", "end"}
    assert table.match.offers(0)[0]["location"] == LOCATIONS
    assert table.do("ask", crew="rosa", method="laptop", location="terrace") == [
        e.Asked(0, ("rosa", "laptop", "terrace")),
        e.Passed(1),
    ]
    table.do("show", card="terrace")
    assert table.offered() == {"accuse", "end"}
    view = table.view(0)
    assert [view[key] for key in ("pawns", "tokens", "location", "dice")] == [[], [], None, None]
    table.accuse(*ANSWER)
    assert table.match.winners == [0]


def test_a_quick_case_says_why_it_refuses():
    """S28"""
    table = Table(board=False)
    with pytest.raises(Illegal, match="no board, dice or pawns"):
        table.do("roll")
    with pytest.raises(Illegal, match='needs a "location"'):
        table.ask("rosa", "laptop")
    with pytest.raises(Illegal, match="not a choice"):
        table.accuse("rosa", "laptop", "attic")
    table.do("ask", crew="rosa", method="laptop", location="workshop")
    with pytest.raises(Illegal, match="only one question a turn"):
        table.do("ask", crew="jun", method="laptop", location="workshop")


def test_a_quick_case_needs_three_seats():
    """S28"""
    with pytest.raises(Malformed, match="3 players or more, not 2"):
        start(2, board=False)


def test_in_a_quick_case_a_lot_that_can_be_checked_picks_who_starts():
    """S28"""
    matches = [start(3, f"seed {n}", board=False) for n in range(90)]
    assert all(len(match.events) == 3 for match in matches)
    firsts = Counter(match.events[2].seat for match in matches)
    assert min(firsts[seat] for seat in range(3)) >= 15
    match = matches[0]
    fits = [
        STASH.follows_chance(match.state, e.TurnBegan(s, 1), Chance("seed 0")) for s in range(3)
    ]
    assert fits == [seat == match.events[2].seat for seat in range(3)]


@pytest.mark.parametrize(
    ("seats", "each", "left"), [(2, 7, 0), (3, 6, 0), (4, 4, 2), (5, 3, 3), (6, 3, 0)]
)
def test_with_even_hands_the_cards_left_over_lie_face_up_for_all(seats, each, left):
    """S29"""
    match = start(seats, face_up=True)
    dealt = match.events[1]
    assert (dealt.hand_sizes, len(dealt.face_up)) == ((each,) * seats, left)
    placed = [*sum(dealt.hands, ()), *dealt.stash, *dealt.corners.values(), *dealt.face_up]
    assert sorted(placed) == sorted(CARDS)
    for viewer in (None, *range(seats)):
        assert match.view(viewer).face_up == dealt.face_up
        assert match.events_for(viewer)[1]["face_up"] == list(dealt.face_up)
    assert start(seats).view(0).face_up == ()


def test_nobody_shows_a_card_that_lies_face_up():
    """S29"""
    match = start(5, face_up=True, board=False)
    asker, card = match.state.turn.seat, match.state.face_up[0]
    question = {
        kind: card if card in cards else stashed
        for (kind, cards), stashed in zip(
            match.events[0].cards.items(), match.state.stash, strict=True
        )
    }
    assert match.play(asker, {"type": "ask", **question}).events[-1] == e.Unanswered(asker)


def asked_of_both(**options):
    """Seat 1 holds Theo and the library, and seat 2 the dynamite."""
    table = Table("library", everyone_shows=True, **options)
    table.ask("theo", "dynamite")
    return table


def show(table, seat, card):
    table.match.play(seat, {"type": "show", "card": card})


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_when_everyone_answers_all_holders_choose_at_once_and_in_any_order(order):
    """S30"""
    table, (first, second), cards = asked_of_both(), order, {1: "library", 2: "dynamite"}
    match = table.match
    assert {seat: clock.seconds for seat, clock in match.prompts.items()} == {1: 15, 2: 15}
    before = match.prompt_id(second), match.prompts[second], match.offers(second)
    show(table, first, cards[first])
    assert list(match.prompts) == [second]
    assert (match.prompt_id(second), match.prompts[second], match.offers(second)) == before
    show(table, second, cards[second])

    assert (table.prompted, table.view(0)["question"]) == (0, None)
    (question,) = Situation.of(table.state(0)).case.log
    assert question.showings == ((1, "library"), (2, "dynamite"))
    assert Situation.of(table.state(1)).case.log[0].showings == ((1, "library"), (2, None))


def test_when_everyone_answers_those_beyond_a_holder_pass_too():
    """S30"""
    table = Table("library", everyone_shows=True)
    assert table.ask("rosa", "laptop")[1:] == [e.Passed(2)]
    assert table.prompted == 1
    nobody = Table("workshop", everyone_shows=True)
    assert nobody.ask("rosa", "laptop")[1:] == [e.Passed(1), e.Passed(2), e.Unanswered(0)]


@pytest.mark.parametrize("viewer", [2, None])
def test_one_holders_choice_tells_nothing_to_another_who_is_still_choosing(viewer):
    """S30. Neither which card it was, nor how many would have fitted."""
    table = asked_of_both()
    show(table, 1, "theo")
    show(table, 2, "dynamite")
    moves = table.match.moves
    for swap in (("theo", "library"), ("library", "workshop")):
        assert_same_bytes(STASH, moves, with_events(moves, swapping(*swap)), viewer)


def test_cards_that_the_clock_shows_at_the_same_time_are_drawn_apart():
    """S16, S30. Were they drawn alike, a holder's own card would tell of another's."""
    table = Table("library", everyone_shows=True)
    table.ask("theo", "blowtorch")
    hands = table.match.state.hands
    # Each draw depends on the seat alone, so both may be given the same three cards.
    state = msgspec.structs.replace(table.match.state, hands=(hands[0], hands[1], hands[1]))
    pairs = {
        tuple(STASH.time_out(state, seat, Chance(f"seed {n}"))[0].card for seat in (1, 2))
        for n in range(80)
    }
    assert len(pairs) == 9


def test_one_holders_time_out_leaves_the_other_to_choose():
    """S16, S30"""
    match = asked_of_both().match
    match.apply(match.time_out(2))
    assert match.events[-1] == e.Shown(2, 0, "dynamite", timed_out=True)
    assert list(match.prompts) == [1]


def test_with_accuse_from_anywhere_a_corridor_will_do_but_not_for_a_question():
    """S31"""
    assert Table().offered() == {"roll", "end"}
    table = Table(accuse_anywhere=True)
    assert table.offered() == {"roll", "accuse", "end"}
    with pytest.raises(Illegal, match="only from inside a location"):
        table.ask("rosa", "laptop")
    table.accuse(*ANSWER)
    assert table.match.winners == [0]

from random import Random

import pytest

from casenight.engine.errors import Illegal
from casenight.games.secrets.game import SECRETS
from casenight.games.secrets.teams import opponents_of
from tests.games.checks import assert_same_bytes, random_match
from tests.games.secrets.tables import (
    ASKER,
    DUSTER,
    ROUGH,
    accuse,
    collect_all_round,
    cover,
    play,
    state_of,
    table,
    use,
)
from tests.games.secrets.twins import twin_of


def played(layout, *actions):
    match = table(layout, ASKER, DUSTER, ASKER)
    play(match, *actions)
    return match


def assert_opponents_cannot_tell(one, other):
    for viewer in (1, 3, None):
        assert_same_bytes(SECRETS, one.moves, other.moves, viewer)


def test_using_a_card_does_not_tell_its_slot():
    """D7."""
    asking = use(4, 1, time=8)
    assert_opponents_cannot_tell(played([4, 1, 2, 8, 7], asking), played([3, 5, 4, 6, 1], asking))


@pytest.mark.parametrize("other", [cover([0, 2, 4], [4, 0, 2]), cover([4, 2, 0], [2, 4, 0])])
def test_a_cover_does_not_tell_which_card_went_where_even_by_the_order_of_its_slots(other):
    """D8."""
    assert_opponents_cannot_tell(played(ROUGH, cover([0, 2, 4], [0, 2, 4])), played(ROUGH, other))


@pytest.mark.parametrize("owner", [0, 2])
def test_a_shuffle_does_not_tell_whether_it_swapped(owner):
    pretended = played(ROUGH, use(7, owner, slots=[0, 4], swap=False))
    assert_opponents_cannot_tell(pretended, played(ROUGH, use(7, owner, slots=[4, 0], swap=True)))


def test_a_partner_learns_nothing_while_anyone_is_still_choosing():
    one, other = table(ASKER, ROUGH, DUSTER, seats=4), table(ROUGH, ROUGH, DUSTER, seats=4)
    assert_same_bytes(SECRETS, one.moves, other.moves, 2)


def test_a_partner_sees_where_covered_cards_went():
    match = played(ROUGH, cover([4, 0, 2], [0, 2, 4]))
    assert match.events_for(2)[-2]["to"] == [2, 4, 0]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_random_play_no_byte_depends_on_hidden_cards(seats):
    rng, compared = Random(seats), 0
    for seed in range(4):
        match = random_match(SECRETS, seats, seed, timeouts=0, max_moves=50)
        layout = next(m.action["cards"] for m in match.moves if m.seat == 0)
        near = [
            [*layout[:3], *rng.sample(sorted({*range(1, 9)} - {*layout[:3]}), 2)] for _ in "abc"
        ]
        for cards in near:
            twin = twin_of(match, 0, cards, rng)
            moves = match.moves[: len(twin.moves)]
            if [m.events for m in moves] != [m.events for m in twin.moves]:
                for viewer in (None, *opponents_of(0, seats)):
                    assert_same_bytes(SECRETS, moves, twin.moves, viewer)
                compared += len(moves)
    assert compared > 100


def test_refusals_the_assistant_the_coach_and_the_bots_do_not_depend_on_hidden_cards():
    attempts = [use(1, 1, slots=[0, 0]), use(5, 1), accuse(1, 3, 9), accuse(1, 9, 5), use(8, 1)]

    def everything_heard(layout):
        match = table(ASKER, layout)
        collect_all_round(match)
        reasons = []
        for attempt in attempts:
            with pytest.raises(Illegal) as refused:
                match.preview(0, attempt)
            reasons.append(refused.value.message)
        state = state_of(match, 0)
        moves = [bot(state, Random(1)) for bot in SECRETS.bots.values()]
        return reasons, moves, SECRETS.assist(state), SECRETS.coach(state)

    assert everything_heard(ROUGH) == everything_heard(DUSTER)

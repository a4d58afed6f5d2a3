import pytest

from tests.games.secrets.tables import (
    ASKER,
    DUSTER,
    ROUGH,
    accuse,
    collect_all_round,
    cover,
    evidence,
    expose,
    offered,
    play,
    refusal,
    seen,
    strip,
    table,
    times,
    usable,
    use,
)


def test_a_turn_is_up_to_two_actions():
    """D5."""
    match = table(ASKER, ROUGH)
    play(match, "collect")
    assert (seen(match)["pool"], evidence(match)[0], seen(match)["turn"]) == (15, (1, 0), 0)
    play(match, use(4, 1, time=8))
    assert seen(match)["turn"] == 1
    play(match, "end")
    assert seen(match)["turn"] == 0


@pytest.mark.parametrize("action", ["collect", accuse(1, 0, 3), use(4, 1, time=8)])
def test_the_same_action_cannot_be_taken_twice_in_a_turn(action):
    """D5."""
    match = table(ASKER, ROUGH)
    collect_all_round(match)
    collect_all_round(match)
    play(match, action)
    assert "twice in one turn" in refusal(match, action)


def test_two_different_cards_are_different_actions():
    """D5."""
    match = table(ASKER, ROUGH)
    play(match, use(4, 1, time=8))
    assert usable(match) == {1, 6}
    assert play(match, use(1, 1, slots=[0, 1]))["type"] == "measured"


def with_the_badge_at(turn):
    """Seat 1 has lost a card, and so holds the Badge."""
    match = table(ASKER, ROUGH, DUSTER)
    strip(match, 1, [0])
    if turn:
        play(match, "collect", *["end"] * turn)
    return match


@pytest.mark.parametrize(
    ("turn", "action"),
    [(0, cover([0, 1, 2], [0, 1, 2])), (0, "claim"), (1, use(4, 0, badge=True, time=8))],
)
def test_covering_claiming_and_using_the_badge_each_take_the_whole_turn(turn, action):
    """D6."""
    match = with_the_badge_at(turn)
    play(match, action)
    assert seen(match)["turn"] == turn + 1
    match = with_the_badge_at(turn)
    play(match, "collect")
    assert "takes a whole turn" in refusal(match, action)


def test_the_badge_is_claimed_from_a_player_and_not_from_the_middle():
    """D6."""
    assert "nobody has it yet" in refusal(table(ASKER, ROUGH, DUSTER), "claim")
    assert "no Badge" in refusal(table(ASKER, ROUGH), "claim")
    assert "already hold" in refusal(with_the_badge_at(1), "claim")
    match = with_the_badge_at(2)
    play(match, "claim")
    assert seen(match)["badge"] == 2


def test_the_badge_is_any_card_but_the_red_herring_and_its_holder_keeps_it():
    """D6."""
    assert "do not hold" in refusal(with_the_badge_at(0), use(4, 1, badge=True, time=8))
    match = with_the_badge_at(1)
    assert usable(match, badge=True) == {1, 2, 3, 4, 6, 7, 8}
    assert "no action" in refusal(match, use(5, 0, badge=True))
    assert play(match, use(1, 0, badge=True, slots=[0, 3]))["difference"] == 7
    assert seen(match)["badge"] == 1


def test_only_a_face_down_card_in_your_front_line_can_be_used():
    """D7."""
    match = table(ROUGH, ASKER)
    assert "does not lie face down in your Front Line" in refusal(match, use(2, 1))
    play(match, use(3, 1, slot=0), expose(4), "end")
    assert usable(match) == {4, 6}
    assert "does not lie face down" in refusal(match, use(1, 0, slots=[0, 1]))


def test_covering_lays_three_cards_face_down_in_the_order_chosen():
    """D8."""
    match = table(ROUGH, ASKER)
    play(match, use(3, 1, slot=3), expose(0), "end")
    assert times(match, 1) == [None, None, None, 8, None]
    play(match, cover([3, 0, 4], [0, 4, 3]))
    assert times(match, 1, viewer=1) == [8, 4, 6, 7, 1]
    assert times(match, 1) == [None] * 5
    told = match.events_for(0)[-2]
    assert (told["emptied"], told["filled"], told["to"]) == ([0, 3, 4], [0, 3, 4], None)


def test_with_fewer_than_three_cards_all_are_covered_and_may_go_to_empty_slots():
    """D8."""
    match = table(ASKER, ROUGH)
    strip(match, 1, [0, 1, 2])
    play(match, "end")
    assert "Pick up 2" in refusal(match, cover([3], [0]))
    play(match, cover([3, 4], [4, 1]))
    assert times(match, 1, viewer=1) == [None, 2, None, None, 5]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (cover([0, 1], [1, 0]), "Pick up 3"),
        (cover([0, 1, 1], [0, 1, 2]), "Pick up 3"),
        (cover([0, 1, 2], [0, 0, 1]), "a slot of its own"),
        (cover([0, 1, 2], [0, 1, 3]), "slots that they left, or in empty ones"),
        (cover([0, 1, 7], [0, 1, 7]), "from 0 to 4"),
        (cover("abc", [0, 1, 2]), "lists of slots"),
    ],
)
def test_an_illegal_cover_is_refused_with_the_reason(action, reason):
    assert reason in refusal(table(ASKER, ROUGH), action)


def test_an_accusation_stakes_one_loose_evidence():
    """D9."""
    match = table(ASKER, ROUGH)
    assert "you have none" in refusal(match, accuse(1, 0, 3))
    strip(match, 1, [0])
    assert evidence(match)[0] == (0, 1)
    assert "accuse" not in offered(match)


def test_only_an_opponents_card_can_be_accused():
    """D9."""
    match = table(ASKER, ROUGH, DUSTER, ASKER)
    strip(match, 1, [0])
    play(match, "collect")
    for seat in (0, 2, 4):
        assert "only an opponent" in refusal(match, accuse(seat, 0, 2))
    assert "Slot 0 is empty" in refusal(match, accuse(1, 0, 3))


def test_a_card_turned_face_up_is_safe_until_its_owner_has_had_a_turn():
    """D9. That goes for the card turned up in return, too."""
    match = table(ROUGH, ASKER)
    collect_all_round(match)
    play(match, use(3, 1, slot=3), expose(2))
    assert "safe until" in refusal(match, accuse(1, 3, 8))
    play(match, "end")
    assert "safe until" in refusal(match, accuse(0, 2, 8))
    play(match, "end")
    assert play(match, accuse(1, 3, 8))["correct"]
    play(match, "end")
    assert play(match, accuse(0, 2, 8))["correct"]


@pytest.mark.parametrize(("seats", "badge"), [(2, None), (3, 1), (4, 1)])
def test_a_right_accusation_removes_the_card_and_locks_the_stake_away(seats, badge):
    """D10."""
    match = table(*[ROUGH] * seats)
    play(match, "collect", accuse(1, 3, 5))
    assert times(match, 1, viewer=1) == [3, 7, 8, None, 2]
    assert evidence(match)[:2] == [(0, 1), (0, 0)]
    assert seen(match)["badge"] == badge


def test_a_wrong_accusation_gives_the_stake_to_the_opponent():
    """D11."""
    match = table(ASKER, ROUGH)
    play(match, "collect", accuse(1, 0, 8))
    assert (evidence(match), seen(match)["pool"]) == ([(0, 0), (1, 0)], 15)
    assert times(match, 1) == [None] * 5


def test_the_red_herring_earns_one_more_from_the_pool_and_is_turned_up():
    """D11."""
    match = table(ASKER, ROUGH)
    play(match, "collect", accuse(1, 3, 8))
    assert (evidence(match), seen(match)["pool"]) == ([(0, 0), (2, 0)], 14)
    assert times(match, 1) == [None, None, None, 5, None]


def test_a_player_with_no_cards_left_plays_on():
    """D12."""
    match = table(ASKER, ROUGH)
    strip(match, 1, range(5))
    play(match, "collect")
    assert offered(match) == {"end"}
    play(match, "end")
    assert "no cards left" in refusal(match, cover([], []))
    assert play(match, "collect", accuse(0, 3, 8))["correct"]

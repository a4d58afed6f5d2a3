import pytest

from tests.games.secrets.tables import (
    ASKER,
    DUSTER,
    ROUGH,
    collect_all_round,
    evidence,
    expose,
    play,
    refusal,
    seen,
    strip,
    table,
    times,
    usable,
    use,
)


@pytest.mark.parametrize("slots", [[1, 4], [4, 1]])
def test_timeline_gives_the_difference_and_not_its_sign(slots):
    told = play(table(ASKER, ROUGH), use(1, 1, slots=slots))
    assert (told["slots"], told["difference"]) == ([1, 4], 5)


@pytest.mark.parametrize(
    ("layout", "printed"), [([2, 3, 4, 5, 8], [0, 1]), ([1, 5, 8, 2, 3], [1, 2]), (ASKER, [])]
)
def test_dusting_finds_prints_on_2_3_5_and_8_in_the_front_line(layout, printed):
    assert play(table(DUSTER, layout), use(2, 1))["slots"] == printed


def test_a_shakedown_turns_up_one_card_each():
    match = table(ROUGH, ASKER)
    play(match, use(3, 1, slot=3))
    assert set(match.prompts) == {1}
    assert "Answer the Shakedown first" in refusal(match, "collect")
    play(match, expose(1))
    assert times(match, 1) == [None, None, None, 8, None]
    assert times(match, 0) == [None, 7, None, None, None]
    assert set(match.prompts) == {0}


def test_a_shakedown_as_the_second_action_is_answered_before_the_next_turn():
    match = table(ROUGH, ASKER, DUSTER)
    play(match, "collect", use(3, 2, slot=0))
    assert (set(match.prompts), seen(match)["turn"]) == ({2}, 0)
    play(match, expose(1))
    assert set(match.prompts) == {1}


def test_a_shakedown_by_a_player_with_nothing_face_down_gets_no_reply():
    match = table(ASKER, ROUGH, DUSTER)
    strip(match, 1, range(5))
    play(match, "end", use(3, 0, badge=True, slot=3))
    assert seen(match)["turn"] == 2
    assert times(match, 0)[3] == 8


@pytest.mark.parametrize(("time", "row"), [(8, "front"), (2, "back"), (1, "neither")])
def test_the_informant_names_the_row(time, row):
    assert play(table(ASKER, ROUGH), use(4, 1, time=time))["row"] == row


def test_the_red_herring_has_no_action():
    match = table(DUSTER, ROUGH)
    assert usable(match) == {2, 6}
    assert "no action" in refusal(match, use(5, 1))


@pytest.mark.parametrize(("slots", "later"), [([0, 1], 1), ([4, 2], 2)])
def test_a_tail_tells_which_card_is_later(slots, later):
    assert play(table(ASKER, ROUGH), use(6, 1, slots=slots))["later"] == later


@pytest.mark.parametrize(("swap", "after"), [(True, [3, 7, 2, 5, 8]), (False, ROUGH)])
def test_a_paper_shuffle_swaps_two_cards_or_only_pretends(swap, after):
    match = table(ROUGH, ASKER)
    play(match, use(7, 0, slots=[2, 4], swap=swap))
    assert times(match, 0, viewer=0) == after


def test_a_paper_shuffle_works_for_a_partner_who_is_told_the_truth():
    match = table(ROUGH, ASKER, DUSTER, ASKER)
    play(match, use(7, 2, slots=[0, 4], swap=True))
    assert times(match, 2, viewer=2) == [8, 5, 6, 1, 2]
    told = [match.events_for(viewer)[-1]["swapped"] for viewer in (0, 1, 2, 3, None)]
    assert told == [True, None, True, None, None]


def test_pulling_rank_takes_from_an_opponent_who_has_more():
    match = table(ROUGH, ASKER)
    collect_all_round(match)
    assert 8 not in usable(match)
    assert "more loose Evidence than you" in refusal(match, use(8, 1))
    play(match, "end", "collect", "end", use(8, 1))
    assert evidence(match) == [(2, 0), (1, 0)]


def test_a_card_with_no_legal_target_is_not_offered():
    match = table([2, 1, 4, 8, 7], ROUGH)
    strip(match, 1, [0, 1, 2])
    assert usable(match) == {1, 4}
    assert "Front Line is empty" in refusal(match, use(2, 1))
    strip(match, 1, [3])
    assert usable(match) == {4}
    strip(match, 1, [4])
    assert usable(match) == set()


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (use(1, 0, slots=[0, 1]), "needs an opponent"),
        (use(1, 2, slots=[0, 1]), "needs an opponent"),
        (use(1, 1, slots=[2, 2]), "two different slots"),
        (use(1, 1, slots=[0, 5]), "from 0 to 4"),
        (use(3, 1, slot=3), "already face up"),
        (use(7, 1, slots=[0, 1], swap=True), "your own cards or your partner"),
        (use(7, 0, slots=[0, 4], swap=True), "already face up"),
    ],
)
def test_an_illegal_target_is_refused_with_the_reason(action, reason):
    match = table([1, 3, 7, 8, 5], ASKER, DUSTER, ASKER)
    play(match, use(3, 1, slot=3), expose(4), *["end"] * 4)
    assert reason in refusal(match, action)

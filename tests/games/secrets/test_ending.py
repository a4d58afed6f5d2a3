import pytest

from casenight.engine.chance import Chance
from casenight.engine.game import Clock
from casenight.games.secrets.game import SECRETS
from tests.games.secrets.tables import (
    ASKER,
    DUSTER,
    ROUGH,
    accuse,
    collect_all_round,
    evidence,
    expose,
    play,
    seen,
    strip,
    table,
    times,
    use,
)

LOW = [1, 2, 3, 4, 6]


def run_out(match):
    move = match.time_out(min(match.prompts))
    match.apply(move)
    return move.events


def test_the_game_ends_the_moment_the_pool_is_empty():
    """D13."""
    match = table(ASKER, ROUGH, pool=1)
    play(match, "collect")
    assert match.over


def test_a_red_herring_can_empty_the_pool():
    """D13."""
    match = table(ASKER, ROUGH, pool=2)
    play(match, "collect", accuse(1, 3, 8))
    assert match.over


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_three_whole_idle_rounds_discard_a_piece(seats):
    """D13. The turn in which the pool shrank is not an idle one."""
    match = table(*[ASKER] * seats, pool=3)
    play(match, "collect", "end")
    for discarded in (1, 2):
        play(match, *["end"] * (3 * seats - 1))
        assert seen(match)["discarded"] == discarded - 1
        play(match, "end")
        assert (seen(match)["discarded"], seen(match)["pool"]) == (discarded, 2 - discarded)
    assert match.over


def test_a_score_is_the_latest_secret_card_the_locker_and_pairs_of_loose_evidence():
    """D14. The reveal fills in every Time and turns no card."""
    match = table(ROUGH, ASKER, pool=6)
    strip(match, 1, [3])
    collect_all_round(match)
    collect_all_round(match)
    assert seen(match)["scores"] is None
    play(match, use(3, 1, slot=4), expose(0), "collect")
    assert evidence(match) == [(3, 1), (2, 0)]
    assert seen(match)["scores"] == [8 + 1 + 1, 6 + 0 + 1]
    assert times(match, 1) == [1, 4, 6, None, 7]
    assert [card["face_up"] for card in seen(match)["players"][0]["cards"]] == [True] + [False] * 4


def test_a_player_with_no_secret_card_scores_nothing_for_it():
    """D14."""
    match = table(ASKER, ROUGH, pool=6)
    strip(match, 1, range(5))
    play(match, "collect")
    assert seen(match)["scores"] == [13, 0]


def test_partners_add_their_scores():
    """D15."""
    match = table(ASKER, [1, 2, 3, 4, 7], [1, 2, 3, 4, 5], [1, 2, 3, 4, 7], pool=1)
    play(match, "collect")
    assert (seen(match)["scores"], match.winners) == ([8, 7, 5, 7], [1, 3])


def test_a_tie_goes_to_the_fuller_locker():
    """D15."""
    match = table([1, 2, 3, 4, 7], ROUGH, pool=2)
    strip(match, 1, [0])
    play(match, "collect")
    assert (seen(match)["scores"], match.winners) == ([8, 8], [0])


def test_a_dead_heat_between_two_goes_to_the_one_who_did_not_start():
    """D15."""
    match = table(ASKER, DUSTER, pool=1)
    play(match, "collect")
    assert (seen(match)["scores"], match.winners) == ([8, 8], [1])


def test_a_dead_heat_at_a_larger_table_is_shared():
    """D15."""
    match = table(ASKER, LOW, DUSTER, pool=1)
    play(match, "collect")
    assert match.winners == [0, 2]


def test_choosing_gets_three_times_the_turn_timer_and_a_reply_pauses_the_turn():
    """D16."""
    assert {clock.seconds for clock in table(seats=2, timer=30).prompts.values()} == {90}
    match = table(ROUGH, ASKER, timer=30)
    turn = match.prompts[0]
    assert turn == Clock(turn.key, 30, floor=10)
    play(match, use(3, 1, slot=0))
    assert match.prompts[1].seconds == 15
    play(match, expose(0))
    assert match.prompts == {0: turn}
    play(match, "end", "end")
    assert match.prompts[0].key != turn.key


def test_the_timer_is_45_seconds_unless_a_private_room_picks_another():
    """D16."""
    assert tuple(SECRETS.timers) == (30, 45, 60)
    assert SECRETS.read_options({}).timer == 45
    assert SECRETS.read_options({"timer": 60, "public": True}).timer == 45


def test_with_no_timer_no_clock_runs():
    """D16."""
    assert table(seats=2, timer=None).prompts == {0: None, 1: None}
    match = table(ROUGH, ASKER, timer=None)
    assert match.prompts == {0: None}
    play(match, use(3, 1, slot=0))
    assert match.prompts == {1: None}


@pytest.mark.parametrize("first", [[], ["collect"], [use(4, 1, time=8)]])
def test_a_turn_that_runs_out_collects_if_it_still_can_and_ends(first):
    """D16."""
    match = table(ASKER, ROUGH)
    for action in first:
        play(match, action)
    run_out(match)
    assert (evidence(match)[0], seen(match)["turn"]) == ((1, 0), 1)


def test_any_other_choice_that_runs_out_is_made_by_provable_chance():
    """D16."""
    choosing, replying = table(seats=2), table(ROUGH, ASKER)
    play(replying, use(3, 1, slot=0))
    for match in (choosing, replying):
        before = match.state
        (event,) = run_out(match)
        seeds = ["seed", *map(str, range(9))]
        follows = [SECRETS.follows_chance(before, event, Chance(seed)) for seed in seeds]
        assert follows[0]
        assert not all(follows)
    assert len(set(times(choosing, 0, viewer=0))) == 5
    assert times(replying, 0).count(None) == 4

from random import Random

import pytest

from casenight.engine.match import Match
from casenight.games.secrets.game import SECRETS
from tests.games.secrets.tables import ASKER, ROUGH, expose, play, state_of, table, use


def lessons(match, seat=0):
    return {lesson.id: lesson for lesson in SECRETS.coach(state_of(match, seat)).lessons}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_following_the_coach_plays_a_whole_game_and_meets_the_main_lessons(seats):
    match, rng, met = Match.start(SECRETS, seats, "coached"), Random(1), set()
    while not match.over:
        seat = min(match.prompts)
        state = state_of(match, seat)
        if seat == 0:
            advice = SECRETS.coach(state)
            met |= {lesson.id for lesson in advice.lessons}
            match.play(0, advice.hint.action)
        else:
            match.play(seat, SECRETS.bots["easy"](state, rng))
    assert met >= {"choose", "turn", "answer", "exposed", "ending"}


def test_the_coach_is_silent_while_others_play():
    advice = SECRETS.coach(state_of(table(ASKER, ROUGH), 1))
    assert (advice.lessons, advice.hint) == ((), None)


def test_the_coach_explains_the_actual_position():
    match = table(ASKER, [1, 8, 2, 3, 4])
    play(match, use(1, 1, slots=[0, 1]))
    assert "at odds of 50%" in lessons(match)["answer"].text
    assert "held the 1" in lessons(match)["exposed"].text
    assert "sure" not in lessons(match)
    play(match, use(6, 1, slots=[0, 1]), "end", "collect")
    assert "Seat 2’s card A can only be 1 a.m." in lessons(match)["sure"].text
    assert lessons(match)["sure"].target == "card-1-0"


def test_the_coach_explains_a_reply_to_a_shakedown():
    match = table(ROUGH, ASKER)
    play(match, use(3, 1, slot=0))
    assert list(lessons(match, 1)) == ["reply"]
    assert SECRETS.coach(state_of(match, 1)).hint.action in map(expose, range(5))

import pytest

from casenight.engine.errors import Malformed, NotPrompted
from casenight.engine.headless import Feed, numbered_seats
from casenight.engine.match import Match
from tests.safe import SAFE


@pytest.fixture
def match():
    return Match.start(SAFE, 2, "seed")


def miss(match):
    numbers = match.offers(match.state.turn)[0]["number"]
    return {"type": "try", "number": next(n for n in numbers if n != match.state.number)}


def test_deciding_changes_nothing_until_the_move_is_applied(match):
    move = match.decide(0, miss(match))
    assert (match.seq, list(match.prompts)) == (2, [0])
    match.apply(move)
    assert (match.seq, list(match.prompts)) == (3, [1])


def test_a_move_cannot_be_applied_twice(match):
    move = match.play(0, miss(match))
    with pytest.raises(ValueError, match="does not continue"):
        match.apply(move)
    assert match.seq == 3


def test_a_closed_prompt_remembers_its_answer_also_after_a_reload(match):
    prompt = match.prompt_id(0)
    assert match.answer_to(0, prompt) is None
    move = match.play(0, miss(match))
    reloaded = Match(SAFE, "seed", match.moves)
    assert reloaded.answer_to(0, prompt) == move
    assert reloaded.prompt_id(1) == match.prompt_id(1)
    assert reloaded.answer_to(1, prompt) is None


@pytest.mark.parametrize("prompt", ["", "0", "0-", "0-x", "0-02", "0-²", "0-" + "9" * 5000])
def test_a_made_up_prompt_has_no_answer(match, prompt):
    match.play(0, miss(match))
    assert match.answer_to(0, prompt) is None


def test_nobody_acts_out_of_turn_or_after_the_end(match):
    with pytest.raises(NotPrompted, match="not your move"):
        match.decide(1, miss(match))
    match.play(0, {"type": "try", "number": match.state.number})
    assert match.winners == [0]
    with pytest.raises(NotPrompted, match="over"):
        match.time_out(1)


def test_a_feed_gives_what_a_fresh_reading_would(match):
    seats = numbered_seats(2)
    feed = Feed(match, seats)
    for seat in (0, 1, 0, 1):
        assert feed.state(seat) == match.seat_state(seat, seats)
        match.play(seat, miss(match))


def test_a_table_of_the_wrong_size_is_refused():
    with pytest.raises(Malformed, match="2 to 4 players, not 5"):
        Match.start(SAFE, 5, "seed")


def test_a_public_table_has_the_usual_timer_and_a_tutorial_none():
    assert SAFE.read_options({"public": True, "timer": None}).timer == 45
    assert SAFE.read_options({"tutorial": True, "timer": 30}).timer is None


@pytest.mark.parametrize(
    "options",
    [{"timer": 0}, {"timer": "soon"}, {"speed": 1}, {"public": True, "tutorial": True}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(Malformed):
        SAFE.read_options(options)

"""The bots, the coach and the review, which share one way of weighing the evidence."""

from random import Random

import pytest

from casenight.engine.match import Match
from casenight.engine.offers import actions_in
from casenight.games.caper import words
from casenight.games.caper.bots import judgement
from casenight.games.caper.bots.belief import believe
from casenight.games.caper.bots.evidence import evidence_in
from casenight.games.caper.bots.thief import hardest_capers
from casenight.games.caper.coach import advise
from casenight.games.caper.events import Caught, Searched
from casenight.games.caper.game import CAPER
from casenight.games.caper.grid import all_capers
from casenight.games.caper.review import review
from tests.games.caper.heists import (
    CASTLE,
    DETECTIVE,
    GRID,
    LEMON,
    PIANO,
    THIEF,
    WINDOW,
    ask,
    escaped,
    guess,
    planned,
    reply,
    robbed,
    search,
    state_of,
    steal,
)
from tests.games.checks import as_record, random_match, random_play


def move_of(level, match, seat, seed=0):
    return CAPER.bots[level](state_of(match, seat), Random(seed))


def can_explain(twin, moves):
    """Whether some thefts let the twin show the Detective what these moves did."""
    if not moves:
        return True
    move, *later = moves
    if move.seat == THIEF:
        actions = [action for offer in twin.offers(THIEF) for action in actions_in(offer)]
        actions = [action for action in actions if action["thief_card"] != "mastermind"]
    else:
        actions = [move.action]
    for action in actions:
        echo = twin.decide(move.seat, action)
        told = [[CAPER.redact(e, DETECTIVE) for e in one.events] for one in (echo, move)]
        if told[0] == told[1] and can_explain(Match(CAPER, "", [*twin.moves, echo]), later):
            return True
    return False


def test_the_capers_kept_are_exactly_those_that_some_thefts_explain():
    match = robbed()
    ask(match, "does it have a c")
    search(match, WINDOW)
    search(steal(match, "m", LEMON), CASTLE, questions=1)
    search(steal(match, "a", PIANO), PIANO, questions=1)
    ask(match, "does it end in a vowel")
    guess(match, "dowdy")
    evidence = evidence_in(match.events_for(DETECTIVE))
    sample = evidence.allowed(all_capers(GRID))[::45]
    explained = {word for word in sample if can_explain(planned(word), match.moves[2:])}
    assert 0 < len(explained) < len(sample)
    assert set(believe(evidence, sample).capers) == explained


@pytest.mark.parametrize("seed", range(6))
def test_the_truth_is_never_ruled_out(seed):
    """Bots mark a guess as the rules do, repeated letters included."""
    for match in random_play(CAPER, 2, seed):
        if match.state.thefts:
            belief = believe(evidence_in(match.events_for(DETECTIVE)), [match.state.caper])
            assert belief.capers == {match.state.caper: 1}
            assert belief.cards[match.state.thefts[-1].card] > 0


@pytest.mark.parametrize("level", CAPER.bots)
def test_a_detective_copes_with_a_caper_outside_the_everyday_list(level):
    match = escaped("fleam")
    assert not words.is_everyday("fleam")
    guess(match, "gleam")
    assert move_of(level, match, DETECTIVE) == {"type": "guess", "word": "fleam"}


def test_a_bot_never_names_a_coarse_word_even_when_it_is_the_only_one_left():
    coarse = next(filter(words.is_coarse, words.dictionary()))
    for guesses_after in range(3):
        assert not words.is_coarse(judgement.best_guess({coarse: 1}, guesses_after, Random(0)))


@pytest.mark.parametrize("level", CAPER.bots)
def test_a_stand_in_sends_an_open_question_back_and_hunts_on_after_one(level):
    match = robbed()
    ask(match, "Can you live in it?")
    assert move_of(level, match, THIEF) == {"type": "answer", "reply": "unfair"}
    reply(match, "no")
    assert match.decide(DETECTIVE, move_of(level, match, DETECTIVE), {THIEF}).events


def test_the_hard_detective_searches_at_once_when_one_question_settles_it():
    match = robbed()
    ask(match, "does it start with c")
    caught = match.play(DETECTIVE, move_of("hard", match, DETECTIVE)).events
    assert caught == (
        Searched(DETECTIVE, CASTLE, "caught"),
        Caught(DETECTIVE, CASTLE, "safecracker", enhanced=True),
    )


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_careful_thief_keeps_away_from_the_meeple(level):
    match = robbed()
    search(match, PIANO, questions=1)
    assert PIANO not in {move_of(level, match, THIEF, seed)["card"] for seed in range(8)}


def test_the_hard_thief_draws_from_familiar_words_with_different_endings():
    shortlist = hardest_capers(GRID)
    assert len({word[-3:] for word in shortlist}) >= 5
    assert all(map(words.is_familiar, shortlist))


@pytest.mark.parametrize(
    ("seat", "lessons"),
    [
        (THIEF, {"plan", "steal", "meeple", "caught"}),
        (DETECTIVE, {"ask", "search", "caught", "marks"}),
    ],
)
def test_following_the_coach_finishes_a_game_and_meets_its_lessons(seat, lessons):
    match, seen, rng = Match.start(CAPER, 2, "coached"), set(), Random(1)
    while not match.over:
        (mover,) = match.prompts
        advice = advise(state_of(match, seat))
        seen |= {lesson.id for lesson in advice.lessons}
        assert (advice.hint is not None) == (mover == seat)
        rival = CAPER.bots["normal"]
        match.play(mover, advice.hint.action if advice.hint else rival(state_of(match, mover), rng))
    assert seen >= lessons


def test_the_review_counts_the_capers_left_and_names_a_better_move():
    match = robbed()
    ask(match, "does it have a z")
    search(match, CASTLE)
    guess(match, "flame")
    deal, question, catch, guessed = review(as_record(match), DETECTIVE, None).moments
    assert deal.possible == len(all_capers(GRID)) > catch.possible
    assert (guessed.possible, guessed.examples) == (1, ["flame"])
    assert question.verdict.best > question.verdict.played
    assert question.verdict.best_move.endswith("?")
    assert (match.events[catch.seq - 1].result, catch.verdict.measure) == ("caught", "catch")


def test_a_game_with_timeouts_can_be_reviewed():
    match = random_match(CAPER, 2, 5, timeouts=0.3)
    counts = [moment.possible for moment in review(as_record(match), THIEF, None).moments]
    assert counts == sorted(counts, reverse=True)
    assert counts[-1] >= 1

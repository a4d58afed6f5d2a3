"""The puzzle, against a brute force that shares no code with it."""

import re
from functools import cache
from random import Random

import msgspec
import pytest

from casenight.engine.errors import Malformed
from casenight.games.secrets.game import SECRETS
from casenight.games.secrets.puzzle.reasoning import solve
from casenight.games.secrets.puzzle.shapes import SecretsPuzzleMarks
from casenight.games.secrets.puzzle.steps import Toolkit
from tests.games.secrets.every_layout import Histories
from tests.games.secrets.tables import accuse, cover, expose, play, table, use

PUZZLES = SECRETS.puzzles
GRADES = range(1, 6)


@pytest.fixture(params=GRADES)
def grade(request):
    return request.param


@pytest.fixture(params=[range(3), pytest.param(range(3, 20), marks=pytest.mark.slow)])
def cases(request, grade):
    return [made(grade, seed) for seed in request.param]


@cache
def made(grade, seed):
    """The puzzle, its answer, and its clues as a program gets them."""
    puzzle, answer = PUZZLES.make(grade, Random(f"test {grade} {seed}"))
    return puzzle, answer, msgspec.json.decode(msgspec.json.encode(puzzle))["clues"]


def assert_follows(histories, before, step):
    """The step's marks follow from the earlier ones, by no clue but those that it cites."""
    assert (step.marks != before) != step.last
    fitting = histories.fitting(step.clues, before.struck)
    assert fitting.any()
    assert (fitting == histories.fitting(step.clues, step.marks.struck)).all()
    if not step.text.startswith("Suppose"):
        for old, card, times in re.findall(
            r"([Oo]ld )?([A-E]) is (\d(?:(?:, | or )\d)*)", step.text
        ):
            possible = histories.cards[old.lower() + card][fitting]
            assert set(possible.tolist()) <= set(map(int, re.findall(r"\d", times))), step.text
        for old, card, times in re.findall(
            r"([Oo]ld )?([A-E]) cannot be (\d(?:(?:, | or )\d)*)", step.text
        ):
            possible = histories.cards[old.lower() + card][fitting]
            assert set(possible.tolist()).isdisjoint(map(int, re.findall(r"\d", times))), step.text


def test_one_answer_fits_and_no_clue_is_to_spare(cases):
    for _, answer, clues in cases:
        histories = Histories(clues)
        assert histories.answers() == {answer}
        for spare in histories.by_clue:
            assert len(histories.answers(set(histories.by_clue) - {spare})) > 1
        if histories.cover >= 0:
            uncovered = [clue for clue in clues if clue["type"] != "covered"]
            assert Histories(uncovered).answers() != {answer}


def test_no_easier_steps_solve_a_puzzle_than_its_grades(cases, grade):
    for puzzle, _, _ in cases:
        toolkit = Toolkit(puzzle)
        assert solve(toolkit, toolkit.blank, grade - 1) is None


def test_each_step_of_the_argument_follows_and_it_ends_in_the_answer(cases, grade):
    for puzzle, answer, clues in cases:
        histories, marks = Histories(clues), SecretsPuzzleMarks()
        steps = PUZZLES.argument(puzzle, answer)
        for step in steps:
            assert_follows(histories, marks, step)
            marks = step.marks
        assert [step.last for step in steps] == [False] * (len(steps) - 1) + [True]
        assert histories.last[histories.fitting((), marks.struck)][0].tolist() == list(answer)
        assert [len(marks.struck[card]) for card in "ABCDE"] == [7] * 5
        assert any(step.text.startswith("Suppose") for step in steps) == (grade == 5)


def test_hints_lead_to_the_answer_from_any_true_marks(cases):
    random = Random(1)
    for puzzle, answer, clues in cases:
        histories = Histories(clues)
        (true,) = histories.fitting().nonzero()[0]
        struck = {
            card: tuple(t for t in range(1, 9) if t != times[true] and random.random() < 0.15)
            for card, times in histories.cards.items()
        }
        marks = SecretsPuzzleMarks(struck)
        while not (step := PUZZLES.hint(puzzle, answer, marks)).last:
            assert not step.wrong
            assert_follows(histories, marks, step)
            marks = step.marks
        assert tuple(map(int, re.findall(r"\d", step.text))) == answer


def test_hints_suppose_further_when_no_short_supposition_helps():
    clues = [
        {"type": "measured", "slots": [2, 4], "difference": 2},
        {"type": "measured", "slots": [0, 2], "difference": 1},
        {"type": "informed", "time": 1, "row": "front"},
        {"type": "dusted", "slots": [0]},
        {"type": "covered", "slots": [2, 3, 4]},
        {"type": "tailed", "later": 0, "earlier": 2},
        {"type": "informed", "time": 3, "row": "front"},
        {"type": "measured", "slots": [1, 3], "difference": 1},
    ]
    puzzle = msgspec.convert({"clues": clues, "prints": [2, 3, 5, 8]}, PUZZLES.puzzle_type)
    toolkit, histories, marks = Toolkit(puzzle), Histories(clues), SecretsPuzzleMarks()
    assert solve(toolkit, toolkit.blank, max(GRADES)) is None
    (answer,) = histories.answers()
    told = []
    while not (step := PUZZLES.hint(puzzle, answer, marks)).last:
        assert_follows(histories, marks, step)
        marks, told = step.marks, [*told, step.text]
    assert any(text.startswith("Suppose A is 2.") for text in told)
    assert step.text == "A is 5, B is 1, C is 3, D is 2 and E is 4."


def test_a_hint_first_takes_back_a_false_cross_on_either_page():
    puzzle, answer, clues = made(3, 0)
    histories = Histories(clues)
    for card, times in histories.cards.items():
        (time,) = times[histories.fitting()].tolist()
        true_cross = time % 8 + 1
        step = PUZZLES.hint(puzzle, answer, SecretsPuzzleMarks({card: (time, true_cross)}))
        assert (step.wrong, step.places) == (True, (f"{card}:{time}",))
        assert step.marks.struck == {card: (true_cross,)}
        assert str(time) not in step.look


def test_a_wrong_answer_is_told_clues_that_it_breaks(cases):
    for puzzle, answer, clues in cases:
        histories = Histories(clues)
        assert PUZZLES.check(puzzle, answer, answer) is None
        for spare in histories.by_clue:
            near_miss = min(histories.answers(set(histories.by_clue) - {spare}) - {answer})
            broken = PUZZLES.check(puzzle, answer, near_miss)
            assert spare in broken.clues
            assert str(spare + 1) in broken.text
            assert near_miss not in histories.answers(broken.clues)


@pytest.mark.parametrize(
    ("given", "cause"),
    [((1, 2, 3, 4), "five Times"), ((1, 2, 3, 4, 9), "1 to 8"), ((1, 2, 3, 4, 2), "only one 2")],
)
def test_what_could_not_be_an_answer_is_refused(given, cause):
    puzzle, answer, _ = made(1, 0)
    with pytest.raises(Malformed, match=cause):
        PUZZLES.check(puzzle, answer, given)


@pytest.mark.parametrize("struck", [{"old A": (1,)}, {"F": ()}, {"A": (9,)}])
def test_marks_that_are_not_of_this_puzzle_are_refused(struck):
    puzzle, answer, _ = made(1, 0)
    with pytest.raises(Malformed):
        PUZZLES.hint(puzzle, answer, SecretsPuzzleMarks(struck))


def test_legal_play_gives_the_clues(cases):
    for _, answer, clues in cases:
        histories = Histories(clues)
        (first,) = histories.first[histories.fitting()].tolist()
        match = table([1, 2, 3, 4, 6], first)
        for clue in clues:
            event = bring_about(match, clue, first, answer)
            told = {field: value for field, value in clue.items() if field in event}
            assert {field: event[field] for field in told} == told
            assert not event.get("correct")
            assert not event.get("herring")
        assert tuple(card.time for card in match.state.players[1].cards) == answer
        assert not match.over


def bring_about(match, clue, first, last):
    """Seat 0 asks, or seat 1 covers. Otherwise they pass."""

    def turn_of(seat):
        while match.state.turn != seat or match.state.taken:
            play(match, "end")

    def ask(card, **fields):
        slot = [own.time for own in match.state.players[0].cards].index(card)
        if slot > 2 or match.state.players[0].cards[slot].face_up:
            lifted = [slot, *[front for front in range(3) if front != slot][:2]]
            turn_of(0)
            play(match, cover(lifted, [*lifted[1:], slot]))
        turn_of(0)
        return play(match, use(card, 1, **fields))

    match clue["type"]:
        case "measured":
            return ask(1, slots=clue["slots"])
        case "dusted":
            return ask(2)
        case "shook_down":
            event = ask(3, slot=clue["slot"])
            play(match, expose(4))
            return event
        case "informed":
            return ask(4, time=clue["time"])
        case "tailed":
            return ask(6, slots=[clue["later"], clue["earlier"]])
        case "accused":
            turn_of(0)
            return play(match, "collect", accuse(1, clue["slot"], clue["time"]))
    turn_of(1)
    return play(match, cover(clue["slots"], [last.index(first[at]) for at in clue["slots"]]))


def test_a_seed_gives_one_puzzle_and_paper_has_all_its_clues(grade):
    puzzle, answer, clues = made(grade, 0)
    assert PUZZLES.make(grade, Random(f"test {grade} 0")) == (puzzle, answer)
    text, solution = PUZZLES.on_paper(puzzle, answer)
    assert len(re.findall(r"^\d\.  ", text, re.MULTILINE)) == len(clues)
    assert max(map(len, text.splitlines())) <= 80
    assert tuple(map(int, re.findall(r"\d", solution))) == answer

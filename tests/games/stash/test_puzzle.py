"""The Stash's puzzles, held against a brute force and against the rules of the game."""

import json
import subprocess
import sys
from functools import cache
from itertools import product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from casenight.deduction.sheet import Sheet
from casenight.engine.errors import Malformed
from casenight.engine.events import Move
from casenight.engine.match import Match
from casenight.games.stash import events as e
from casenight.games.stash.as_case import case_of as case_at_a_table
from casenight.games.stash.game import STASH
from casenight.games.stash.puzzle.clues import Clues
from casenight.games.stash.puzzle.reading import case_of
from casenight.games.stash.puzzle.shapes import PuzzleCell, PuzzleNotes
from casenight.games.stash.puzzle.solving import is_solved, worked_out
from tests.games.stash import every_deal
from tests.games.stash.every_deal import DECK, KINDS

PUZZLES = STASH.puzzles
GRADES = range(1, 6)
QUICK = 2
samples = pytest.mark.parametrize(
    ("grade", "seed"),
    [
        pytest.param(grade, seed, marks=[pytest.mark.slow] * (seed >= QUICK))
        for grade, seed in product(GRADES, range(12))
    ],
)


@cache
def made(grade, seed):
    puzzle, answer = PUZZLES.make(grade, Random(f"test {seed}"))
    return puzzle, answer, json.loads(msgspec.json.encode(puzzle))


@cache
def places(grade, seed):
    _, answer, published = made(grade, seed)
    return every_deal.places(published, answer)


def is_certain(where, card, column, mark):
    return where[card] == {column} if mark == "has" else column not in where[card]


def marks_in(notes):
    cells = ((card, *cell) for card, row in notes.marks.items() for cell in row.items())
    return [(card, column, cell.mark) for card, column, cell in cells if cell.mark]


def sheet(marks, assistant=True):
    rows = {}
    for card, column, mark in marks:
        rows.setdefault(card, {})[column] = PuzzleCell(mark)
    return PuzzleNotes(assistant, rows)


def every_mark(puzzle):
    return list(product(DECK, ["stash", *map(str, range(len(puzzle.players)))], ["has", "not"]))


@samples
def test_a_puzzle_has_one_answer_and_no_clue_to_spare(grade, seed):
    _, answer, published = made(grade, seed)
    clues = set(range(len(published["log"])))
    assert len(clues) <= 14
    assert list(every_deal.stashes(published)) == [answer]
    for clue in clues:
        assert any(other != answer for other in every_deal.stashes(published, clues - {clue}))


@samples
def test_legal_play_on_the_board_reaches_the_position(grade, seed):
    puzzle, answer, published = made(grade, seed)
    case, names = case_of(puzzle), [player.name for player in puzzle.players]
    hands = tuple(
        tuple(c for c in DECK if c in h) for h in next(every_deal.deals(published, answer))
    )
    assert max(map(len, hands)) - min(map(len, hands)) <= 1
    opened = Match.start(STASH, len(hands), "seed").events[0]
    dealt = e.Dealt(None, tuple(map(len, hands)), hands, tuple(answer), {})
    match = Match(STASH, "seed", [Move(1, None, None, (opened, dealt, e.TurnBegan(0, 1)))])

    def do(kind, **fields):
        match.play(*match.prompts, {"type": kind, **fields})

    for entry in published["log"]:
        seat = names.index(entry.get("asker") or entry["accuser"])
        crew, method, location = entry["cards"]
        assert seat not in match.state.out
        while True:
            if seat in match.prompts:
                do("roll")
                if match.state.location(seat) != location:
                    do("move", to=location)
                if match.state.location(seat) == location:
                    break
            do("end")
        if "accuser" in entry:
            do("accuse", crew=crew, method=method, location=location)
            continue
        do("ask", crew=crew, method=method)
        if entry["shower"]:
            (offer,) = match.offers(*match.prompts)
            do("show", card=entry["shown"] or offer["card"][0])
        do("end")

    played = case_at_a_table([STASH.redact(event, case.me) for event in match.events], 0, names)
    assert replace(played, log=tuple(replace(entry, turn=None) for entry in played.log)) == case


@samples
def test_the_steps_of_the_grade_below_are_not_enough(grade, seed):
    puzzle, answer, _ = made(grade, seed)
    case = case_of(puzzle)
    clues = Clues(case)
    assert not is_solved(clues, worked_out(clues, clues.given, grade - 1))
    # The solver's own sheet knows the steps of grades 1 to 3, and no others.
    assert Sheet(case).solution() == (tuple(answer) if grade <= 3 else None)
    supposed = [step for step in PUZZLES.argument(puzzle, answer) if "Suppose" in step.text]
    assert len(supposed) == (grade == 5)


@pytest.mark.parametrize("grade", GRADES[1:])
@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 30), marks=pytest.mark.slow)])
def test_easier_steps_find_at_most_one_of_the_three_cards(grade, seeds):
    for seed in seeds:
        clues = Clues(case_of(made(grade, seed)[0]))
        suspects = clues.suspects(worked_out(clues, clues.given, grade - 1))
        assert sum(cards.bit_count() > 1 for cards in suspects) >= 2


@samples
def test_the_argument_makes_only_certain_marks_and_ends_in_the_answer(grade, seed):
    puzzle, answer, _ = made(grade, seed)
    steps = PUZZLES.argument(puzzle, answer)
    assert [step.last for step in steps] == [False] * (len(steps) - 1) + [True]
    marks = marks_in(steps[-1].marks)
    assert all(is_certain(places(grade, seed), *mark) for mark in marks)
    assert all((card, "stash", "has") in marks for card in answer)
    assert {clue for step in steps for clue in step.clues} == set(range(len(puzzle.log)))


@samples
def test_hints_are_true_and_lead_to_the_answer_from_any_sheet(grade, seed):
    puzzle, answer, _ = made(grade, seed)
    where, random = places(grade, seed), Random(seed)
    certain = [mark for mark in every_mark(puzzle) if is_certain(where, *mark)]
    sheets = [sheet([]), sheet([], assistant=False), sheet(random.sample(every_mark(puzzle), 8))]
    sheets += [sheet(random.sample(certain, count), count != 6) for count in (3, 6, 12)]
    for notes in sheets:
        for _ in range(40):
            step = PUZZLES.hint(puzzle, answer, notes)
            before, after = set(marks_in(notes)), set(marks_in(step.marks))
            assert step.wrong == bool(before.difference(certain))
            assert (after - before).issubset(certain)
            assert (before - after).isdisjoint(certain)
            if step.last:
                break
            assert after != before
            notes = step.marks
        assert step.last


@samples
def test_a_wrong_answer_is_told_clues_that_rule_it_out_and_no_others(grade, seed):
    puzzle, answer, published = made(grade, seed)
    assert PUZZLES.check(puzzle, answer, answer) is None
    near = [[c if c in kind else a for a, kind in zip(answer, KINDS, strict=True)] for c in DECK]
    for wrong in (cards for cards in near if cards != answer):
        broken = PUZZLES.check(puzzle, answer, wrong)
        clues = set(broken.clues)
        assert not every_deal.fits(published, wrong, clues)
        assert all(every_deal.fits(published, wrong, clues - {clue}) for clue in clues)
        assert (f"breaks clue {broken.clues[0] + 1}" if clues else "you hold") in broken.text
        unnamed = [card.replace("-", " ") for card in answer if card not in wrong]
        assert not any(card in broken.text.lower() for card in unnamed)


def asked(asker, cards, passed, shower):
    """The reader is shown the first of the cards."""
    cards = cards.split()
    shown = cards[0] if asker == "You" and shower else None
    return {"asker": asker, "cards": cards, "passed": passed, "shower": shower, "shown": shown}


@pytest.mark.parametrize(
    ("log", "text"),
    [
        (
            [asked("You", "rosa drill-kit kitchen", ["Ada", "Ben"], None)],
            "clue 1. Another crew member would be in nobody’s hand.",
        ),
        (
            [
                asked("Ben", "jun laptop terrace", ["You"], "Ada"),
                asked("You", "theo drill-kit terrace", ["Ada"], "Ben"),
            ],
            "clue 1, taken with clue 2. Ada would have had no card to show in clue 1.",
        ),
        (
            [
                asked("You", "theo skeleton-key library", ["Ada"], "Ben"),
                asked("You", "odette dynamite boathouse", ["Ada"], "Ben"),
                asked("You", "rosa drill-kit kitchen", ["Ada"], "Ben"),
            ],
            "clue 3, taken with clues 1 and 2. Ada would have fewer than six cards.",
        ),
    ],
)
def test_a_wrong_answer_is_told_what_would_go_wrong(log, text):
    case = {
        "deck": "stash",
        "players": [{"name": name, "cards": 6} for name in ("You", "Ada", "Ben")],
        "me": "You",
        "hand": ["marcus", "vivian", "drill-kit", "stethoscope", "kitchen", "gallery"],
        "face_up": [],
        "log": log,
    }
    puzzle = msgspec.convert(case, PUZZLES.puzzle_type)
    answer = next(every_deal.stashes(case))
    assert (
        PUZZLES.check(puzzle, answer, ["jun", "laptop", "workshop"]).text == f"That breaks {text}"
    )


def test_a_false_mark_is_told_apart_from_a_guess():
    puzzle, answer, published = made(1, 0)
    where = places(1, 0)
    clue, passed = next(
        (at, entry)
        for at, entry in enumerate(published["log"])
        if {*entry.get("passed", ())} - {"You"} and entry["cards"][0] not in puzzle.hand
    )
    names = [player.name for player in puzzle.players]
    name = next(name for name in passed["passed"] if name != "You")
    false = passed["cards"][0], str(names.index(name)), "has"
    card = next(card for card in DECK if len(where[card]) > 1)
    guess = card, min(where[card]), "not"

    first = PUZZLES.hint(puzzle, answer, sheet([guess, false]))
    assert first.places == (f"{false[0]} {false[1]}",)
    assert first.text.endswith(f"which does not fit clue {first.clues[0] + 1}.")
    assert first.clues[0] <= clue
    assert marks_in(first.marks) == [guess]
    second = PUZZLES.hint(puzzle, answer, first.marks)
    assert second.text.endswith("the clues leave that open.")
    assert marks_in(second.marks) == []


def test_a_hint_leaves_question_marks_and_numbers_alone():
    puzzle, answer, _ = made(2, 0)
    (card, column, _), *_ = marks_in(PUZZLES.hint(puzzle, answer, PuzzleNotes()).marks)
    doubt = {puzzle.hand[0]: {"1": PuzzleCell("maybe")}}
    notes = PuzzleNotes(marks={**doubt, card: {column: PuzzleCell(None, [2])}})
    after = PUZZLES.hint(puzzle, answer, notes).marks.marks
    assert after[card][column] == PuzzleCell("has", [2])
    assert after[puzzle.hand[0]] == doubt[puzzle.hand[0]]


def test_case_spaces_and_accents_in_an_answer_make_no_difference():
    puzzle, answer, _ = made(1, 0)
    typed = [f" {card.replace('-', ' ').replace('e', 'é').upper()} " for card in answer]
    assert PUZZLES.check(puzzle, answer, typed) is None


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["jun", "laptop"], "three cards"),
        (["jun", "rosa", "kitchen"], '"rosa" is not a method'),
        (["jun", "laptop", "attic"], '"attic" is not a location'),
    ],
)
def test_what_could_not_be_an_answer_is_refused_with_its_cause(given, cause):
    puzzle, answer, _ = made(1, 0)
    with pytest.raises(Malformed, match=cause):
        PUZZLES.check(puzzle, answer, given)


@pytest.mark.parametrize(("card", "column"), [("rope", "1"), ("jun", "9"), ("jun", "")])
def test_marks_that_are_not_of_the_puzzle_are_refused(card, column):
    puzzle, answer, _ = made(1, 0)
    with pytest.raises(Malformed, match="The sheet has no"):
        PUZZLES.hint(puzzle, answer, sheet([(card, column, "has")]))


def test_a_seed_gives_the_same_puzzle_in_another_process():
    script = (
        "import msgspec, random; from casenight.games.stash.puzzle.make import make\n"
        "for grade in range(1, 6):\n"
        "    print(msgspec.json.encode(make(grade, random.Random('test 0'))[0]).decode())"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert [*map(json.loads, printed.splitlines())] == [made(grade, 0)[2] for grade in GRADES]


def test_on_paper_every_clue_is_numbered_within_80_columns():
    puzzle, answer, _ = made(4, 0)
    page, solution = PUZZLES.on_paper(puzzle, answer)
    assert max(map(len, page.splitlines())) <= 80
    assert all(f"\n{clue + 1:>2}. " in page for clue in range(len(puzzle.log)))
    assert solution.lower() == ", ".join(answer).replace("-", " ")

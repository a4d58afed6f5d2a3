"""The puzzle, against a brute force that shares no code with it."""

import os
import subprocess
import sys
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random
from string import ascii_lowercase

import msgspec
import pytest
from msgspec.structs import replace

from casenight.engine.errors import Malformed
from casenight.engine.match import Match
from casenight.games.caper import words
from casenight.games.caper.events import DETECTIVE, THIEF, Dealt
from casenight.games.caper.game import CAPER
from casenight.games.caper.grid import FEWEST_CAPERS, everyday_capers
from casenight.games.caper.puzzle import hints, steps
from casenight.games.caper.puzzle.reasoning import Made, solve
from casenight.games.caper.puzzle.shapes import CaperPuzzle, CaperPuzzleMarks, CatchClue, GuessClue
from casenight.games.caper.puzzle.wording import tell
from casenight.games.caper.puzzle.words import answers
from tests.games.caper import every_word
from tests.games.caper.heists import GRID, HARBOR, LEMON, PIANO, WINDOW, guess, search, steal
from tests.games.checks import with_events

PUZZLES = CAPER.puzzles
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


def without(clues, number):
    return clues[:number] + clues[number + 1 :]


def all_spellings(puzzle, clues):
    """Every string of five letters that fits: what can be known with no dictionary."""
    guesses = [clue for clue in clues if clue["type"] == "guessed"]
    marked = {pair for clue in guesses for pair in zip(clue["word"], clue["marks"], strict=True)}
    shown = {letter for letter, mark in marked if mark != "-"}
    left = [letter for letter in ascii_lowercase if (letter, "-") not in marked]
    rests = combinations_with_replacement(left, 5 - len(shown))
    return {s for rest in rests for s in every_word.spellings([*shown, *rest], puzzle.grid, clues)}


def allows(marks, word):
    tiles = all(tile in (".", letter) for tile, letter in zip(marks.placed, word, strict=True))
    return tiles and set(marks.ringed) <= set(word) and not set(marks.struck) & set(word)


def test_one_word_in_the_dictionary_fits_and_no_clue_is_to_spare(cases):
    for puzzle, answer, clues in cases:
        assert every_word.answers(puzzle.grid, clues) == [answer]
        for number in range(len(clues)):
            assert len(every_word.answers(puzzle.grid, without(clues, number))) > 1


def test_answers_and_guesses_are_familiar_and_inoffensive(cases):
    for _, answer, clues in cases:
        assert {answer, *(clue["word"] for clue in clues if "word" in clue)} <= set(answers())


def test_there_are_answers_for_years_and_none_is_rare_or_coarse():
    assert len(answers()) > 4 * 366
    assert all(words.is_familiar(word) and not words.is_coarse(word) for word in answers())
    assert not {"haler", "infix", "slave", "noose", "color", "cakes", "baked"} & set(answers())
    assert len(every_word.dictionary()) == len(words.dictionary())


def test_each_step_but_the_last_follows_without_a_dictionary(cases, grade):
    for puzzle, answer, clues in cases:
        possible = all_spellings(puzzle, clues)
        *argument, last = PUZZLES.argument(puzzle, answer)
        for step in argument:
            assert all(allows(step.marks, spelling) for spelling in possible)
            assert not step.last
            assert answer.upper() not in step.look + step.text
        assert len(set.intersection(*map(set, possible))) >= 4
        assert (last.last, last.marks.placed) == (True, answer)
        assert answer.upper() in last.text
        assert answer.upper() not in last.look
        told = " ".join(step.text for step in argument)
        assert ("Suppose" in told) == (grade >= 4)
        assert grade > 1 or "makes five" not in told


def test_hints_lead_to_the_answer_from_any_true_marks(cases):
    random = Random(1)
    for puzzle, answer, clues in cases:
        possible = all_spellings(puzzle, clues)
        for share in (0, 0.1, 0.2, 0.3, 0.5):
            some = {letter for letter in ascii_lowercase if random.random() < share}
            tiles = "".join(letter if random.random() < share / 2 else "." for letter in answer)
            ringed, struck = sorted(some & set(answer)), sorted(some - set(answer))
            marks = CaperPuzzleMarks("".join(ringed), "".join(struck), tiles)
            still = [spelling for spelling in possible if allows(marks, spelling)]
            while not (step := PUZZLES.hint(puzzle, answer, marks)).last:
                assert not step.wrong
                assert step.marks != marks
                marks = step.marks
                assert all(allows(marks, spelling) for spelling in still)
            assert step.marks.placed == answer


def hunches(answer):
    """Every set of its letters that a player might ring before the clues prove them."""
    letters = sorted(set(answer))
    return ("".join(some) for size in range(6) for some in combinations(letters, size))


def test_no_letters_ringed_on_a_hunch_leave_the_reasoning_stuck(cases):
    for puzzle, answer, _ in cases:
        evidence = steps.Evidence(puzzle)
        for ringed in {evidence.given.ringed.union(some) for some in hunches(answer)}:
            assert solve(evidence, evidence.given.joined(steps.Notes(ringed))) is not None


def test_if_a_players_marks_lead_nowhere_hints_follow_the_argument(grade, monkeypatch):
    def only_from_blank(evidence, notes):
        return solve(evidence, notes) if notes is evidence.given else None

    monkeypatch.setattr(hints, "solve", only_from_blank)
    puzzle, answer, _ = made(grade, 0)
    argument = [step.text for step in PUZZLES.argument(puzzle, answer)]
    for ringed in ("", *sorted(set(answer))):
        marks, told = CaperPuzzleMarks(ringed), []
        while not (step := PUZZLES.hint(puzzle, answer, marks)).last:
            assert step.marks != marks
            assert set(ringed) <= set(step.marks.ringed)
            assert allows(step.marks, answer)
            marks, told = step.marks, [*told, step.text]
        assert told == [text for text in argument[:-1] if text in told or not ringed]
        assert step.marks.placed == answer


def test_a_wrong_word_is_told_clues_that_it_breaks(cases):
    for puzzle, answer, clues in cases:
        for number in range(len(clues)):
            near_misses = every_word.answers(puzzle.grid, without(clues, number))
            word = next(word for word in near_misses if word != answer)
            broken = PUZZLES.check(puzzle, answer, word)
            assert number in broken.clues
            assert not every_word.fits(word, puzzle.grid, [clues[n] for n in broken.clues])


def test_legal_play_gives_the_clues(cases):
    for puzzle, answer, clues in cases:
        assert set(puzzle.grid) <= set(words.card_words())
        assert len(everyday_capers(puzzle.grid)) >= FEWEST_CAPERS
        catches = {clue["card"]: clue["thief_card"] for clue in clues if "card" in clue}
        guesses = [clue for clue in clues if "word" in clue]
        stolen = next(every_word.heists(answer, puzzle.grid, clues))
        unrobbed = min(set(range(9)) - set(stolen))

        match = dealt(puzzle.grid)
        match.play(THIEF, {"type": "plan", "word": answer})
        told = []
        for card, letter in stolen.items():
            steal(match, letter, card, catches.get(card))
            events = search(match, card if card in catches else unrobbed, questions=2)
            if card in catches:
                assert events[1].thief_card == catches[card]
                told.append(guess(match, guesses[len(told)]["word"]).marks)
        told += [guess(match, clue["word"]).marks for clue in guesses[len(told) :]]
        assert told == [clue["marks"] for clue in guesses]
        assert match.view(DETECTIVE).missing == puzzle.missing
        assert guess(match, answer).marks == "XXXXX"


def dealt(grid):
    moves = Match.start(CAPER, 2, "seed", CAPER.read_options({})).moves
    moves = with_events(moves, lambda e: replace(e, grid=grid) if isinstance(e, Dealt) else e)
    return Match(CAPER, "seed", moves)


def on_known_grid(*clues):
    return CaperPuzzle(GRID, "fjquxyz", clues)


FLAME = on_known_grid(GuessClue("fried", "X--O-"), CatchClue(PIANO, "driver"))


@pytest.mark.parametrize("typed", ["flame", "FLAME", "  Flame\n", "f l a m e", "flâme"])
def test_case_spaces_and_accents_make_no_difference(typed):
    assert PUZZLES.check(FLAME, "flame", typed) is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "five letters"), ("flames", "has 6"), ("fl4me", "A to Z"), ("flxme", "dictionary")],
)
def test_what_could_not_be_an_answer_is_refused(typed, cause):
    with pytest.raises(Malformed, match=cause):
        PUZZLES.check(FLAME, "flame", typed)


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("blame", "FRIED shows that the first letter is F."),
        ("frame", "FRIED shows that the Caper has no R."),
        ("flash", "FRIED shows that the Caper has the letter E."),
        ("facet", "FRIED shows that the fourth letter is not E."),
        ("fluke", "FLUKE has more than one Secret Letter: F and U are on no card."),
        ("flesh", "PIANO gave a vowel, but FLESH has none of its vowels."),
    ],
)
def test_a_wrong_word_is_told_why(word, text):
    assert PUZZLES.check(FLAME, "flame", word).text == text


def test_a_word_with_one_letter_for_two_catches_is_told_which():
    puzzle = on_known_grid(CatchClue(PIANO, "safecracker"), CatchClue(WINDOW, "safecracker"))
    broken = PUZZLES.check(puzzle, "fawns", "feint")
    assert broken.text == (
        "PIANO and WINDOW each gave a letter, but only the one N in FEINT fits either."
    )


@pytest.mark.parametrize(
    ("marks", "mended", "places"),
    [
        (CaperPuzzleMarks(ringed="as"), CaperPuzzleMarks(ringed="a"), ("s",)),
        (CaperPuzzleMarks(struck="SM"), CaperPuzzleMarks(struck="s"), ("m",)),
        (CaperPuzzleMarks(placed="fal.e"), CaperPuzzleMarks(placed="f...e"), ("1", "2")),
    ],
)
def test_a_hint_first_takes_back_a_false_mark(marks, mended, places):
    step = PUZZLES.hint(FLAME, "flame", marks)
    assert (step.wrong, step.marks, step.places) == (True, mended, places)


@pytest.mark.parametrize("fields", [{"ringed": "a1"}, {"placed": "fla"}, {"placed": "fl me"}])
def test_marks_that_are_not_letters_and_tiles_are_refused(fields):
    with pytest.raises(Malformed):
        PUZZLES.hint(FLAME, "flame", CaperPuzzleMarks(**fields))


@pytest.mark.parametrize(
    ("clues", "step", "struck", "text"),
    [
        (
            [CatchClue(LEMON, "driver"), CatchClue(WINDOW, "safecracker")],
            steps.WrongKind(),
            "m",
            "Every card with M gave a different kind of letter",
        ),
        (
            [GuessClue("fudgy", "-----"), GuessClue("chimp", "-O---")],
            steps.Spent("h", HARBOR),
            "b",
            "The H can only be from HARBOR",
        ),
    ],
)
def test_a_card_gives_one_letter(clues, step, struck, text):
    evidence = steps.Evidence(on_known_grid(*clues))
    before = evidence.given
    after = before.joined(step.adds(evidence, before))
    assert after.struck - before.struck == set(struck)
    assert tell(evidence, Made(step, before, after)).text.startswith(text)


def test_paper_has_the_grid_and_every_clue():
    text, solution = PUZZLES.on_paper(FLAME, "flame")
    assert solution == "FLAME"
    assert all(card.upper() in text for card in GRID)
    assert text.endswith("1.  F R I E D\n    X - - O -\n2.  A vowel was stolen from PIANO.")
    assert max(map(len, text.splitlines())) <= 80


def test_a_seed_gives_the_same_puzzle_and_argument_however_strings_hash():
    script = (
        "from random import Random; from casenight.games.caper.game import CAPER\n"
        "for grade in range(1, 6):\n"
        "    made = CAPER.puzzles.make(grade, Random(f'test {grade} 0'))\n"
        "    print(made, CAPER.puzzles.argument(*made))"
    )
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    here = [made(grade, 0)[:2] for grade in GRADES]
    assert printed.splitlines() == [f"{one} {PUZZLES.argument(*one)}" for one in here]

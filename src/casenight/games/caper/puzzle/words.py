"""The words that a puzzle may use, and which words of the dictionary fit its clues."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from casenight.games.caper import words
from casenight.games.caper.grid import Grid, can_steal
from casenight.games.caper.marks import ABSENT, RIGHT
from casenight.games.caper.puzzle.shapes import CatchClue, GuessClue

WordSet: TypeAlias = int
"""Words of the dictionary, as one bit each."""

PLACES = range(words.CAPER_LENGTH)
_TAKES = {"driver": words.VOWELS, "safecracker": words.CONSONANTS, "mastermind": words.ALPHABET}


@cache
def answers() -> tuple[str, ...]:
    """Familiar and inoffensive, and not made by adding S or ED."""
    left_out = {word for line in words.data_lines("not-for-puzzles.txt") for word in line.split()}
    return tuple(
        word
        for word in words.everyday()
        if words.is_familiar(word) and not words.is_coarse(word) and word not in left_out
        if not word.endswith(("s", "ed")) or word.endswith(("ss", "us", "eed"))
    )


@cache
def guesses() -> tuple[str, ...]:
    return tuple(word for word in answers() if len(set(word)) == len(word))


@cache
def _with_letter_at() -> dict[tuple[str, int], WordSet]:
    backwards = "".join(reversed(words.dictionary()))
    as_digits = dict.fromkeys(map(ord, words.ALPHABET), "0")
    return {
        (letter, at): int(backwards[at :: len(PLACES)].translate(as_digits | {ord(letter): "1"}), 2)
        for letter in words.ALPHABET
        for at in PLACES
    }


@cache
def _marked(letter: str, place: int, mark: str) -> WordSet:
    here = _with_letter_at()[letter, place]
    anywhere = 0
    for at in PLACES:
        anywhere |= _with_letter_at()[letter, at]
    return here if mark == RIGHT else ~anywhere if mark == ABSENT else anywhere & ~here


@lru_cache(maxsize=64)
def with_one_of(letters: str) -> WordSet:
    """The words in which exactly one place holds one of these letters."""
    once = twice = 0
    for at in PLACES:
        here = sum(_with_letter_at()[letter, at] for letter in letters)
        once, twice = once | here, twice | once & here
    return once & ~twice


def fitting(guesses: Sequence[GuessClue], missing: str) -> WordSet:
    """The words with one Secret Letter that would have earned these marks."""
    found = with_one_of(missing)
    for guess in guesses:
        for at in PLACES:
            found &= _marked(guess.word[at], at, guess.marks[at])
    return found


def listed(found: WordSet) -> Iterator[str]:
    dictionary = words.dictionary()
    while found:
        top = found.bit_length() - 1
        yield dictionary[top]
        found ^= 1 << top


def takeable(catch: CatchClue, grid: Grid) -> frozenset[str]:
    """The letters that the Thief can have been caught with."""
    return _TAKES[catch.thief_card].intersection(grid[catch.card])


def stealable(word: str, grid: Grid, missing: str, catches: Sequence[CatchClue]) -> bool:
    """Whether four thefts, these catches among them, give all but the word's Secret Letter."""
    robbed = [catch.card for catch in catches]

    def after(loot: str, done: int) -> bool:
        if done == len(catches):
            return can_steal(loot, grid, robbed)
        taken = takeable(catches[done], grid).intersection(loot)
        return any(after(loot.replace(letter, "", 1), done + 1) for letter in taken)

    return after("".join([letter for letter in word if letter not in missing]), 0)

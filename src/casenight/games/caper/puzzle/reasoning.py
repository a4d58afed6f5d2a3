"""Solves a puzzle as a person would: finds the letters, and leaves the word to be seen in them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casenight.games.caper.puzzle.steps import (
    EMPTY,
    LEVELS,
    NO_LETTER,
    Evidence,
    Letters,
    Notes,
    Step,
    steps_for,
)
from casenight.games.caper.puzzle.words import fitting, listed
from casenight.games.caper.words import ALPHABET, CAPER_LENGTH

MOST_IN_DOUBT = 5
"""The reasoning is over when four letters are known, and the fifth is one of this many."""


class Made(NamedTuple):
    step: Step
    before: Notes
    after: Notes


def in_doubt(notes: Notes) -> Letters:
    """The letters that are not ringed and may yet be in the Caper."""
    return (
        NO_LETTER if len(notes.ringed) == CAPER_LENGTH else ALPHABET - notes.ringed - notes.struck
    )


def solve(evidence: Evidence, notes: Notes) -> list[Made] | None:
    """The steps of the lowest level that leaves one word, less those that lead nowhere."""
    words = list(listed(fitting(list(evidence.guesses.values()), evidence.puzzle.missing)))
    steps = steps_for(evidence)
    for level in LEVELS:
        made = _all_that_follows(evidence, notes, [step for step in steps if step.level <= level])
        if _finished(made[-1].after if made else notes, words):
            return _shortened(evidence, made)
    return None


def _finished(notes: Notes, words: Iterable[str]) -> bool:
    if len(notes.ringed) < CAPER_LENGTH - 1 or len(in_doubt(notes)) > MOST_IN_DOUBT:
        return False
    return sum(_allows(notes, word) for word in words) == 1


def _allows(notes: Notes, word: str) -> bool:
    if not (notes.ringed.issubset(word) and notes.struck.isdisjoint(word)):
        return False
    return all(tile in (EMPTY, letter) for tile, letter in zip(notes.placed, word, strict=True))


def _make(evidence: Evidence, notes: Notes, step: Step) -> Made | None:
    after = notes.joined(step.adds(evidence, notes))
    return None if after == notes else Made(step, notes, after)


def _all_that_follows(evidence: Evidence, notes: Notes, steps: Sequence[Step]) -> list[Made]:
    made = []
    while one := next(filter(None, (_make(evidence, notes, step) for step in steps)), None):
        made.append(one)
        notes = one.after
    return made


def _shortened(evidence: Evidence, made: list[Made]) -> list[Made]:
    for at in reversed(range(len(made))):
        notes, rest = made[at].before, []
        for later in made[at + 1 :]:
            if one := _make(evidence, notes, later.step):
                rest.append(one)
                notes = one.after
        if _outcome(notes) == _outcome(made[-1].after):
            made = made[:at] + rest
    return made


def _outcome(notes: Notes) -> tuple[Letters, Letters, str]:
    return notes.ringed, in_doubt(notes), notes.placed

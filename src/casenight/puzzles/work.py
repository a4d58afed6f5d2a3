"""What a mark, a hint, an answer or giving up does to a go at a puzzle. No I/O.

A finished go stays as it is, whatever is sent.
"""

import hashlib
import unicodedata
from typing import Any

import msgspec
from msgspec.structs import replace

from casenight.engine.puzzle import PuzzleStep
from casenight.runtime.errors import Untimely
from casenight.storage.puzzle_attempts import PuzzleWork

MOST_ANSWERS = 3


def marked(work: PuzzleWork, marks: Any, seconds: int | None) -> PuzzleWork:
    """Either may be `None`, to leave it. The time never goes down, whichever device reports it."""
    if work.outcome:
        return work
    if marks is not None:
        work = replace(work, marks=marks)
    return work if seconds is None else replace(work, seconds=max(seconds, work.seconds or 0))


def hinted(step: PuzzleStep[Any], work: PuzzleWork) -> PuzzleWork:
    """Where to look and the step itself are one hint together."""
    told = hashlib.sha256(msgspec.json.encode([step.look, step.text])).hexdigest()[:12]
    if work.outcome or told == work.last_hint:
        return work
    return replace(work, hints=work.hints + 1, last_hint=told)


def answered(answer: Any, correct: bool, work: PuzzleWork) -> PuzzleWork:
    """The same wrong answer again, as when a request is repeated, costs nothing more."""
    if work.outcome:
        return work
    if correct:
        return replace(work, outcome="helped" if work.hints or work.tried else "clean")
    if _plain(answer) in map(_plain, work.tried):
        return work
    tried = (*work.tried, answer)
    return replace(work, tried=tried, outcome="failed" if len(tried) >= MOST_ANSWERS else None)


def given_up(work: PuzzleWork) -> PuzzleWork:
    return replace(work, outcome=work.outcome or "failed")


def started_again(work: PuzzleWork) -> PuzzleWork:
    if work.outcome:
        return PuzzleWork(retries=work.retries + 1)
    if work.retries:
        return work
    raise Untimely("Finish this puzzle, or give up, before you try it again.", "unfinished")


def is_miss(work: PuzzleWork) -> bool:
    """One hint or one wrong answer is let pass."""
    return work.outcome == "failed" or work.hints + len(work.tried) > 1


def _plain(answer: Any) -> str:
    text = unicodedata.normalize("NFKD", msgspec.json.encode(answer, order="sorted").decode())
    return "".join(c for c in text.casefold() if not (c.isspace() or unicodedata.combining(c)))

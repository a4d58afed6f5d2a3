"""Working on a puzzle: marks, hints, answers, and the argument afterwards."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Annotated, Any

import msgspec

from casenight.engine.errors import Malformed
from casenight.engine.puzzle import BrokenClue, PuzzleStep
from casenight.puzzles import days, jobs, work
from casenight.puzzles.attempts import change_attempt
from casenight.puzzles.views import PuzzleProgress, progress_of
from casenight.runtime.errors import Forbidden, TooLarge
from casenight.server.http.call import Call
from casenight.server.http.routing import Routes
from casenight.server.routes.puzzles import OfPuzzle, find_puzzle
from casenight.server.shapes import Word
from casenight.storage.puzzle_attempts import PuzzleWork, attempt_at
from casenight.storage.puzzles import StoredPuzzle

MARKS_BYTES = 8 * 1024
_LONGEST_SECONDS = 24 * 3600

routes = Routes("Solving a puzzle", anyone=False)


class PuzzleSheet(msgspec.Struct, kw_only=True):
    """What is left out stays as it was."""

    marks: Any = None
    seconds: Annotated[int, msgspec.Meta(ge=0, le=_LONGEST_SECONDS)] | None = None
    """The time spent on this go so far."""
    today: Word | None = None
    """Your own date, which decides whether a daily is begun on its day."""


class PuzzleHintRequest(PuzzleSheet, kw_only=True):
    reveal: bool = False


class PuzzleAnswerRequest(PuzzleSheet, kw_only=True):
    answer: Any


class PuzzleHint(msgspec.Struct):
    """`step` is `null` unless it was to be revealed."""

    look: str
    clues: list[int]
    wrong: bool
    step: PuzzleStep[Any] | None
    progress: PuzzleProgress


class PuzzleVerdict(msgspec.Struct):
    """`progress` is `null` for a caller with no identity, of whom nothing is kept."""

    correct: bool
    broken: BrokenClue | None
    progress: PuzzleProgress | None


class PuzzleArgument(msgspec.Struct):
    steps: list[PuzzleStep[Any]]


class _Solving:
    """One request about a puzzle, with its marks and date read before anything is done."""

    def __init__(self, call: Call, puzzle: StoredPuzzle, sheet: PuzzleSheet) -> None:
        self.call, self.puzzle, self.seconds = call, puzzle, sheet.seconds
        self.kind = call.services.shelf.kind_of(puzzle.game)
        self.marks = None
        if sheet.marks is not None:
            self.marks = _read(sheet.marks, self.kind.marks_type, "bad_marks")
            if len(msgspec.json.encode(self.marks)) > MARKS_BYTES:
                raise TooLarge(f"A puzzle's marks may have at most {MARKS_BYTES // 1024} kB.")
        now = call.services.shelf.now()
        self.today: date = (
            days.own_day(sheet.today, now) if sheet.today else days.earliest_today(now)
        )

    async def store(self, change: Callable[[PuzzleWork], PuzzleWork]) -> PuzzleProgress:
        call, services, marks = self.call, self.call.services, _as_json(self.marks)
        services.ledger.spend(call.address, 0)
        attempt, growth = await services.node.store.write(
            partial(
                change_attempt,
                player_id=call.player.id,
                puzzle=self.puzzle,
                change=lambda before: change(work.marked(before, marks, self.seconds)),
                today=self.today,
                now=services.shelf.now(),
            )
        )
        services.limiter.charge("stored_bytes", call.address, growth)
        return await services.node.store.read(
            partial(progress_of, kind=self.kind, puzzle=self.puzzle, attempt=attempt)
        )


@routes.put("/api/puzzles/{id}/marks")
async def save_marks(call: Call, path: OfPuzzle, body: PuzzleSheet) -> PuzzleProgress:
    """Keep the marks on your sheet."""
    return await _Solving(call, await find_puzzle(call, path), body).store(lambda go: go)


@routes.post("/api/puzzles/{id}/hints")
async def puzzle_hint(call: Call, path: OfPuzzle, body: PuzzleHintRequest) -> PuzzleHint:
    """Where to look next, or at a wrong mark; with `reveal`, the step too. Both are one hint."""
    solving = _Solving(call, await find_puzzle(call, path), body)
    kind, marks = solving.kind, solving.marks
    if marks is None:
        kept = (await _work_on(call, solving.puzzle)).marks
        marks = kind.marks_type() if kept is None else _read(kept, kind.marks_type, "bad_marks")
    step = await call.analyse(jobs.hint, kind, solving.puzzle, marks)
    progress = await solving.store(partial(work.hinted, step))
    revealed = step if body.reveal else None
    return PuzzleHint(step.look, list(step.clues), step.wrong, revealed, progress)


@routes.post("/api/puzzles/{id}/answers", anyone=True)
async def answer_puzzle(call: Call, path: OfPuzzle, body: PuzzleAnswerRequest) -> PuzzleVerdict:
    """Give an answer. A wrong one is told which clue it breaks, and the third ends the puzzle.

    An answer to a puzzle that you have finished is judged, and changes nothing.
    """
    if call.services.settings.password:
        _ = call.player
    solving = _Solving(call, await find_puzzle(call, path), body)
    given = _read(body.answer, solving.kind.answer_type, "bad_answer")
    broken = await call.analyse(jobs.check, solving.kind, solving.puzzle, given)
    change = partial(work.answered, _as_json(given), broken is None)
    progress = await solving.store(change) if call.visitor else None
    return PuzzleVerdict(broken is None, broken, progress)


@routes.post("/api/puzzles/{id}/give-up")
async def give_up_puzzle(call: Call, path: OfPuzzle, body: PuzzleSheet) -> PuzzleProgress:
    """End the puzzle unsolved, and see its answer."""
    return await _Solving(call, await find_puzzle(call, path), body).store(work.given_up)


@routes.post("/api/puzzles/{id}/retry")
async def retry_puzzle(call: Call, path: OfPuzzle) -> PuzzleProgress:
    """Start a finished puzzle again on a blank sheet. Your first result stands."""
    solving = _Solving(call, await find_puzzle(call, path), PuzzleSheet())
    return await solving.store(work.started_again)


@routes.get("/api/puzzles/{id}/argument")
async def puzzle_argument(call: Call, path: OfPuzzle) -> PuzzleArgument:
    """Every step from a blank sheet to the answer, once you have finished."""
    puzzle = await find_puzzle(call, path)
    if (await _work_on(call, puzzle)).outcome is None:
        raise Forbidden("The argument is shown once you have finished the puzzle.", "unfinished")
    kind = call.services.shelf.kind_of(puzzle.game)
    return PuzzleArgument(await call.analyse(jobs.argument, kind, puzzle))


async def _work_on(call: Call, puzzle: StoredPuzzle) -> PuzzleWork:
    query = partial(attempt_at, player_id=call.player.id, puzzle_id=puzzle.id)
    attempt = await call.services.node.store.read(query)
    return attempt.work if attempt else PuzzleWork()


_NOT_AS_EXPECTED = {
    "bad_answer": "That is not an answer to this puzzle: {}.",
    "bad_marks": "Those are not marks for this puzzle: {}.",
}


def _read(given: object, shape: Any, code: str) -> Any:
    try:
        return msgspec.convert(given, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise Malformed(_NOT_AS_EXPECTED[code].format(str(error)[:200]), code) from None


def _as_json(value: object) -> Any:
    """As it will be read back from the store, so that equal values compare equal."""
    return msgspec.json.decode(msgspec.json.encode(value))

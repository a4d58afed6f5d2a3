"""What runs in a worker process. Puzzles and answers arrive as the JSON that is stored."""

import hashlib
from random import Random
from typing import Any

import msgspec

from casenight.engine.puzzle import AnyPuzzles, BrokenClue, PuzzleStep
from casenight.puzzles.slots import Slot
from casenight.storage.puzzles import StoredPuzzle


def make(kind: AnyPuzzles, slot: Slot, seed: bytes) -> StoredPuzzle:
    puzzle, answer = kind.make(slot.grade, Random(seed))
    as_json = msgspec.json.encode(puzzle)
    essence = kind.essence(puzzle, answer).encode() if kind.essence else as_json
    return StoredPuzzle(
        id=slot.id,
        game=slot.game,
        day=str(slot.day) if slot.day else None,
        grade=slot.grade,
        essence=hashlib.sha256(slot.game.encode() + essence).hexdigest()[:24],
        puzzle=as_json,
        answer=msgspec.json.encode(answer),
    )


def check(kind: AnyPuzzles, stored: StoredPuzzle, given: object) -> BrokenClue | None:
    return kind.check(*_opened(kind, stored), given)


def hint(kind: AnyPuzzles, stored: StoredPuzzle, marks: object) -> PuzzleStep[Any]:
    return kind.hint(*_opened(kind, stored), marks)


def argument(kind: AnyPuzzles, stored: StoredPuzzle) -> list[PuzzleStep[Any]]:
    return list(kind.argument(*_opened(kind, stored)))


def _opened(kind: AnyPuzzles, stored: StoredPuzzle) -> tuple[Any, Any]:
    puzzle = msgspec.json.decode(stored.puzzle, type=kind.puzzle_type)
    return puzzle, msgspec.json.decode(stored.answer, type=kind.answer_type)

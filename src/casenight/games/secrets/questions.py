"""How much each question that a card can ask is expected to pin down."""

from functools import lru_cache
from itertools import combinations
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from casenight.games.secrets import cards as c
from casenight.games.secrets.cards import FRONT_LINE, SLOTS, TIMES, Slot, Time
from casenight.games.secrets.layouts import Belief, cells, times

ASKING: Final = (c.TIMELINE, c.PRINTS, c.SHAKEDOWN, c.INFORMANT, c.TAIL)

# Choosing a question needs only a ranking, so a stratified sample stands in for the 6,720 layouts.
_SAMPLE: Final = 320
_GOLDEN_RATIO: Final = 0.6180339887
_STRATA: Final = (np.arange(_SAMPLE) + np.arange(1, _SAMPLE + 1) * _GOLDEN_RATIO % 1) / _SAMPLE


class Question(NamedTuple):
    fields: dict[str, Any]
    """What a `use` action needs beside the card and the seat."""
    sharpens: list[float]
    """By Time: the expected rise in the squared odds of where it lies, from 0 to 1."""
    bits: float


@lru_cache(maxsize=128)
def questions(
    belief: Belief, card: Time, held: tuple[Slot, ...], prints: tuple[Time, ...]
) -> list[Question]:
    rows = _sample(belief)
    fields, answers = _answers(times()[:, rows], card, held, prints)
    given = (answers[:, None] == np.arange(answers.max() + 1)[:, None]).astype(np.float32)
    where = cells()[rows]
    counts = np.maximum(given.sum(axis=2), 1e-9)
    joint = given @ where
    gains = (joint * joint / counts[..., None]).sum(axis=1) / _SAMPLE - where.mean(axis=0) ** 2
    sharpens = gains.reshape(len(fields), len(SLOTS), -1)[:, held].sum(axis=1)
    bits = (counts * np.log2(_SAMPLE / counts)).sum(axis=1) / _SAMPLE
    return list(map(Question, fields, sharpens.tolist(), bits.tolist()))


@lru_cache(maxsize=16)
def _sample(belief: Belief) -> NDArray[np.intp]:
    return belief.weights.cumsum().searchsorted(_STRATA)


def _answers(
    at: NDArray[np.int8], card: Time, held: tuple[Slot, ...], prints: tuple[Time, ...]
) -> tuple[list[dict[str, Any]], NDArray[Any]]:
    """Each question, and a row with its answer in each sampled layout as a small number."""
    if card == c.SHAKEDOWN:
        return [{"slot": slot} for slot in held], at[list(held)]
    if card == c.PRINTS:
        printed = np.array([time in prints for time in (0, *TIMES)])
        front = [slot for slot in held if slot in FRONT_LINE]
        return [{}], (1 << np.array([front])) @ printed[at[front]]
    if card == c.INFORMANT:
        named = np.array(TIMES)[:, None]
        rows = np.sum([(at[slot] == named) * (1 + (slot in FRONT_LINE)) for slot in held], axis=0)
        return [{"time": time} for time in TIMES], rows
    pairs = np.array(list(combinations(held, 2)))
    gaps = at[pairs[:, 0]] - at[pairs[:, 1]]
    return [{"slots": pair} for pair in pairs.tolist()], abs(
        gaps
    ) if card == c.TIMELINE else gaps > 0

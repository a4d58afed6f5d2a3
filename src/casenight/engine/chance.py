"""Provable chance: every deal and roll follows from the table's seed.

The derivation is part of the record format (docs/records.md) and must never change.
"""

import hashlib
import hmac
import secrets
import struct
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD = 2**32
_words_of = struct.Struct(">8I").unpack


def new_seed() -> str:
    return secrets.token_hex(32)


def hash_of(seed: str) -> str:
    """What a table publishes at the start, to commit to its seed."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Draws:
    """The stream of uniform choices for one purpose and counter."""

    def __init__(self, key: bytes, label: str) -> None:
        self._key = key
        self._label = label
        self._block = 0
        self._words: list[int] = []

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`. Words that would favour low numbers are skipped."""
        limit = _WORD - _WORD % bound
        while (word := self._next_word()) >= limit:
            pass
        return word % bound

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher–Yates, from the last place down."""
        pile = list(items)
        for place in range(len(pile) - 1, 0, -1):
            other = self.below(place + 1)
            pile[place], pile[other] = pile[other], pile[place]
        return pile

    def _next_word(self) -> int:
        if not self._words:
            digest = hmac.digest(self._key, f"{self._label}:{self._block}".encode(), "sha256")
            self._words = list(reversed(_words_of(digest)))
            self._block += 1
        return self._words.pop()


class Chance:
    """A table's source of chance. It has no state: the same request gives the same draws."""

    def __init__(self, seed: str) -> None:
        self._key = seed.encode()

    def draws(self, purpose: str, counter: int = 0) -> Draws:
        """`counter` comes from the game's state: the number of rolls so far, say."""
        return Draws(self._key, f"{purpose}:{counter}")

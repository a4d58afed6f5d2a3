"""Open cards that nothing tells apart form a pile, and a hand is a count from each pile.

A pile of `c` cards has `c + 1` counts, where its cards have `2 ** c` subsets. That keeps early
positions, whose deals are the most numerous, as cheap as late ones.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from math import factorial, gcd, prod
from operator import mul
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casenight.games.stash.deduction.decks import Mask, members
from casenight.games.stash.deduction.position import Position

Floats: TypeAlias = NDArray[np.float64]
Numbers: TypeAlias = NDArray[np.intp]
Masks: TypeAlias = NDArray[np.uint32]
Deals: TypeAlias = NDArray[np.int8]
"""The owner of each card, by [deal, card]. A face-up card has -1."""

MOST_HANDS: Final = 400_000
"""Above the 352,716 ways to pick 10 cards from 21."""
EXACT_IN_A_FLOAT: Final = 2**53
_CACHED_UP_TO: Final = 2**18


class TooLarge(Exception):
    """This way of counting would take too long or too much memory."""


class Hands(NamedTuple):
    """Hands of one size, in the order of their `number`."""

    number: Numbers
    """The counts as digits of a mixed-radix number, so that joining hands adds their numbers."""
    tops: Masks
    """The counts as bits from the top of each pile. `Piles.bottoms` fills piles from below."""
    counts: NDArray[np.uint8]
    ways: Floats
    """Whole numbers: `scale` over the product of the counts' factorials."""
    scale: int


class Piles:
    def __init__(self, piles: list[Mask]) -> None:
        self.piles = sorted(piles, key=int.bit_count)
        self.sizes = tuple(map(int.bit_count, self.piles))
        self.cards = [list(members(pile)) for pile in self.piles]
        *self.strides, self.subsets = accumulate((size + 1 for size in self.sizes), mul, initial=1)
        self.relabellings = prod(map(factorial, self.sizes))
        self._bits = [
            (pile, (1 << size) - 1 << start)
            for pile, size, start in zip(self.piles, self.sizes, _starts(self.sizes), strict=True)
        ]

    @classmethod
    def alike(cls, position: Position, weights: Floats | None) -> "Piles":
        piles = [position.open] if position.open else []
        for cards in {*position.allowed, *(cards for sets in position.one_of for cards in sets)}:
            piles = [part for pile in piles for part in (pile & cards, pile & ~cards) if part]
        if weights is not None:
            parts: dict[tuple[Mask, bytes], Mask] = {}
            for pile in piles:
                for card in members(pile):
                    key = pile, weights[:, card].tobytes()
                    parts[key] = parts.get(key, 0) | 1 << card
            piles = list(parts.values())
        return cls(piles)

    @classmethod
    def singly(cls, position: Position) -> "Piles":
        return cls([1 << card for card in members(position.open)])

    def bits(self, cards: Mask) -> int:
        """The bits of the piles that make up `cards`."""
        return sum([bits for pile, bits in self._bits if pile & cards])

    def bottoms(self, numbers: Numbers) -> Masks:
        """A hand fits beside these counts if its `tops` do not meet them."""
        singles, table = _bottoms(self.sizes)
        return (numbers & (1 << singles) - 1).astype(np.uint32) | table[numbers >> singles]

    def hands(self, position: Position, owner: int) -> Hands:
        """Every way for the owner to fill their hand."""
        listing = _cached_hands if self.subsets <= _CACHED_UP_TO else _hands
        hands = listing(self.sizes, position.need[owner])
        fits = hands.tops & self.bits(~position.allowed[owner]) == 0
        for cards in position.one_of[owner]:
            fits &= hands.tops & self.bits(cards) != 0
        kept = fits.nonzero()[0]
        number, tops, counts, ways, scale = hands
        return Hands(number[kept], tops[kept], counts.take(kept, axis=0), ways[kept], scale)

    def deal_out(
        self,
        deals: Deals,
        hands: Mapping[int, Hands],
        drawn: Mapping[int, Numbers],
        rng: np.random.Generator,
    ) -> None:
        """Writes the drawn hands into `deals`, choosing at random which cards of a pile."""
        if not drawn:
            return
        owners = np.array(list(drawn), np.int8)
        running = [hands[owner].counts.take(hand, axis=0) for owner, hand in drawn.items()]
        running = list(accumulate(running))
        pile_of = np.repeat(np.arange(len(self.sizes)), self.sizes)
        depth = np.array([depth for size in self.sizes for depth in range(size)], np.uint8)
        turn = np.zeros((len(deals), len(depth)), np.uint8)
        for counts in running[:-1]:
            turn += counts.take(pile_of, axis=1) <= depth
        dealt = owners[turn]
        for size, start in zip(self.sizes, _starts(self.sizes), strict=True):
            if size > 1:
                pile = dealt[:, start : start + size]
                rng.permuted(pile, axis=1, out=pile)
        deals[:, [card for cards in self.cards for card in cards]] = dealt


def _starts(sizes: tuple[int, ...]) -> list[int]:
    return list(accumulate(sizes, initial=0))[:-1]


@lru_cache(maxsize=256)
def _bottoms(sizes: tuple[int, ...]) -> tuple[int, Masks]:
    """Single cards come first and are their own bits; a table covers the larger piles."""
    singles = sizes.count(1)
    table = np.zeros(1, np.uint32)
    for size, start in list(zip(sizes, _starts(sizes), strict=True))[singles:]:
        filled = np.array([(1 << count) - 1 << start for count in range(size + 1)], np.uint32)
        table = (filled[:, None] | table).ravel()
    return singles, table


def _hands(sizes: tuple[int, ...], need: int) -> Hands:
    number = np.zeros(1, np.intp)
    tops = np.zeros(1, np.uint32)
    taken = np.zeros(1, np.int8)
    stride, left = 1, sum(sizes)
    for size, start in zip(sizes, _starts(sizes), strict=True):
        left -= size
        totals = np.arange(size + 1, dtype=np.int8)[:, None] + taken
        count, before = ((totals <= need) & (totals >= need - left)).nonzero()
        if len(count) > MOST_HANDS:
            raise TooLarge
        filled = ((1 << count) - 1 << start + size - count).astype(np.uint32)
        number, tops = number[before] + count * stride, tops[before] | filled
        taken = totals[count, before]
        stride *= size + 1
    counts = np.empty((len(number), len(sizes)), np.uint8)
    for pile, (size, start) in enumerate(zip(sizes, _starts(sizes), strict=True)):
        counts[:, pile] = np.bitwise_count(tops & (1 << size) - 1 << start)
    # Only the counts from larger piles matter to `ways`, and they come in few combinations.
    singles = sizes.count(1)
    _, first, which = np.unique(number >> singles, return_index=True, return_inverse=True)
    orders = [
        factorial(need) // prod(map(factorial, row)) for row in counts[first, singles:].tolist()
    ]
    common = gcd(*orders)
    reduced = np.array([order // common for order in orders], np.float64)
    if reduced.max() > EXACT_IN_A_FLOAT:
        raise TooLarge
    return Hands(number, tops, counts, reduced[which], factorial(need) // common)


_cached_hands = lru_cache(maxsize=512)(_hands)

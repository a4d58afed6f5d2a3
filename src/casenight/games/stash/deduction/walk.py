"""Random walks among the deals that fit, for positions too large to count."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from casenight.games.stash.deduction.decks import Mask, members
from casenight.games.stash.deduction.piles import Deals, Floats, Numbers
from casenight.games.stash.deduction.position import Position

WALKERS: Final = 500
_STEPS: Final = 3000
_STEPS_APART: Final = 15


class Walk:
    """Owners pass cards round in twos and threes, whenever every hand still fits."""

    def __init__(self, position: Position, cards: int, weights: Floats | None) -> None:
        self.open = np.array(members(position.open))
        self._cards = cards
        self._weights = np.ones((len(position.need), cards))
        if weights is not None:
            self._weights[:-1] = weights
        self._barred = ~np.array(position.allowed, np.uint32)
        self._one_of = np.full((max(map(len, position.one_of)), len(position.need)), position.open)
        self._one_of = self._one_of.astype(np.uint32)
        for owner, sets in enumerate(position.one_of):
            self._one_of[: len(sets), owner] = sets

    def as_deals(self, found: Sequence[Sequence[Mask]]) -> Deals:
        holds = np.array(found)[:, :, None] >> np.arange(self._cards) & 1
        return np.where(holds.any(axis=1), holds.argmax(axis=1), -1).astype(np.int8)

    def hands(self, deals: Deals) -> NDArray[np.uint32]:
        """The open cards of each owner, by [deal, owner]."""
        hands = np.zeros((len(deals), len(self._barred)), np.uint32)
        rows = np.arange(len(deals))
        for card in self.open.tolist():
            hands[rows, deals[:, card]] |= 1 << card
        return hands

    def fits(self, owners: Numbers | Deals, hands: NDArray[np.uint32]) -> NDArray[np.bool_]:
        meets_every_set = (self._one_of.take(owners, axis=1) & hands).all(axis=0)
        return np.asarray((hands & self._barred[owners] == 0) & meets_every_set)

    def wander(self, starts: Deals, rng: np.random.Generator) -> Iterator[Deals]:
        """The walkers' deals at intervals, once they have had time to forget their starts."""
        deals = starts[rng.integers(len(starts), size=WALKERS)]
        hands = self.hands(deals)
        for step in range(_STEPS):
            self._step(deals, hands, 3 if step % 4 == 0 else 2, rng)
            if step >= _STEPS // 3 and step % _STEPS_APART == 0:
                yield deals.copy()

    def _step(
        self, deals: Deals, hands: NDArray[np.uint32], ring: int, rng: np.random.Generator
    ) -> None:
        before = np.arange(ring) - 1
        rows = np.arange(WALKERS)
        given = self.open[rng.integers(len(self.open), size=(ring, WALKERS))]
        owners = deals[rows, given].astype(np.intp)
        taken = given[before]
        swapped = hands[rows, owners] ^ (1 << given | 1 << taken).astype(np.uint32)
        allowed = (self.fits(owners, swapped) & (owners != owners[before])).all(axis=0)
        gain = (self._weights[owners, taken] / self._weights[owners, given]).prod(axis=0)
        moved = (allowed & (rng.random(WALKERS) < gain)).nonzero()[0]
        deals[moved, taken[:, moved]] = owners[:, moved]
        hands[moved, owners[:, moved]] = swapped[:, moved]

"""Sets of cards as bits, in arrays with one set for each imagined deal."""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casenight.deduction.count.piles import Deals, Masks
from casenight.games.stash.cards import CARDS
from casenight.games.stash.deck import DECK

Reals: TypeAlias = NDArray[np.float32]

BITS: Final[Masks] = (1 << np.arange(len(CARDS))).astype(np.uint32)
EVERY_CARD: Final = np.uint32((1 << len(CARDS)) - 1)
KIND_MASKS: Final[Masks] = np.array(DECK.kind_masks, np.uint32)
KIND_OF: Final = np.repeat(np.arange(len(DECK.shape)), DECK.shape)
"""The number of each card's kind."""


def hands_in(deals: Deals, owners: int) -> Masks:
    """By [owner, deal]."""
    held = deals == np.arange(owners, dtype=np.int8)[:, None, None]
    return np.asarray(held.astype(np.float32) @ BITS.astype(np.float32), np.uint32)


def spread(masks: Masks) -> Reals:
    """From [..., deal] to ones and zeros by [..., card, deal]."""
    return np.asarray(masks[..., None, :] & BITS[:, None] != 0, np.float32)


def size(masks: Masks) -> NDArray[np.uint8]:
    return np.asarray(np.bitwise_count(masks))

"""What one seat is told, as a vector of fixed size, for reinforcement learning."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable
from typing import Any, Generic, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casenight.engine.catalogue import Catalogue, Choices, Mask
from casenight.engine.events import E
from casenight.engine.offers import Offer
from casenight.engine.seat_state import V

Vector: TypeAlias = NDArray[np.float32]
Numbers: TypeAlias = "array[float]"
"""A vector in the making. Setting one number in it takes a third of NumPy's time."""


def numbers(values: Iterable[float]) -> Numbers:
    return array("f", values)


class Layout:
    """The named parts of a vector, in order."""

    def __init__(self, parts: Iterable[tuple[str, int]]) -> None:
        """`parts` are names with sizes."""
        self.slices: dict[str, slice] = {}
        self.size = 0
        for name, size in parts:
            self.slices[name] = slice(self.size, self.size + size)
            self.size += size
        self.starts: dict[str, int] = {name: part.start for name, part in self.slices.items()}

    def zeros(self) -> Numbers:
        return array("f", bytes(4 * self.size))


class Encoder(ABC, Generic[E, V]):
    """Follows one seat through one game. It is given redacted events and views, and no more.

    A game's subclass is made from the opening event, the seat, and whether to add the odds.
    """

    catalogue: Catalogue
    layout: Layout
    """Both depend only on the number of seats, the options, and whether the odds are added."""
    claim: str
    """The type of action that names something hidden, and is either right or wrong."""

    @abstractmethod
    def hear(self, event: E) -> None:
        """Takes each event in turn, from the opening on."""

    @abstractmethod
    def vector(self, view: V) -> Vector:
        """A new array of numbers from 0 to 1."""

    @abstractmethod
    def possible_claims(self, view: V) -> NDArray[np.bool_]:
        """For each claim of the catalogue, whether it can be right."""

    def mask(
        self, view: V, offers: Iterable[Offer], choices: Choices, mask_impossible: bool
    ) -> Mask:
        mask, claims = self.catalogue.mask(offers, view, choices), self.catalogue.spans[self.claim]
        if mask_impossible and mask[claims].any():
            mask[claims] &= self.possible_claims(view)
        return mask


AnyEncoder: TypeAlias = Encoder[Any, Any]

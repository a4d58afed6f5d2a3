"""Decks: cards in kinds, of which the stash holds one each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

Card: TypeAlias = str
Mask: TypeAlias = int
"""A set of cards: bit `i` stands for the deck's card `i`."""


def members(mask: Mask) -> list[int]:
    return [card for card in range(mask.bit_length()) if mask >> card & 1]


@dataclass(frozen=True)
class Deck:
    kinds: Mapping[str, Sequence[Card]]
    name: str | None = None
    """What a case file calls it. A custom deck has no name."""
    prose: Mapping[Card, str] = field(default_factory=dict)
    """How a card reads in a sentence, where that differs from its id."""
    labels: Mapping[Card, str] = field(default_factory=dict)
    """What is printed on a card, where that differs from its id."""
    aliases: Mapping[str, Card] = field(default_factory=dict)
    stash_name: str = "stash"
    """What a proof calls the stash."""

    def __hash__(self) -> int:
        return hash(self.cards)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for kind in self.kinds.values() for card in kind)

    @cached_property
    def index(self) -> Mapping[Card, int]:
        return {card: index for index, card in enumerate(self.cards)}

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.kinds.values()))

    @cached_property
    def kind_masks(self) -> tuple[Mask, ...]:
        return tuple(map(self.mask, self.kinds.values()))

    def mask(self, cards: Iterable[Card]) -> Mask:
        index, mask = self.index, 0
        for card in cards:
            mask |= 1 << index[card]
        return mask

    def printed(self, card: Card) -> str:
        return self.labels.get(card, card)

    def spoken(self, card: Card) -> str:
        return self.prose.get(card, card)

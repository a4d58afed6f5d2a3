"""Counting deals over subsets of the open cards, from two ends that meet in the middle.

Each end deals to some of the owners, one layer an owner, and keeps for every subset of the cards
how many ways lead to it. A deal is a subset at one end whose complement is at the other. Going
back down the layers gives the deals through each hand. Nothing is ever subtracted, so a total is
zero exactly when no deal fits, whatever the rounding.
"""

from collections.abc import Mapping
from math import factorial, prod
from typing import Any, Final, NamedTuple

import numpy as np

from casenight.games.stash.deduction.case import Impossible
from casenight.games.stash.deduction.piles import (
    EXACT_IN_A_FLOAT,
    Floats,
    Hands,
    Numbers,
    Piles,
    TooLarge,
)

MOST_PAIRS: Final = 60_000_000
"""Pairs of a subset and a hand to try, in all."""
MOST_LINKS: Final = 3_000_000
"""Pairs that fit, in all. Each is kept, in 24 bytes."""
_PAIRS_AT_ONCE: Final = 2**18
_TABLE_UP_TO: Final = 2**22
_NO_CARDS: Final = np.zeros(1, np.intp)
_ONE_WAY: Final = np.ones(1)


class Layer(NamedTuple):
    """A link leads from subset `source` of the layer below, by `hand`, to subset `target`."""

    owner: int
    source: Numbers
    hand: Numbers
    target: Numbers
    flow: Floats
    """The ways to reach the target by each link."""
    sources: int


class End:
    """The first owner's hands are its subsets already, so only later owners need a layer."""

    def __init__(self) -> None:
        self.first: int | None = None
        self.layers: list[Layer] = []
        self.subsets: Numbers = _NO_CARDS
        self.ways: Floats = _ONE_WAY


class Layers:
    def __init__(
        self, piles: Piles, hands: Mapping[int, Hands], weights: Mapping[int, Floats] | None
    ) -> None:
        self._piles = piles
        self._hands = hands
        self._weighted = weights is not None
        self._worth = {
            owner: hand.ways if weights is None else hand.ways * weights[owner]
            for owner, hand in hands.items()
        }
        self._pairs = self._links = 0
        self._ends = one, other = End(), End()
        if not all(len(hand.number) for hand in hands.values()):
            raise Impossible
        for owner in sorted(hands, key=lambda owner: -len(hands[owner].number)):
            self._deal(one if len(one.subsets) <= len(other.subsets) else other, owner)
        rest = piles.subsets - 1 - one.subsets
        place = other.subsets.searchsorted(rest)
        meets = (other.subsets.take(place, mode="clip") == rest).nonzero()[0]
        if not len(meets):
            raise Impossible
        place = place[meets]
        self._meeting = meets, place
        self._halves = one.ways[meets], other.ways[place]

    def through(self) -> dict[int, Floats]:
        """For each owner and hand, a number in proportion to the deals that have it."""
        through = {}
        for end, meeting, rest in zip(self._ends, self._meeting, self._halves[::-1], strict=True):
            onward = _sums(meeting, rest, len(end.subsets))
            for layer in reversed(end.layers):
                worth = self._worth[layer.owner]
                beyond = onward[layer.target]
                through[layer.owner] = _sums(layer.hand, layer.flow * beyond, len(worth))
                onward = _sums(layer.source, worth[layer.hand] * beyond, layer.sources)
            if end.first is not None:
                through[end.first] = onward * self._worth[end.first]
        return through

    def deals(self) -> int:
        piles = self._piles
        scale = prod(hand.scale for hand in self._hands.values())
        if self._weighted:
            total = self._recount(factorial(sum(piles.sizes)) // piles.relabellings)
        elif (total := int(np.dot(*self._halves))) >= EXACT_IN_A_FLOAT:
            total = self._recount(total)
        return total * piles.relabellings // scale

    def draw(self, count: int, rng: np.random.Generator) -> dict[int, Numbers]:
        """Each owner's hand in `count` random deals."""
        running = np.multiply(*self._halves).cumsum()
        chosen = running[:-1].searchsorted(rng.random(count) * running[-1], side="right")
        drawn = {}
        for end, meeting in zip(self._ends, self._meeting, strict=True):
            subset = meeting[chosen]
            for layer in reversed(end.layers):
                link = _draw_links(layer, subset, rng)
                drawn[layer.owner], subset = layer.hand[link], layer.source[link]
            if end.first is not None:
                drawn[end.first] = subset
        return drawn

    def _deal(self, end: End, owner: int) -> None:
        hands = self._hands[owner]
        worth = self._worth[owner]
        if end.first is None:
            end.first, end.subsets, end.ways = owner, hands.number, worth
            return
        source, hand = self._fitting(end.subsets, hands)
        below = len(end.subsets)
        end.subsets, target = _distinct(end.subsets[source] + hands.number[hand], self._piles)
        flow = end.ways[source] * worth[hand]
        end.ways = _sums(target, flow, len(end.subsets))
        end.layers.append(Layer(owner, source, hand, target, flow, below))

    def _fitting(self, subsets: Numbers, hands: Hands) -> tuple[Numbers, Numbers]:
        width = len(hands.tops)
        self._pairs += len(subsets) * width
        if self._pairs > MOST_PAIRS:
            raise TooLarge
        used = self._piles.bottoms(subsets)[:, None]
        rows = max(_PAIRS_AT_ONCE // width, 1)
        found = []
        for start in range(0, len(subsets), rows):
            fits = (used[start : start + rows] & hands.tops == 0).ravel().nonzero()[0]
            found.append(fits + start * width if start else fits)
            self._links += len(fits)
            if self._links > MOST_LINKS:
                raise TooLarge
        pairs = found[0] if len(found) == 1 else np.concatenate(found)
        if not len(pairs):
            raise Impossible
        source = pairs // width
        return source, pairs - source * width

    def _recount(self, roughly_at_most: int) -> int:
        """The unweighted total in integers, for where a float cannot hold every digit."""
        whole: Any = np.uint64 if roughly_at_most < 2**63 else object
        worth = {
            owner: hand.ways.astype(np.uint64).astype(whole) for owner, hand in self._hands.items()
        }
        totals = []
        for end, meeting in zip(self._ends, self._meeting, strict=True):
            ways = np.ones(1, whole) if end.first is None else worth[end.first]
            for layer in end.layers:
                flow = ways[layer.source] * worth[layer.owner][layer.hand]
                ways = np.zeros(layer.target.max() + 1, whole)
                np.add.at(ways, layer.target, flow)
            totals.append(ways[meeting])
        return int((totals[0] * totals[1]).sum())


def _sums(groups: Numbers, values: Floats, count: int) -> Floats:
    return np.bincount(groups, values, count)  # type: ignore[return-value]


def _distinct(numbers: Numbers, piles: Piles) -> tuple[Numbers, Numbers]:
    """As `np.unique` with its inverse, but by a table where that is quicker than sorting."""
    if piles.subsets > min(_TABLE_UP_TO, 2**15 + 200 * len(numbers)):
        return np.unique(numbers, return_inverse=True)
    seen = np.zeros(piles.subsets, np.bool_)
    seen[numbers] = True
    distinct = seen.nonzero()[0]
    place = np.empty(piles.subsets, np.intp)
    place[distinct] = np.arange(len(distinct))
    return distinct, place[numbers]


def _draw_links(layer: Layer, targets: Numbers, rng: np.random.Generator) -> Numbers:
    """For each target, one of the links into it, by their flow."""
    wanted = np.zeros(layer.target.max() + 1, np.bool_)
    wanted[targets] = True
    links = wanted[layer.target].nonzero()[0]
    links = links[layer.target[links].argsort(kind="stable")]
    into, flow = layer.target[links], layer.flow[links]
    # Shares within each target, so that a large target does not drown a small one's digits.
    running = np.append(0, (flow / np.bincount(into, flow)[into]).cumsum())
    sizes = np.bincount(into)
    stop = sizes.cumsum()[targets]
    start = stop - sizes[targets]
    place = running.searchsorted(running[start] + rng.random(len(targets)), side="right") - 1
    return links.take(np.minimum(place, stop - 1))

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
from numpy.typing import NDArray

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
    def __init__(self) -> None:
        self.layers: list[Layer] = []
        self.subsets: Numbers = np.zeros(1, np.intp)
        self.ways: Floats = np.ones(1)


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
        for owner in sorted(hands, key=lambda owner: -len(hands[owner].number)):
            self._deal(one if len(one.subsets) <= len(other.subsets) else other, owner)
        rest = piles.subsets - 1 - one.subsets
        place = other.subsets.searchsorted(rest)
        meets = (np.append(other.subsets, -1)[place] == rest).nonzero()[0]
        self._meeting = meets, place[meets]
        self._at_meeting = one.ways[meets] * other.ways[place[meets]]

    def through(self) -> dict[int, Floats]:
        """For each owner and hand, a number in proportion to the deals that have it."""
        through = {}
        for end, here, other, there in zip(
            self._ends, self._meeting, self._ends[::-1], self._meeting[::-1], strict=True
        ):
            onward = np.zeros(len(end.subsets))
            onward[here] = other.ways[there]
            for layer in reversed(end.layers):
                worth = self._worth[layer.owner]
                beyond = onward[layer.target]
                through[layer.owner] = _sums(layer.hand, layer.flow * beyond, len(worth))
                if layer is not end.layers[0]:
                    onward = _sums(layer.source, worth[layer.hand] * beyond, layer.sources)
        return through

    def deals(self) -> int:
        piles = self._piles
        scale = prod(hand.scale for hand in self._hands.values())
        if self._weighted:
            total = self._recount(factorial(sum(piles.sizes)) // piles.relabellings)
        elif (total := int(self._at_meeting.sum())) >= EXACT_IN_A_FLOAT:
            total = self._recount(total)
        return total * piles.relabellings // scale

    def draw(self, count: int, rng: np.random.Generator) -> dict[int, Numbers]:
        """Each owner's hand in `count` random deals."""
        running = self._at_meeting.cumsum()
        chosen = running[:-1].searchsorted(rng.random(count) * running[-1], side="right")
        drawn = {}
        for end, meeting in zip(self._ends, self._meeting, strict=True):
            subset = meeting[chosen]
            for layer in reversed(end.layers):
                link = _draw_links(layer, subset, rng)
                drawn[layer.owner], subset = layer.hand[link], layer.source[link]
        return drawn

    def _deal(self, end: End, owner: int) -> None:
        hands = self._hands[owner]
        worth = self._worth[owner]
        if not end.layers:
            hand = np.arange(len(worth))
            end.layers.append(Layer(owner, np.zeros_like(hand), hand, hand, worth, 1))
            end.subsets, end.ways = hands.number, worth
            return
        source, hand = self._fitting(end.subsets, hands)
        below = len(end.subsets)
        end.subsets, target = _distinct(end.subsets[source] + hands.number[hand], self._piles)
        flow = end.ways[source] * worth[hand]
        end.ways = _sums(target, flow, len(end.subsets))
        end.layers.append(Layer(owner, source, hand, target, flow, below))

    def _fitting(self, subsets: Numbers, hands: Hands) -> tuple[Numbers, Numbers]:
        width = max(len(hands.tops), 1)
        self._pairs += len(subsets) * width
        if self._pairs > MOST_PAIRS:
            raise TooLarge
        used = self._piles.bottoms(subsets)[:, None]
        rows = max(_PAIRS_AT_ONCE // width, 1)
        found = []
        for start in range(0, max(len(subsets), 1), rows):
            fits = (used[start : start + rows] & hands.tops == 0).ravel().nonzero()[0]
            found.append(fits + start * width if start else fits)
            self._links += len(fits)
            if self._links > MOST_LINKS:
                raise TooLarge
        pairs = found[0] if len(found) == 1 else np.concatenate(found)
        source = pairs // width
        return source, pairs - source * width

    def _recount(self, roughly_at_most: int) -> int:
        """The unweighted total in integers, for where a float cannot hold every digit."""
        whole: Any = np.uint64 if roughly_at_most < 2**63 else object
        totals = []
        for end, meeting in zip(self._ends, self._meeting, strict=True):
            ways: NDArray[Any] = np.ones(1, whole)
            for layer in end.layers:
                worth = self._hands[layer.owner].ways.astype(np.uint64).astype(whole)
                flow = ways[layer.source] * worth[layer.hand]
                ways = np.zeros(layer.target.max() + 1, whole)
                np.add.at(ways, layer.target, flow)
            totals.append(ways[meeting])
        return int((totals[0] * totals[1]).sum())


def _sums(groups: Numbers, values: Floats, count: int) -> Floats:
    return np.bincount(groups, values, count).astype(np.float64, copy=False)


def _distinct(numbers: Numbers, piles: Piles) -> tuple[Numbers, Numbers]:
    """As `np.unique` with its inverse, but by a table where that is quicker than sorting."""
    if piles.subsets > min(_TABLE_UP_TO, 2**15 + 200 * len(numbers)):
        return np.unique(numbers, return_inverse=True)
    seen = np.zeros(piles.subsets, np.bool_)
    seen[numbers] = True
    distinct = seen.nonzero()[0]
    place = np.empty(piles.subsets, np.int32)
    place[distinct] = np.arange(len(distinct))
    return distinct, place[numbers].astype(np.intp)


def _draw_links(layer: Layer, targets: Numbers, rng: np.random.Generator) -> Numbers:
    """For each target, one of the links into it, by their flow."""
    if layer.target is layer.hand:
        return targets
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
    return links[np.minimum(place, stop - 1)]

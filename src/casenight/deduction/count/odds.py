"""The odds of every card with every owner, and of every stash."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Final

import numpy as np

from casenight.deduction.case.decks import Card, Deck, members
from casenight.deduction.case.model import Case, Impossible
from casenight.deduction.count import sieve
from casenight.deduction.count.constraints import Constraints
from casenight.deduction.count.estimate import Estimate
from casenight.deduction.count.layers import Layers
from casenight.deduction.count.piles import Deals, Floats, Hands, Piles, TooLarge
from casenight.deduction.count.stashes import every_stash, stash_holdings

_ALMOST_ONE: Final = np.nextafter(1.0, 0.0)
_BELOW_ROUNDING: Final = 1e-15
_TINY: Final = np.finfo(np.float64).tiny
_WEIGHT_RANGE: Final = (1e-6, 1e6)


@dataclass(frozen=True)
class Odds:
    """Odds are exactly 0 or 1 for what is certain, and for nothing else, even when estimated."""

    deck: Deck
    cards: Floats
    """By [card, owner]: the players, then the stash. A face-up card has no owner."""
    stashes: Floats
    """With an axis for each kind."""
    exact: bool
    sample: Callable[[int, np.random.Generator], Deals]
    """(how many, chance): random deals, as likely as the odds take them to be."""
    _count: Callable[[], int | None]

    @cached_property
    def deals(self) -> int | None:
        """How many deals fit, whatever their weights. `None` unless `exact`."""
        return self._count()

    def solutions(self) -> list[tuple[tuple[Card, ...], float]]:
        """Every possible stash with its odds, likeliest first, and otherwise in deck order."""
        odds = self.stashes.ravel()
        possible = odds.nonzero()[0]
        order = possible[(-odds[possible].astype(np.float32)).argsort(kind="stable")]
        names = np.array(self.deck.cards, object)[every_stash(self.deck.shape)[0][order]]
        return list(zip(map(tuple, names.tolist()), odds[order].tolist(), strict=True))


def solve(case: Case, weights: Floats | None = None) -> Odds:
    """With `weights` by [player, card], a deal counts as the product over the cards held."""
    constraints = Constraints.of(case)
    if sum(constraints.need) != constraints.open.bit_count() or not constraints.settle():
        raise Impossible
    if weights is not None:
        weights = np.clip(weights, *_WEIGHT_RANGE)
    try:
        return _by_layers(case, constraints, weights)
    except TooLarge:
        pass  # Outside this block, so that the traceback lets go of the layers first.
    if constraints.open.bit_count() <= sieve.MOST_CARDS:
        return _by_sieve(case, constraints, weights)
    return _by_estimate(case, constraints, weights)


def _by_layers(case: Case, constraints: Constraints, weights: Floats | None) -> Odds:
    piles = Piles.alike(constraints, weights)
    hands = piles.hands()
    layers = Layers(piles, hands, _hand_weights(piles, hands, weights))

    def sample(count: int, rng: np.random.Generator) -> Deals:
        deals = np.full((count, len(case.deck.cards)), -1, np.int8)
        for owner, held in enumerate(constraints.held):
            deals[:, members(held)] = owner
        piles.deal_out(deals, hands, layers.draw(count, rng), rng)
        return deals

    cards, stashes = _spread(case, constraints, piles, hands, layers.through())
    return _odds(case, cards, stashes, True, sample, layers.deals)


def _by_sieve(case: Case, constraints: Constraints, weights: Floats | None) -> Odds:
    piles = Piles.singly(constraints)
    hands = piles.hands()
    deals, through = sieve.sieve(len(piles.sizes), hands, _hand_weights(piles, hands, weights))
    if not deals:
        raise Impossible

    @cache
    def estimated() -> Odds:
        return _by_estimate(case, constraints.copy(), weights)

    def sample(count: int, rng: np.random.Generator) -> Deals:
        return estimated().sample(count, rng)

    cards, stashes = _spread(case, constraints, piles, hands, through)
    return _odds(case, cards, stashes, True, sample, lambda: deals)


def _by_estimate(case: Case, constraints: Constraints, weights: Floats | None) -> Odds:
    estimate = Estimate(case, constraints, weights)

    def sample(count: int, rng: np.random.Generator) -> Deals:
        return estimate.samples[rng.integers(len(estimate.samples), size=count)]

    return _odds(case, estimate.cards, estimate.stashes, False, sample, lambda: None)


def _hand_weights(
    piles: Piles, hands: Mapping[int, Hands], weights: Floats | None
) -> dict[int, Floats] | None:
    if weights is None:
        return None
    logs = np.zeros((len(weights) + 1, len(piles.sizes)))
    logs[:-1] = np.log(weights[:, [cards[0] for cards in piles.cards]])
    return {owner: np.exp(hand.counts.dot(logs[owner])) for owner, hand in hands.items()}


def _spread(
    case: Case,
    constraints: Constraints,
    piles: Piles,
    hands: Mapping[int, Hands],
    through: Mapping[int, Floats],
) -> tuple[Floats, Floats]:
    """Turns the deal counts by hand into unscaled counts by card and owner, and by stash."""
    # A row for each pile, then one for each owner's known cards, then one for face-up cards.
    owners, known = case.stash + 1, len(piles.sizes)
    rows = _blank_rows(known, owners).copy()
    for owner, hand in hands.items():
        rows[:known, owner] = through[owner].dot(hand.counts)
    row_of = [-1] * len(case.deck.cards)
    for row, held in enumerate(constraints.held, known):
        while held:
            card = held.bit_length() - 1
            row_of[card], held = row, held ^ 1 << card
    for row, cards in enumerate(piles.cards):
        for card in cards:
            row_of[card] = row

    # A stash with a card that someone else holds gets a number that no hand has.
    strides = [*piles.strides, *[piles.subsets] * case.stash, 0, piles.subsets]
    numbers = (
        stash_holdings(case.deck.shape).dot([float(strides[row]) for row in row_of]).astype(np.intp)
    )
    if case.stash not in hands:
        return rows.take(row_of, 0), (numbers == 0).astype(np.float64)
    listed = hands[case.stash].number
    place = listed.searchsorted(numbers)
    possible = (listed.take(place, mode="clip") == numbers).nonzero()[0]
    place = place[possible]
    stashes = np.zeros(len(numbers))
    stashes[possible] = (through[case.stash] / np.bincount(place))[place]
    return rows.take(row_of, 0), stashes


@cache
def _blank_rows(piles: int, owners: int) -> Floats:
    return np.eye(piles + owners + 1, owners, -piles)


def _odds(
    case: Case,
    cards: Floats,
    stashes: Floats,
    exact: bool,
    sample: Callable[[int, np.random.Generator], Deals],
    count: Callable[[], int | None],
) -> Odds:
    return Odds(
        case.deck, _shares(cards), _shares(stashes).reshape(case.deck.shape), exact, sample, count
    )


def _shares(rows: Floats) -> Floats:
    """Scales each row to add up to 1. Rounding never turns the likely into the certain."""
    shares = rows / (np.add.reduce(rows, -1, keepdims=True) + _TINY)
    if np.count_nonzero(shares > _BELOW_ROUNDING) < np.count_nonzero(rows):
        shared = np.count_nonzero(rows, axis=-1, keepdims=True) > 1
        np.minimum(shares, _ALMOST_ONE, out=shares, where=shared)
    return np.asarray(shares)

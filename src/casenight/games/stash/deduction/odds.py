"""The odds of every card with every owner, and of every stash."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Final

import numpy as np

from casenight.games.stash.cards import Card
from casenight.games.stash.deduction import sieve
from casenight.games.stash.deduction.case import Case, Impossible
from casenight.games.stash.deduction.decks import Deck, members
from casenight.games.stash.deduction.estimate import Estimate
from casenight.games.stash.deduction.layers import Layers
from casenight.games.stash.deduction.piles import Deals, Floats, Hands, Piles, TooLarge
from casenight.games.stash.deduction.position import Position
from casenight.games.stash.deduction.stashes import candidates, every_stash

_ALMOST_ONE: Final = np.nextafter(1.0, 0.0)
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
    position = Position.of(case)
    if sum(position.need) != position.open.bit_count() or not position.settle():
        raise Impossible("No deal fits this case.")
    position.drop_implied()
    if weights is not None:
        weights = np.clip(weights, *_WEIGHT_RANGE)
    try:
        return _by_layers(case, position, weights)
    except TooLarge:
        pass  # Outside this block, so that the traceback lets go of the layers first.
    if position.open.bit_count() <= sieve.MOST_CARDS:
        return _by_sieve(case, position, weights)
    return _by_estimate(case, position, weights)


def _by_layers(case: Case, position: Position, weights: Floats | None) -> Odds:
    piles = Piles.alike(position, weights)
    hands = _possible_hands(position, piles)
    layers = Layers(piles, hands, _hand_weights(piles, hands, weights))

    def sample(count: int, rng: np.random.Generator) -> Deals:
        deals = np.full((count, len(case.deck.cards)), -1, np.int8)
        for owner, held in enumerate(position.held):
            deals[:, list(members(held))] = owner
        piles.deal_out(deals, hands, layers.draw(count, rng), rng)
        return deals

    cards, stashes = _spread(case, position, piles, hands, layers.through())
    return _odds(case, cards, stashes, True, sample, layers.deals)


def _by_sieve(case: Case, position: Position, weights: Floats | None) -> Odds:
    piles = Piles.singly(position)
    hands = _possible_hands(position, piles)
    deals, through = sieve.sieve(len(piles.sizes), hands, _hand_weights(piles, hands, weights))

    def sample(count: int, rng: np.random.Generator) -> Deals:
        return _by_estimate(case, position.copy(), weights).sample(count, rng)

    cards, stashes = _spread(case, position, piles, hands, through)
    return _odds(case, cards, stashes, True, sample, lambda: deals)


def _by_estimate(case: Case, position: Position, weights: Floats | None) -> Odds:
    estimate = Estimate(case, position, weights)

    def sample(count: int, rng: np.random.Generator) -> Deals:
        return estimate.samples[rng.integers(len(estimate.samples), size=count)]

    return _odds(case, estimate.cards, estimate.stashes, False, sample, lambda: None)


def _possible_hands(position: Position, piles: Piles) -> dict[int, Hands]:
    return {owner: piles.hands(position, owner) for owner, need in enumerate(position.need) if need}


def _hand_weights(
    piles: Piles, hands: Mapping[int, Hands], weights: Floats | None
) -> dict[int, Floats] | None:
    if weights is None:
        return None
    logs = np.zeros((len(weights) + 1, len(piles.sizes)))
    logs[:-1] = np.log(weights[:, [cards[0] for cards in piles.cards]])
    return {
        owner: np.exp(np.einsum("hp,p->h", hand.counts, logs[owner]))
        for owner, hand in hands.items()
    }


def _spread(
    case: Case,
    position: Position,
    piles: Piles,
    hands: Mapping[int, Hands],
    through: Mapping[int, Floats],
) -> tuple[Floats, Floats]:
    """From the deals through each hand, those through each holding and each stash, unscaled."""
    if not all(deals.any() for deals in through.values()):
        raise Impossible("No deal fits this case.")
    # A row for each pile, then one for each owner's known cards, then one for face-up cards.
    owners = case.stash + 1
    rows = np.eye(len(piles.sizes) + owners + 1, owners, -len(piles.sizes))
    for owner, hand in hands.items():
        rows[: len(piles.sizes), owner] = np.einsum("h,hp->p", through[owner], hand.counts)
    row_of = [-1] * len(case.deck.cards)
    for row, cards in enumerate((*piles.piles, *position.held)):
        for card in members(cards):
            row_of[card] = row

    stash_cards, _ = every_stash(case.deck.shape)
    stashes = np.zeros(len(stash_cards))
    possible = candidates(position, case.deck.shape)
    if case.stash in hands:
        strides = np.array([*piles.strides, *[0] * (owners + 1)])[row_of]
        place = hands[case.stash].number.searchsorted(strides[stash_cards[possible]].sum(axis=1))
        stashes[possible] = through[case.stash][place] / np.bincount(place)[place]
    else:
        stashes[possible] = 1
    return rows[row_of], stashes


def _odds(
    case: Case,
    cards: Floats,
    stashes: Floats,
    exact: bool,
    sample: Callable[[int, np.random.Generator], Deals],
    count: Callable[[], int | None],
) -> Odds:
    shaped = _shares(stashes[None]).reshape(case.deck.shape)
    return Odds(case.deck, _shares(cards), shaped, exact, sample, count)


def _shares(rows: Floats) -> Floats:
    """Scales each row to add up to 1. Rounding never turns the likely into the certain."""
    possible = rows > 0
    alone = possible.sum(axis=1, keepdims=True) <= 1
    totals = np.where(alone, 1, rows.sum(axis=1, keepdims=True))
    return np.where(alone, possible, np.minimum(rows / totals, _ALMOST_ONE))

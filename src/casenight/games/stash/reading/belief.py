"""The odds of each stash, with every deal weighed by how likely it makes the play so far."""

from functools import cached_property
from typing import Final

import numpy as np

from casenight.deduction.count.odds import Odds, solve
from casenight.deduction.count.piles import Deals, Floats, Masks, Numbers
from casenight.deduction.count.stashes import stash_numbers
from casenight.engine.events import Seat
from casenight.games.stash.cards import CARDS, CREW, LOCATIONS, METHODS, Card, Triple
from casenight.games.stash.deck import DECK
from casenight.games.stash.reading.fitted import Tells
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.masks import hands_in, spread
from casenight.games.stash.reading.tells import by_style, of_showings, play_in

_TRIAL_DEALS: Final = 128
_DEALS: Final = 400
_BY_COUNTING: Final = 0.02
"""The share of the odds that ignores all tells, so that none rules out the truth."""


class Belief:
    """Made by importance sampling. The same history always gives the same one."""

    def __init__(self, history: History, tells: Tells, counted: Odds) -> None:
        """`counted` are the case's exact odds."""
        self.history, self._tells = history, tells
        case, rng = history.case, np.random.default_rng(len(history.case.log))
        leaning = self._leaning(counted.sample(_TRIAL_DEALS, rng), rng)
        drawn_from = counted if leaning is None else solve(case, leaning)
        self.deals: Deals = drawn_from.sample(_DEALS, rng)
        self.hands: Masks = hands_in(self.deals, case.stash + 1)

        logs = of_showings(history, self.hands, tells)
        if leaning is not None:
            logs -= np.einsum("pc,pcd->d", np.log(leaning), spread(self.hands[:-1]))
        self._by_style = self._likelihoods(self.hands, rng)
        for likelihood in self._by_style.values():
            logs += np.log(likelihood.sum(axis=1))
        weights = np.exp(logs - logs.max())
        self.weights: Floats = weights / weights.sum()

        self.stash_of: Numbers = stash_numbers(self.deals, case.stash, DECK.shape)
        """The number of each deal's stash."""
        read = np.bincount(self.stash_of, self.weights, counted.stashes.size).reshape(DECK.shape)
        self.stashes: Floats = counted.stashes + (1 - _BY_COUNTING) * (read - counted.stashes)
        crew, method, location = np.unravel_index(self.stashes.argmax(), DECK.shape)
        self.favourite: Triple = CREW[crew], METHODS[method], LOCATIONS[location]
        self.confidence = float(self.stashes.max())
        """The chance that the favourite is the stash."""

    def chance(self, stash: Triple) -> float:
        crew, method, location = stash
        place = CREW.index(crew), METHODS.index(method), LOCATIONS.index(location)
        return float(self.stashes[place])

    def holds(self, owner: int) -> dict[Card, float]:
        """The chance that a player, or the stash, has each card."""
        return dict(zip(CARDS, (self.weights @ (self.deals == owner)).tolist(), strict=True))

    def styles(self, rival: Seat) -> dict[str, float]:
        """The chance that the rival plays in each style."""
        names = self._tells.styles
        if rival not in self._by_style:
            return dict.fromkeys(names, 1 / len(names))
        likelihood = self._by_style[rival]
        chances = (self.weights / likelihood.sum(axis=1)) @ likelihood
        return dict(zip(names, chances.tolist(), strict=True))

    @cached_property
    def doubt(self) -> float:
        """The entropy of the stash, in bits."""
        odds = np.bincount(self.stash_of, self.weights)
        return float(odds @ -np.log2(np.maximum(odds, 1e-12)))

    def typical(self, count: int) -> Numbers:
        """The places of so many deals, each repeated in proportion to its weight."""
        return self.weights.cumsum().searchsorted((np.arange(count) + 0.5) / count)

    def _likelihoods(self, hands: Masks, rng: np.random.Generator) -> dict[Seat, Floats]:
        """By [deal, style], up to a factor."""
        play = play_in(self.history, hands, rng)
        logs = by_style(play, self._tells) if play else {}
        return {rival: np.exp(self._tells.trust * (at - at.max())) for rival, at in logs.items()}

    def _leaning(self, trial: Deals, rng: np.random.Generator) -> Floats | None:
        """Weights by [player, card] with which the solver draws mostly the deals that matter.

        They change how many deals it takes to get the odds, and not the odds.
        """
        case = self.history.case
        likelihoods = self._likelihoods(hands_in(trial, case.stash + 1), rng)
        if not likelihoods:
            return None
        leaning = np.ones((len(case.players), len(CARDS)))
        for rival, by_styles in likelihoods.items():
            likelihood, held = by_styles.sum(axis=1), trial == rival
            # A few deals' worth of the mean steadies the cards that are seldom held.
            mean, steady = likelihood.mean(), 8
            with_it = (likelihood @ held + steady * mean) / (held.sum(axis=0) + steady)
            without = (likelihood @ ~held + steady * mean) / ((~held).sum(axis=0) + steady)
            ratio = with_it / without
            leaning[rival] = np.where(abs(np.log(ratio)) > 0.4, ratio.clip(0.1, 6), 1)
        return leaning

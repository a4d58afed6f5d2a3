"""Every (Caper, thefts) that fits the evidence, and how likely each is.

Listing them would take millions of rows. But what a theft may be depends only on which cards
and which of the Caper's letters have gone before it, so histories that agree on those two sets
are added up, round by round, for all Capers at once.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from casenight.games.caper import words
from casenight.games.caper.bots.evidence import Evidence, Round
from casenight.games.caper.grid import CARDS, Grid, all_capers, cards_with, loot_of

Weights: TypeAlias = NDArray[np.float32]
_Histories: TypeAlias = dict[tuple[int, int], Weights]
"""From (cards robbed, places of the loot stolen), as bit sets, to a weight per Caper."""

_PLACES = range(4)
_UNUSUAL = 0.02
"""How likely a Thief is to pick a word outside the everyday list, against one inside it."""
_STRAINED = 0.4


@dataclass(frozen=True)
class Belief:
    capers: dict[str, float]
    """The odds of each Caper that is still possible."""
    cards: list[float]
    """The odds of each card being the latest one robbed."""


def believe(evidence: Evidence, among: Sequence[str] | None = None) -> Belief:
    """Supposes a Thief who picks a letter at random, then a card that has it."""
    listed = all_capers(evidence.grid) if among is None else tuple(among)
    capers, priors, letters = _tables(evidence.grid, listed)
    if evidence.guesses or evidence.answers:
        kept = np.fromiter(map(evidence.allows, listed), bool, len(listed))
        capers, priors, letters = capers[kept], priors[kept], letters[:, kept]
    by_card = _Thefts(evidence.grid, letters).weigh(evidence.rounds, priors)
    by_caper = by_card.sum(axis=0) if evidence.rounds else priors
    total = float(by_caper.sum()) or 1.0
    possible = by_caper > 0
    odds = zip(capers[possible].tolist(), (by_caper[possible] / total).tolist(), strict=True)
    return Belief(dict(odds), (by_card.sum(axis=1) / total).tolist())


def _prior(word: str) -> float:
    if not words.is_everyday(word):
        return _UNUSUAL
    return 1 if words.is_familiar(word) else _STRAINED


@lru_cache(maxsize=8)
def _tables(
    grid: Grid, capers: tuple[str, ...]
) -> tuple[NDArray[np.str_], Weights, NDArray[np.uint8]]:
    """The Capers, their priors, and for each place of the loot the letter's code in each Caper."""
    loot = "".join(loot_of(caper, grid) for caper in capers).encode()
    letters = np.frombuffer(loot, np.uint8).reshape(-1, len(_PLACES)).T
    return np.array(capers), np.array([*map(_prior, capers)], np.float32), letters


class _Thefts:
    def __init__(self, grid: Grid, letters: NDArray[np.uint8]) -> None:
        holders = np.zeros(128, np.uint16)
        for letter in words.ALPHABET:
            holders[ord(letter)] = sum(1 << card for card in cards_with(letter, grid))
        self._letters = letters
        self._holders = holders[letters]

    def weigh(self, rounds: Sequence[Round], priors: Weights) -> Weights:
        """A weight for each latest card and each Caper."""
        by_card = np.zeros((len(CARDS), len(priors)), np.float32)
        histories: _Histories = {(0, 0): priors}
        for number, this in enumerate(rounds, 1):
            following: _Histories = defaultdict(lambda: np.zeros_like(priors))
            finishable: dict[tuple[int, int], NDArray[np.bool_]] = {}
            allowed = np.isin(self._letters, [ord(letter) for letter in this.letters])
            has = {card: allowed & (self._holders >> card & 1 > 0) for card in this.cards}
            for (robbed, stolen), weights in histories.items():
                if this.clue is not None and not robbed >> this.clue & 1:
                    continue
                for place in (place for place in _PLACES if not stolen >> place & 1):
                    choices = np.bitwise_count(self._holders[place] & (511 - robbed))
                    share = weights / np.maximum(choices, 1)
                    for card in (card for card in this.cards if not robbed >> card & 1):
                        after = robbed | 1 << card, stolen | 1 << place
                        if number < len(rounds):
                            following[after] += share * has[card][place]
                            continue
                        if after not in finishable:
                            finishable[after] = self._finishable(*after)
                        by_card[card] += share * (has[card][place] & finishable[after])
            histories = following
        return by_card

    def _finishable(self, robbed: int, stolen: int) -> NDArray[np.bool_]:
        """Hall's condition: every group of the letters left lies on at least as many free cards."""
        free = [self._holders[p] & (511 - robbed) for p in _PLACES if not stolen >> p & 1]
        enough = np.ones(self._holders.shape[1], bool)
        for size in range(1, len(free) + 1):
            for group in combinations(free, size):
                enough &= np.bitwise_count(np.bitwise_or.reduce(group)) >= size
        return enough

"""What exact odds say about a case: the likeliest stash, and what each question is worth."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import Final

import numpy as np

from casenight.deduction.case.model import Case
from casenight.deduction.count.odds import Odds, solve
from casenight.deduction.count.piles import Floats
from casenight.deduction.count.questions import Forecast, forecast
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.cards import CREW, INDEX, LOCATIONS, METHODS, Card, Triple
from casenight.games.stash.judge.travel import Worth

SAMPLES: Final = 1500
HANDS_AT_FIRST: Final = 0.45
"""What a bit about the hands is worth beside a bit about the stash, at the start of a game."""
_UNTIDY: Final = 0.96
"""The share of its value that a question keeps for each card that it names in vain."""
_FIRST_DOUBT: Final = 6.5
"""Bits of doubt about the stash after a usual deal."""


class Insight:
    """Values are in bits about the stash, with a part of the bits about the hands added."""

    def __init__(self, case: Case, odds: Odds) -> None:
        self._case = case
        self.odds = odds
        stashes = odds.stashes
        crew, method, location = np.unravel_index(stashes.argmax(), stashes.shape)
        self.favourite: Triple = CREW[crew], METHODS[method], LOCATIONS[location]
        self.confidence = float(stashes.max())
        self.possible = int(np.count_nonzero(stashes))
        """How many stashes fit."""

    @property
    def certain(self) -> bool:
        return self.possible == 1

    @cached_property
    def worth(self) -> Worth:
        """The value of the best question in each location, and of each corner's card."""
        corners = [n for n, player in enumerate(self._case.players) if not player.answers]
        return Worth(
            dict(zip(LOCATIONS, self._values.max(axis=(0, 1)).tolist(), strict=True)),
            dict(zip(CORNERS, map(self._value_of_a_look, corners), strict=False)),
        )

    def best_question(self, location: Card) -> tuple[Card, Card]:
        values = self._values[:, :, LOCATIONS.index(location)]
        crew, method = np.unravel_index(values.argmax(), values.shape)
        return CREW[crew], METHODS[method]

    def best_among(self, locations: Sequence[Card]) -> Triple:
        """The best question that names one of these locations."""
        asking = self.worth.asking
        location = max(
            locations, key=lambda at: asking[at] * _UNTIDY ** self.gives_the_answer_away(at)
        )
        return (*self.best_question(location), location)

    def best_value_with(self, cards: Sequence[Card], locations: Sequence[Card]) -> float:
        """Of the questions that name all of `cards`, and one of these locations."""
        kinds = (
            [card for card in kind if card in cards] or kind for kind in (CREW, METHODS, locations)
        )
        return max(self.value((who, how, where)) for who, how, where in product(*kinds))

    def value(self, question: Triple) -> float:
        return float(self._values[_place(question)])

    def bits(self, question: Triple) -> float:
        """What the answer is expected to reveal about the stash."""
        return float(self._forecast.about_the_stash[_place(question)])

    def chance(self, stash: Triple) -> float:
        return float(self.odds.stashes[_place(stash)])

    def stashed(self, card: Card) -> float:
        """The chance that the card is in the stash."""
        return float(self.odds.cards[INDEX[card], -1])

    def in_doubt(self, card: Card) -> bool:
        """Whether the card may be in the stash, and may not."""
        return 0 < self.stashed(card) < 1

    def holder(self, card: Card) -> int | None:
        """The other player who is certain to hold the card, if any."""
        return next((s for s in self._rivals if self.odds.cards[INDEX[card], s] == 1), None)

    def can_be_shown(self, card: Card) -> bool:
        return bool(self.odds.cards[INDEX[card], self._rivals].any())

    def is_ruled_out_but_showable(self, card: Card) -> bool:
        return not self.stashed(card) and self.can_be_shown(card)

    def is_own_in_open_kind(self, card: Card) -> bool:
        """Whether to name it is to bluff: it is in the hand, and its kind is unsolved."""
        return card in self._case.hand and any(map(self.in_doubt, _kind_of(card)))

    def gives_the_answer_away(self, card: Card) -> bool:
        """Whether it is known to be in the stash, and a card in the hand would do as well."""
        return self.stashed(card) == 1 and any(own in _kind_of(card) for own in self._case.hand)

    @property
    def _rivals(self) -> list[int]:
        return self._case.answering(self._case.me or 0)

    @cached_property
    def _forecast(self) -> Forecast:
        rng = np.random.default_rng(len(self._case.log))
        return forecast(self._case, self.odds, rng, samples=SAMPLES)

    @cached_property
    def _values(self) -> Floats:
        crew, methods = (np.array([self._tidiness(c) for c in kind]) for kind in (CREW, METHODS))
        return np.asarray(self._valued(*self._forecast) * crew[:, None, None] * methods[:, None])

    def _tidiness(self, card: Card) -> float:
        """Between equal questions, it picks one that names no card in vain, and no answer."""
        in_vain = self.is_ruled_out_but_showable(card) or self.is_own_in_open_kind(card)
        return _UNTIDY if in_vain or self.gives_the_answer_away(card) else 1

    @cached_property
    def _worth_of_hands(self) -> float:
        """News of the hands pays off in later questions, so it fades as the stash gets clearer."""
        odds = self.odds.stashes[self.odds.stashes > 0]
        doubt = float(odds @ -np.log2(odds))
        return HANDS_AT_FIRST * min(doubt / _FIRST_DOUBT, 1) ** 2

    def _valued(self, about_the_stash: Floats, in_all: Floats) -> Floats:
        """News of the hands alone counts for little: it is capped by the news of the stash."""
        about_hands = np.clip(in_all - about_the_stash, 0, 8 * about_the_stash)
        return np.asarray(about_the_stash + self._worth_of_hands * about_hands)

    def _value_of_a_look(self, corner: int) -> float:
        """Seeing a card rules out the stashes that hold it."""
        there, stashed = self.odds.cards[:, corner], self.odds.cards[:, -1]
        there, stashed = there[there > 0], stashed[there > 0]
        bits = np.asarray(there @ -np.log2(1 - stashed))
        return float(self._valued(bits, np.minimum(there @ -np.log2(there), 4 * bits)))


def _kind_of(card: Card) -> tuple[Card, ...]:
    return CREW if card in CREW else METHODS if card in METHODS else LOCATIONS


def _place(cards: Triple) -> tuple[int, int, int]:
    return CREW.index(cards[0]), METHODS.index(cards[1]), LOCATIONS.index(cards[2])


@lru_cache(maxsize=128)
def by_counting(case: Case) -> Insight:
    """Every deal that fits is equally likely. A turn's decisions share it."""
    return Insight(case, solve(case))

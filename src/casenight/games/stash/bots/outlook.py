"""The chance of being first that each question leads to.

For each answer that a question may get, it takes the better of accusing and playing on. Playing
on is worth less for what the rivals have learned by watching.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from casenight.deduction.case.model import Question
from casenight.deduction.count.piles import Floats, Numbers
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.bots.answers import Answers, answers_to, seen_in
from casenight.games.stash.bots.giveaway import given_away
from casenight.games.stash.cards import CARDS, CREW, INDEX, LOCATIONS, METHODS, Card, Triple
from casenight.games.stash.judge.travel import Worth
from casenight.games.stash.reading.fitted import fitted
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.reading import Reading

_SUSPECTS_TRIED: Final = 3
"""Of each kind, beside a card from the hand."""
_FINALISTS: Final = 16
"""How many questions are checked for what they give away."""
_FIRST_DOUBT: Final = 6.5
"""Bits of doubt about the stash after a usual deal."""


class _Options(NamedTuple):
    questions: Numbers
    """Card numbers, by [kind, question]."""
    answers: Answers
    chances: Floats
    """Of winning, if the question gave nothing away."""


class Outlook:
    """Some rival must still be in."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._history = reading.history

    @cached_property
    def worth(self) -> Worth:
        """What the best question in each location adds to the chance, and each corner's card."""
        options, case = self._options, self._history.case
        gains = np.maximum(options.chances - self.reading.by_playing_on, 0)
        corners = [n for n, player in enumerate(case.players) if not player.answers]
        looks = self._chances(seen_in(corners, self.reading.belief)) if corners else np.zeros(0)
        now = max(self.reading.by_playing_on, self.reading.belief.confidence)
        return Worth(
            {at: float(gains[options.questions[-1] == INDEX[at]].max()) for at in LOCATIONS},
            dict(zip(CORNERS, np.maximum(looks - now, 0).tolist(), strict=False)),
        )

    def best_among(self, locations: Sequence[Card]) -> Triple:
        """The best question that names one of these locations."""
        questions, answers, chances = self._options
        allowed = np.isin(questions[-1], [INDEX[at] for at in locations]).nonzero()[0]
        finalists = allowed[np.argsort(-chances[allowed], kind="stable")[:_FINALISTS]]
        questions, answers = questions[:, finalists], answers.only(finalists)
        bits = given_away(
            questions,
            self._history,
            self.reading.standing,
            self.reading.numbers.questions.credulity,
        )
        best = self._chances(answers, answers.mean(bits, self.reading.standing.deals)).argmax()
        crew, method, location = (CARDS[card] for card in questions[:, best])
        return crew, method, location

    @cached_property
    def _options(self) -> _Options:
        stashed = self.reading.belief.holds(self._history.case.stash)
        crew, methods = (self._worth_naming(kind, stashed) for kind in (CREW, METHODS))
        locations = LOCATIONS if self._history.board else self._worth_naming(LOCATIONS, stashed)
        questions = np.array(
            [[INDEX[card] for card in cards] for cards in product(crew, methods, locations)]
        ).T
        answers = answers_to(questions, self.reading.belief, self.reading.counted)
        return _Options(questions, answers, self._chances(answers))

    def _worth_naming(self, kind: Sequence[Card], stashed: dict[Card, float]) -> list[Card]:
        """The chief suspects, and the card in the hand that the fewest rivals have seen."""
        case = self._history.case
        shown = [
            card for entry in case.log if isinstance(entry, Question) for _, card in entry.showings
        ]
        own = sorted((card for card in kind if card in case.hand), key=shown.count)
        suspects = [card for card in kind if self.reading.counted.cards[INDEX[card], -1]]
        suspects.sort(key=stashed.__getitem__, reverse=True)
        return [*suspects[:_SUSPECTS_TRIED], *(own or [c for c in kind if c in case.face_up])[:1]]

    def _chances(self, answers: Answers, bits_given: Floats | float = 0.0) -> Floats:
        """News of the hands pays off in later questions, so it fades as the stash gets clearer."""
        weights, doubt = self.reading.numbers.questions, self.reading.belief.doubt
        worth_of_hands = weights.hands * min(doubt / _FIRST_DOUBT, 1)
        playing_on = self.reading.standing.after(
            answers.doubt - worth_of_hands * answers.about_hands[:, None],
            answers.confidence,
            self.reading.standing.threat * np.exp(weights.giveaway * bits_given),
        )
        return np.asarray((answers.chance * np.maximum(answers.confidence, playing_on)).sum(axis=1))


@lru_cache(maxsize=64)
def outlook_of(history: History) -> Outlook:
    """A turn's decisions share it."""
    return Outlook(Reading(history, fitted()))

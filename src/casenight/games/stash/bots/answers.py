"""The answers that questions may get, and what each would leave of the doubt about the stash."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from casenight.deduction.count.odds import Odds
from casenight.deduction.count.piles import Floats, Numbers
from casenight.games.stash.deck import DECK
from casenight.games.stash.reading.belief import Belief

_TOLD_APART: Final = 0.03
"""Stashes less likely than this have too few deals to judge one by one, and are pooled."""
_PATTERNS: Final = 8
"""Pooled stashes are told apart only by which of the three cards asked about they hold."""
_TINY: Final = 1e-12
_CARDS_OF: Final = np.indices(DECK.shape).reshape(3, -1) + np.cumsum((0, *DECK.shape[:2]))[:, None]
"""Card numbers, by [kind, stash]."""


class Answers(NamedTuple):
    """Arrays are by [question, answer], unless they say otherwise."""

    given: NDArray[np.uint8]
    """The answer, by [question, deal]."""
    chance: Floats
    doubt: Floats
    """The entropy of the stash afterwards, in bits."""
    confidence: Floats
    """The chance of the likeliest stash afterwards."""
    about_hands: Floats
    """By question: the bits expected that are about the hands alone."""

    def only(self, questions: Numbers) -> "Answers":
        given, *odds = self
        return Answers(given[questions], *(array[questions] for array in odds))

    def mean(self, values: Floats, deals: Numbers) -> Floats:
        """Of `values` by [question, one of `deals`]. A rare answer leans on the others."""
        questions, answers = self.chance.shape
        cell = (self.given[:, deals] + answers * np.arange(questions)[:, None]).ravel()
        sums = np.bincount(cell, values.ravel(), self.chance.size).reshape(questions, answers)
        counts = np.bincount(cell, minlength=self.chance.size).reshape(questions, answers)
        return np.asarray((sums + values.mean(axis=1, keepdims=True)) / (counts + 1))


def answers_to(questions: Numbers, belief: Belief, counted: Odds) -> Answers:
    """`questions` has card numbers, by [kind, question]. An answer is who shows which card."""
    case, order = belief.history.case, belief.history.rivals
    # Face-up cards have the owner -1, which is the extra last item.
    turn = np.full(case.stash + 2, len(order), np.int16)
    turn[order] = range(len(order))
    holder = turn.take(belief.deals.T)
    # A player with a choice shows a card that is known already, or else any.
    rng = np.random.default_rng(len(case.log))
    rank = rng.integers(1, 64, holder.shape, np.int16)
    rank[(counted.cards == 1).any(axis=1)] = 0
    kinds = np.arange(3, dtype=np.int16)[:, None, None]
    precedence = (holder * 256 + rank * 4)[questions] + kinds
    if case.everyone_shows:
        holders = precedence >> 8
        outranked = ((holders[:, None] == holders) & (precedence[:, None] > precedence)).any(axis=1)
        shown_by = np.where(outranked, len(order), holders)
        given = (shown_by * (len(order) + 1) ** kinds).sum(axis=0)
    else:
        first = precedence.min(axis=0)
        given = np.minimum((first >> 8) * 3 + (first & 3), 3 * len(order))
    pattern = ((_CARDS_OF[:, None] == questions[:, :, None]) << kinds).sum(axis=0)
    return _after(given.astype(np.intp), pattern, belief)


def seen_in(corners: Sequence[int], belief: Belief) -> Answers:
    """Looking at a face-down card is a question whose answer is that card."""
    given = np.array([(belief.deals == corner).argmax(axis=1) for corner in corners])
    answers = _after(given, np.zeros((len(corners), _CARDS_OF.shape[1]), np.intp), belief)
    # Pooled stashes hide what a look tells: that the card which is seen is not among them.
    stashed = np.array(list(belief.holds(belief.history.case.stash).values()))
    left = belief.doubt + np.log2(np.maximum(1 - stashed[: answers.chance.shape[1]], _TINY))
    return answers._replace(
        doubt=np.minimum(answers.doubt, np.maximum(left, 0)),
        about_hands=np.minimum(answers.about_hands, 1),
    )


def _after(given: Numbers, pattern: Numbers, belief: Belief) -> Answers:
    """`pattern` is by [question, stash]."""
    odds = np.asarray(np.bincount(belief.stash_of, belief.weights, pattern.shape[1]), np.float64)
    apart = odds >= _TOLD_APART
    group = np.where(apart, _PATTERNS + apart.cumsum() - 1, pattern)
    questions, answers, groups = len(given), int(given.max()) + 1, _PATTERNS + int(apart.sum())
    row = np.arange(questions)[:, None]

    def by_group(values: Floats) -> Floats:
        cell = (group[:, odds > 0] + groups * row).ravel()
        sums = np.bincount(cell, np.tile(values[odds > 0], questions), questions * groups)
        return sums.reshape(questions, groups).astype(np.float64)

    share = by_group(odds) + _TINY
    within = by_group(_entropy_terms(odds)) / share + np.log2(share)

    cell = (given + answers * row) * groups + group.take(belief.stash_of, axis=1)
    joint = np.bincount(
        cell.ravel(), np.tile(belief.weights, questions), questions * answers * groups
    ).reshape(questions, answers, groups)
    chance = joint.sum(axis=2)
    after = joint / (chance[:, :, None] + _TINY)
    doubt = (_entropy_terms(after) + after * np.maximum(within, 0)[:, None]).sum(axis=2)
    # The pattern with all three cards is a single stash too.
    confidence = np.maximum(after[:, :, _PATTERNS - 1 :].max(axis=2), 2**-doubt)
    about_stash = belief.doubt - (chance * doubt).sum(axis=1)
    about_hands = np.clip(_entropy_terms(chance).sum(axis=1) - about_stash, 0, 8 * about_stash)
    return Answers(given.astype(np.uint8), chance, doubt, confidence, about_hands)


def _entropy_terms(chances: Floats) -> Floats:
    return np.asarray(-chances * np.log2(chances + _TINY))

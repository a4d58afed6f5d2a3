"""How much a question is expected to reveal about the stash."""

from collections.abc import Callable, Sequence
from itertools import combinations, product
from math import log
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casenight.deduction.case.decks import Card
from casenight.deduction.case.model import Case
from casenight.deduction.count.odds import Odds
from casenight.deduction.count.piles import Deals, Floats, Numbers
from casenight.deduction.count.stashes import stash_numbers
from casenight.deduction.time_limit import check_time

_FEWEST_UNPOOLED: Final = 40
"""A stash with fewer samples than this is pooled with others."""
_FEWEST_UNPOOLED_AT_MOST: Final = 120
"""Where everyone shows, a stash needs a sample for each possible answer, up to this many."""
_KINDS_IN_A_PATTERN: Final = 4
_RANKS: Final = 64
"""A player with a choice shows the card of the lowest random rank."""
_CELLS_AT_ONCE: Final = 2**17
_MOST_ANSWERS: Final = 256
"""With more possible answers than this, only those that turn up get a number."""

_Answers: TypeAlias = Callable[[Numbers], NDArray[np.int32]]
"""From cards by [question, kind] to a number for the answer, by [question, deal]."""


class Forecast(NamedTuple):
    """The bits expected from each question, with an axis for each kind."""

    about_the_stash: Floats
    in_all: Floats
    """About the hands too: how hard the answer is to foresee."""


def forecast(
    case: Case,
    odds: Odds,
    rng: np.random.Generator,
    asker: int | None = None,
    choices: Sequence[Sequence[Card]] | None = None,
    samples: int = 1000,
) -> Forecast:
    """For each question that takes one card from each list in `choices`.

    The figures are the mutual information between the stash and the answer (who shows which card),
    and the answer's entropy, over sampled deals. A player with a choice shows a card that is known
    already, if they can. Once the stash is certain, all are 0.
    """
    asker = case.me if asker is None else asker
    if asker is None:
        raise ValueError("An onlooker's case needs an asker.")
    deck = case.deck
    choices = list(deck.kinds.values()) if choices is None else choices
    shape = tuple(map(len, choices))
    if np.count_nonzero(odds.stashes) == 1:
        return Forecast(np.zeros(shape), np.zeros(shape))
    questions = np.array(list(product(*([deck.index[card] for card in kind] for kind in choices))))
    deals = odds.sample(samples, rng)
    answering = _everyone_shows if case.everyone_shows else _first_shows
    answers_to = answering(case, *_turns_and_ranks(case, odds, deals, asker, rng), asker)
    group, marks = _groups(case, deals)
    patterns = 2 ** len(shape) if len(shape) <= _KINDS_IN_A_PATTERN else len(shape) + 1
    groups = int(group.max()) + patterns

    bits, in_all = [], []
    at_once = max(_CELLS_AT_ONCE // samples, 1)
    for start in range(0, len(questions), at_once):
        check_time()
        asked = questions[start : start + at_once]
        answer = answers_to(asked)
        answers = int(answer.max()) + 1
        cell = (marks[asked.T].sum(axis=0, dtype=np.int16) + group) * np.int32(answers) + answer
        cell += np.arange(len(asked), dtype=np.int32)[:, None] * (groups * answers)
        tally = np.bincount(cell.ravel(), minlength=len(asked) * groups * answers)
        tally = tally.reshape(len(asked), groups, answers)
        bits.append(_mutual_information(tally, samples))
        shares = tally.sum(axis=1) / samples
        in_all.append(-(shares * np.log2(np.maximum(shares, 1 / samples))).sum(axis=1))
    return Forecast(np.concatenate(bits).reshape(shape), np.concatenate(in_all).reshape(shape))


def _turns_and_ranks(
    case: Case, odds: Odds, deals: Deals, asker: int, rng: np.random.Generator
) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """By [card, deal]: when its holder answers (after everyone, if never), and the card's rank."""
    order = case.answering(asker)
    # Face-up cards have the owner -1, which is the extra last item.
    turn = np.full(case.stash + 2, len(order), np.int16)
    turn[order] = range(len(order))
    rank = rng.integers(1, _RANKS, size=(len(case.deck.cards), len(deals)), dtype=np.int16)
    rank[(odds.cards == 1).any(axis=1)] = 0
    return turn.take(deals.T), rank


def _first_shows(
    case: Case, turn: NDArray[np.int16], rank: NDArray[np.int16], asker: int
) -> _Answers:
    """An answer is who shows, and a card of which kind: the card of the lowest precedence."""
    players, kinds = len(case.answering(asker)), len(case.deck.shape)
    kind_of = np.repeat(np.arange(kinds, dtype=np.int16), case.deck.shape)
    precedence = (turn * _RANKS + rank) * kinds + kind_of[:, None]
    numbers = np.arange((players + 1) * _RANKS * kinds, dtype=np.int32)
    answer_of = np.minimum(numbers // (_RANKS * kinds) * kinds + numbers % kinds, players * kinds)
    return lambda asked: answer_of.take(precedence[asked.T].min(axis=0))


def _everyone_shows(
    case: Case, turn: NDArray[np.int16], rank: NDArray[np.int16], asker: int
) -> _Answers:
    """An answer has a digit for each card asked about: who shows it, or nobody."""
    nobody, kinds = len(case.answering(asker)), len(case.deck.shape)

    def answers_to(asked: Numbers) -> NDArray[np.int32]:
        turns, ranks = turn[asked.T], rank[asked.T]
        kept_back = np.zeros(turns.shape, bool)
        for one, other in combinations(range(kinds), 2):
            same_hand, first = turns[one] == turns[other], ranks[one] <= ranks[other]
            kept_back[other] |= same_hand & first
            kept_back[one] |= same_hand & ~first
        answer, possible = np.zeros(turns.shape[1:], np.int32), 1
        for digit in np.where(kept_back, np.int16(nobody), turns):
            answer, possible = answer * np.int32(nobody + 1) + digit, possible * (nobody + 1)
            if possible > _MOST_ANSWERS:
                answer = np.array(
                    [np.unique(row, return_inverse=True)[1] for row in answer], np.int32
                )
                possible = int(answer.max()) + 1
        return answer

    return answers_to


def _groups(case: Case, deals: Deals) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """Sorts the deals by stash: a deal's group, plus the marks of the cards asked about.

    A stash that was sampled seldom would seem to fix the answer by mere chance. Such stashes are
    pooled, and told apart only by which of the cards asked about they hold.
    """
    shape = case.deck.shape
    numbers = stash_numbers(deals, case.stash, shape)
    answers = len(case.players) ** len(shape) if case.everyone_shows else 0
    common = np.bincount(numbers) >= max(_FEWEST_UNPOOLED, min(answers, _FEWEST_UNPOOLED_AT_MOST))
    pooled = ~common[numbers]
    group = np.where(pooled, common.sum(), common.cumsum()[numbers] - 1).astype(np.int16)
    few = len(shape) <= _KINDS_IN_A_PATTERN
    worth = np.repeat([1 << kind if few else 1 for kind in range(len(shape))], shape)
    marks = ((case.stash == deals.T) & pooled) * worth.astype(np.int16)[:, None]
    return group, np.ascontiguousarray(marks)


def _mutual_information(tally: Numbers, samples: int) -> Floats:
    """From counts by [question, group, answer], with Miller and Madow's correction for bias."""
    counts = np.arange(samples + 1)
    term = counts * np.log(np.maximum(counts, 1)) - (counts > 0) / 2
    by_group, by_answer = np.einsum("qga->qg", tally), np.einsum("qga->qa", tally)
    nats = (
        term.take(tally).reshape(len(tally), -1).sum(axis=1)
        - term[by_group].sum(axis=1)
        - term[by_answer].sum(axis=1)
        + term[samples]
    )
    return np.asarray(np.maximum(nats / samples / log(2), 0).round(9))

"""Questions that several players answer, and facts about the stash itself, against brute force."""

from collections import Counter
from itertools import product
from random import Random

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from casenight.companion.case_files import read_case_file
from casenight.deduction.case.file import write_case
from casenight.deduction.case.model import Accusation, Has, Lacks, Question, Showing
from casenight.deduction.count import questions
from casenight.deduction.count.odds import solve
from casenight.deduction.explain.proof import explain
from casenight.deduction.explain.steps import shortest_steps
from casenight.games.stash.deck import DECK
from tests.deduction.dealing import brute_odds, deck_of, every_deal, random_case, small_case
from tests.deduction.test_proofs import TABLE, fitting, logged, without_each
from tests.deduction.test_questions import entropy


def case_with_new_entries(seed):
    rng = Random(seed)
    case = small_case(rng, 5, everyone_shows=True)
    stash, card = rng.choice(every_deal(case))[-1], rng.choice(case.deck.cards)
    right = Accusation(0, tuple(sorted(stash, key=case.deck.index.get)), correct=True)
    fact = (Has if card in stash else Lacks)(case.stash, card)
    return replace(case, log=case.log + rng.choice([(), (), (fact,), (fact,), (right,)]))


@pytest.mark.parametrize("seed", range(40))
def test_odds_marks_and_proofs_agree_with_brute_force(seed):
    case = case_with_new_entries(seed)
    deals, cards, stashes = brute_odds(case)
    odds = solve(case)
    assert odds.deals == deals
    assert odds.cards == pytest.approx(cards)
    assert dict(odds.solutions()) == pytest.approx(stashes)

    marks = sorted(shortest_steps(case, range(len(case.log))))
    assert all(cards[case.deck.index[card], owner] == holds for card, owner, holds in marks)
    unlogged = every_deal(case.with_only([]))
    for card, owner, holds in Random(seed).sample(marks, min(4, len(marks))):
        entries = explain(case, card, owner).entries
        assert {card in hands[owner] for hands in fitting(unlogged, case, entries)} == {holds}
        for fewer in without_each(entries):
            assert len({card in hands[owner] for hands in fitting(unlogged, case, fewer)}) == 2

    back = read_case_file(msgspec.json.encode(write_case(case)))
    assert (back.log, back.everyone_shows) == (case.log, True)


def true_information(case, deals, cards):
    known = {card for hand in zip(*deals, strict=True) for card in set.intersection(*hand)}
    both, stashes, answers = Counter(), Counter(), Counter()
    for hands in deals:
        held = [hands[player] & set(cards) for player in case.answering(case.me)]
        replies = list(product(*(hand & known or hand or {None} for hand in held)))
        stashes[frozenset(hands[-1])] += 1
        for reply in replies:
            both[frozenset(hands[-1]), reply] += 1 / len(replies)
            answers[reply] += 1 / len(replies)
    return entropy(stashes) + entropy(answers) - entropy(both)


@pytest.mark.parametrize(("seed", "most_answers"), [(0, 256), (1, 256), (2, 4)])
def test_the_worth_of_a_question_agrees_with_brute_force(seed, most_answers, monkeypatch):
    monkeypatch.setattr(questions, "_MOST_ANSWERS", most_answers)
    case = random_case(Random(seed), deck_of(3, 4, 4), [2, 2, 2, 1], seed // 2, everyone_shows=True)
    deals = every_deal(case)
    bits, _ = questions.forecast(case, solve(case), np.random.default_rng(0), samples=12_000)
    truth = [true_information(case, deals, cards) for cards in product(*case.deck.kinds.values())]
    assert max(truth) > 0.5
    assert bits.ravel() == pytest.approx(truth, abs=0.04)


def test_the_many_answers_of_a_large_table_do_not_make_a_question_look_better_than_it_is():
    """With 8,000 samples, as advice takes, each of these 180 or so stashes has about 40."""
    case = random_case(Random(7), DECK, [3] * 6, 0, everyone_shows=True)
    odds, choices = solve(case), [kind[:2] for kind in DECK.kinds.values()]
    few, many = (
        questions.forecast(case, odds, np.random.default_rng(0), None, choices, samples)[0]
        for samples in (8000, 150_000)
    )
    assert few == pytest.approx(many, abs=0.1)


def test_two_showers_account_for_the_two_cards_that_you_do_not_hold():
    case = logged(Question.answered(0, ("jun", "laptop", "terrace"), (), [Showing(1), Showing(2)]))
    assert explain(case, "laptop", TABLE.stash).sentences == [
        "Ben and Cy each showed one of Jun, laptop, terrace (entry 1).",
        "You hold Jun.",
        "Between them they hold the rest of those cards.",
        "So the laptop is not in the stash.",
    ]

"""What a question or a guess should reveal. The Hard bot, the coach and the review rely on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import combinations
from math import log2
from random import Random
from sys import intern
from typing import TypeAlias

from casenight.games.caper import words
from casenight.games.caper.grid import Grid
from casenight.games.caper.marks import mark
from casenight.games.caper.questions import kit
from casenight.games.caper.questions.meaning import At, Has, Question
from casenight.games.caper.state import QUESTIONS_A_TURN

Odds: TypeAlias = Mapping[str, float]
"""Words that may be the true one, each with a weight."""

GUESSES_AFTER = {"interrogation": 2, "last_interrogation": 1, "last_guess": 0}
"""How many guesses are certain to follow the one made at each step."""

_MARKINGS = 12_000
"""How many (guess, Caper) pairs one decision may mark."""
_SAMPLE = 200
_ENHANCED_WORTH = 0.25
"""An Enhanced Interrogation reveals about one bit, and a guess about four."""
_WINNING_BITS = 2.0
"""What winning at once is worth, on top of what a guess reveals."""


def entropy(weights: Iterable[float]) -> float:
    parts = [weight for weight in weights if weight > 0]
    total = sum(parts)
    return sum(part / total * log2(total / part) for part in parts)


def card_odds(grid: Grid, cards: Sequence[float]) -> Odds:
    return {word: odds for word, odds in zip(grid, cards, strict=True) if odds > 0}


def catch_chance(question: Question, cards: Odds, follow_up: bool) -> float:
    """With the best search after it and, if `follow_up`, a second question in between."""
    sides: tuple[list[float], list[float]] = ([], [])
    for word, odds in cards.items():
        sides[question.holds(word)].append(odds)
    return sum(sum(sorted(side)[-1 - follow_up :]) for side in sides)


def answer_bits(question: Question, odds: Odds) -> float:
    yes = sum(weight for word, weight in odds.items() if question.holds(word))
    return entropy([yes, sum(odds.values()) - yes])


def best_card_question(cards: Odds, follow_up: bool) -> Question:
    """The likeliest to end in a catch; of those, about the most even split, plainly put."""
    chances = {q: round(catch_chance(q, cards, follow_up), 6) for q in _splitting(tuple(cards))}
    most = max(chances.values())
    likeliest = (question for question, chance in chances.items() if chance == most)
    return max(likeliest, key=lambda question: round(answer_bits(question, cards), 1))


def next_question(cards: Odds, questions_used: int) -> Question | None:
    """`None` where it is time to search, which after one question keeps an Enhanced catch."""
    if questions_used >= QUESTIONS_A_TURN:
        return None
    question = best_card_question(cards, follow_up=not questions_used)
    at_once = max(cards.values()) * (1 + _ENHANCED_WORTH)
    worthwhile = not questions_used or catch_chance(question, cards, follow_up=False) > at_once
    return question if worthwhile else None


def search_odds(cards: Odds) -> Odds:
    """Mostly the likeliest card, but not always, or a Thief could count on the others."""
    total = sum(odds**4 for odds in cards.values())
    return {word: odds**4 / total for word, odds in cards.items()}


def exposure(cards: Odds, questions_used: int = 0) -> Odds:
    """For each card, the chance that a good Detective would catch a Thief there."""
    question = next_question(cards, questions_used) if len(cards) > 1 else None
    if question is None:
        return search_odds(cards)
    sides = [{w: odds for w, odds in cards.items() if question.holds(w) == yes} for yes in (0, 1)]
    return {w: risk for side in sides for w, risk in exposure(side, questions_used + 1).items()}


def best_caper_question(capers: Odds, rng: Random) -> Question:
    sample = _sampled(capers, rng)
    places = [At(place, frozenset(c)) for place in (1, 2, 3) for c in sorted(words.ALPHABET)]
    return max([*kit.stock(), *places], key=lambda q: round(answer_bits(q, sample), 2))


def best_guess(capers: Odds, guesses_after: int, rng: Random) -> str:
    sayable = sorted(_sayable(capers), key=lambda word: -capers[word])
    if not guesses_after and sayable:
        return rng.choice([word for word in sayable if capers[word] == capers[sayable[0]]])
    sample = _sampled(capers, rng)
    tries = _MARKINGS // max(len(sample), 1) // 2
    likely = sayable[:tries] if len(sayable) <= 2 * tries else probes(sayable, sample, tries)
    guesses = [*likely, *probes(words.everyday(), sample, tries)]
    if guesses_after == 1:
        return max(guesses, key=lambda guess: round(win_chance(guess, sample), 6))
    return max(
        guesses, key=lambda guess: guess_bits(guess, sample) + _WINNING_BITS * capers.get(guess, 0)
    )


def guess_bits(guess: str, capers: Odds) -> float:
    return entropy(sum(group) for group in _by_marks(guess, capers))


def win_chance(guess: str, capers: Odds) -> float:
    """With this guess, or with the best one after it."""
    return sum(max(group) for group in _by_marks(guess, capers))


def _by_marks(guess: str, capers: Odds) -> Iterable[list[float]]:
    groups: dict[str, list[float]] = defaultdict(list)
    for caper, odds in capers.items():
        groups[mark(guess, caper)].append(odds)
    return groups.values()


@lru_cache(maxsize=64)
def _splitting(listed: tuple[str, ...]) -> list[Question]:
    """The plainest question for each way in which these words can be split in two."""
    everything = frozenset(listed)
    having = {c: frozenset(word for word in listed if c in word) for c in sorted(words.ALPHABET)}
    plainest: dict[frozenset[frozenset[str]], Question] = {}
    for question in kit.stock():
        yes = frozenset(filter(question.holds, listed))
        plainest.setdefault(frozenset([yes, everything - yes]), question)
    for one, other in combinations(filter(having.get, having), 2):
        yes = having[one] | having[other]
        plainest.setdefault(frozenset([yes, everything - yes]), Has(frozenset([one, other])))
    return list(plainest.values())


def _sayable(capers: Iterable[str]) -> Iterator[str]:
    return (word for word in capers if not words.is_coarse(word))


def _sampled(capers: Odds, rng: Random) -> Odds:
    if len(capers) <= _SAMPLE:
        return capers
    drawn = Counter(rng.choices(list(capers), list(capers.values()), k=_SAMPLE))
    return {word: count / _SAMPLE for word, count in drawn.items()}


def probes(listed: Sequence[str], capers: Odds, count: int) -> list[str]:
    """A shortlist: the words whose letters are most in doubt, anywhere and in their places."""
    share: dict[str, float] = defaultdict(float)
    for caper, odds in capers.items():
        for sign in _signs(caper):
            share[sign] += odds
    doubt = defaultdict(float, {sign: odds * (1 - odds) for sign, odds in share.items()})

    return nlargest(count, listed, key=lambda word: sum(map(doubt.__getitem__, _signs(word))))


@lru_cache(maxsize=8192)
def _signs(word: str) -> tuple[str, ...]:
    """Its letters, and its letters in their places."""
    return (*dict.fromkeys(word), *(intern(f"{c}{place}") for place, c in enumerate(word)))

"""Every (Caper, thefts) that fits the evidence, and how likely each is."""

from collections.abc import Sequence
from dataclasses import dataclass

from casenight.games.caper import words
from casenight.games.caper.bots.evidence import Evidence
from casenight.games.caper.grid import CARDS, all_capers, missing_letters

# How likely a Thief is to pick such a word, against a familiar one.
_STRAINED, _UNUSUAL = 0.4, 0.02


@dataclass(frozen=True)
class Belief:
    capers: dict[str, float]
    """The odds of each Caper that is still possible."""
    cards: list[float]
    """The odds of each card being the latest one robbed."""


def believe(evidence: Evidence, among: Sequence[str] | None = None) -> Belief:
    # Imported here because it brings NumPy, which a server that only lists the games can spare.
    from casenight.games.caper.bots.histories import weigh

    capers = evidence.allowed(all_capers(evidence.grid) if among is None else tuple(among))
    weights, cards = [*map(_prior, capers)], [0.0] * len(CARDS)
    if evidence.rounds:
        without_secrets = str.maketrans("", "", missing_letters(evidence.grid))
        loots = [caper.translate(without_secrets) for caper in capers]
        weights, cards = weigh(evidence.grid, loots, weights, evidence.rounds)
    total = sum(weights) or 1.0
    odds = {caper: weight / total for caper, weight in zip(capers, weights, strict=True) if weight}
    return Belief(odds, [weight / total for weight in cards])


def _prior(word: str) -> float:
    if words.is_familiar(word):
        return 1
    return _STRAINED if words.is_everyday(word) else _UNUSUAL

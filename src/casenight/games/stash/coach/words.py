"""Cards and counts, as the coach says them."""

from collections.abc import Iterable

from casenight.engine.prose import listing
from casenight.games.stash.cards import Card, in_a_sentence


def listed(cards: Iterable[Card], last: str = "and") -> str:
    return listing(map(in_a_sentence, cards), last)


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"

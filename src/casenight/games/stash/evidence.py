"""A case without the entries that only repeat earlier ones.

A long game is mostly repeats, and the odds need not be worked out again after one.
"""

from collections.abc import Iterator

from casenight.deduction.case.model import Case, Entry, Has, Question
from casenight.games.stash.cards import Card


def without_repeats(case: Case) -> Case:
    return case.with_only(new_entries(case))


def new_entries(case: Case) -> Iterator[int]:
    """The places in the log of those that are not repeats. Later entries never change them."""
    written = _Written(case)
    return (place for place, entry in enumerate(case.log) if written.add(entry))


class _Written:
    """What the log has said outright. Nothing is deduced, so a repeat adds to no notes sheet."""

    def __init__(self, case: Case) -> None:
        self._holder: dict[Card, int | None] = dict.fromkeys(case.hand, case.me)
        self._holder.update(dict.fromkeys(case.face_up))
        self._passed_on: list[set[Card]] = [set() for _ in case.players]
        self._one_of: list[list[set[Card]]] = [[] for _ in case.players]

    def add(self, entry: Entry) -> bool:
        """Whether it said anything new."""
        match entry:
            case Question(cards=cards):
                news = [self._passes(player, cards) for player in entry.passed]
                for shower, shown in entry.showings:
                    news.append(self._has(shower, shown) if shown else self._shows(shower, cards))
                return any(news)
            case Has():
                return self._has(entry.player, entry.card)
            case _:
                return True

    def _passes(self, player: int, cards: tuple[Card, ...]) -> bool:
        new = {card for card in cards if card not in self._holder} - self._passed_on[player]
        self._passed_on[player] |= new
        return bool(new)

    def _has(self, player: int, card: Card) -> bool:
        new = card not in self._holder
        self._holder[card] = player
        return new

    def _shows(self, player: int, cards: tuple[Card, ...]) -> bool:
        if any(self._holder.get(card) == player for card in cards):
            return False
        for earlier in self._one_of[player]:
            others = earlier.difference(cards, self._passed_on[player])
            if all(self._holder.get(card, player) != player for card in others):
                return False
        self._one_of[player].append(set(cards))
        return True

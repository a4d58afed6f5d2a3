"""The cards and players of one table, found by what someone typed."""

from casenight.deduction.case.decks import Card, Deck
from casenight.deduction.case.file import NOBODY_WORDS, STASH_WORDS
from casenight.deduction.case.model import Player
from casenight.deduction.case.names import Names, bare, quoted
from casenight.engine.errors import Malformed

_NOBODY = set(map(bare, NOBODY_WORDS))
_STASH = set(map(bare, STASH_WORDS))


def card_names(deck: Deck) -> Names:
    return Names(deck.cards, "a card of this deck", deck.aliases)


class TableNames:
    def __init__(self, deck: Deck, players: tuple[Player, ...]) -> None:
        self._deck = deck
        self._cards = card_names(deck)
        self._seated = players
        self._seats = {player.name: seat for seat, player in enumerate(players)}
        self._players = Names(list(self._seats), "a player")
        self._in_full = Names(list(self._seats), "a player", whole=True)

    def card(self, typed: str) -> Card:
        return self._cards.find(typed)

    def cards(self, typed: list[str]) -> tuple[Card, ...]:
        """In the deck's order."""
        cards = [self.card(name) for name in typed]
        if twice := [card for card in cards if cards.count(card) > 1]:
            raise Malformed(f"{quoted(twice[0])} is listed twice.")
        return tuple(sorted(cards, key=self._deck.index.__getitem__))

    def is_about_cards(self, value: object) -> bool:
        """Whether a field's value names a card, or is a list that starts with one."""
        first = value[0] if isinstance(value, list) and value else value
        return isinstance(first, str) and self._cards.get(first.partition(",")[0]) is not None

    def is_player(self, typed: str) -> bool:
        return self._in_full.get(typed) is not None

    def is_nobody(self, typed: str) -> bool:
        return bare(typed) in _NOBODY and not self.is_player(typed)

    def is_no_player(self, typed: str) -> bool:
        """Whether it is a word for nobody, or for the stash."""
        return bare(typed) in _STASH and not self.is_player(typed)

    def owner(self, typed: str) -> int:
        """A player, or the stash, which comes after them."""
        if self.is_no_player(typed):
            return len(self._seated)
        return self._seats[self._players.find(typed)]

    def answering(self, typed: str) -> int:
        """A player who takes part in play."""
        name = self._players.find(typed)
        if not self._seated[self._seats[name]].answers:
            raise Malformed(f'{quoted(name)} has "answers": false, and so takes no part in play.')
        return self._seats[name]

"""A case as constraints on sets of cards, and what follows from them without search."""

from dataclasses import dataclass

from casenight.deduction.case.decks import Deck, Mask
from casenight.deduction.case.model import Accusation, Case, Entry, Has, Lacks, Question


@dataclass(slots=True)
class Constraints:
    """Each list has an item per owner: the players, then the stash.

    The stash needs no rules of its own. It holds as many cards as there are kinds and at least
    one of each, and after a wrong accusation at least one card that was not named.
    """

    open: Mask
    """The cards that have no known owner."""
    held: list[Mask]
    need: list[int]
    """How many of the open cards the owner holds."""
    allowed: list[Mask]
    one_of: list[list[Mask]]
    """Sets of which the owner holds at least one card."""

    @classmethod
    def of(cls, case: Case) -> "Constraints":
        deck = case.deck
        dealt = (1 << len(deck.cards)) - 1 & ~deck.mask(case.face_up)
        need = [*(player.cards for player in case.players), len(deck.kinds)]
        one_of = [*([] for _ in case.players), list(deck.kind_masks)]
        constraints = cls(dealt, [0] * len(need), need, [dealt] * len(need), one_of)
        if case.me is not None:
            constraints.give(case.me, deck.mask(case.hand))
        for entry in case.log:
            constraints.note(entry, deck)
        return constraints

    def copy(self) -> "Constraints":
        one_of = [sets[:] for sets in self.one_of]
        return Constraints(self.open, self.held[:], self.need[:], self.allowed[:], one_of)

    def give(self, owner: int, cards: Mask) -> None:
        """`cards` must be open."""
        self.held[owner] |= cards
        self.need[owner] -= cards.bit_count()
        self.open &= ~cards

    def deny(self, owner: int, cards: Mask) -> None:
        self.allowed[owner] &= ~cards
        if self.held[owner] & cards:
            self.one_of[owner].append(0)

    def note(self, entry: Entry, deck: Deck) -> None:
        match entry:
            case Question():
                cards = deck.mask(entry.cards)
                for player in entry.passed:
                    self.deny(player, cards)
                for player, shown in entry.showings:
                    self.one_of[player].append(cards if shown is None else 1 << deck.index[shown])
            case Accusation(correct=True):
                self.one_of[-1] += (1 << deck.index[card] for card in entry.cards)
            case Accusation():
                self.one_of[-1].append(~deck.mask(entry.cards))
            case Has():
                self.one_of[entry.player].append(1 << deck.index[entry.card])
            case Lacks():
                self.deny(entry.player, 1 << deck.index[entry.card])

    def settle(self) -> bool:
        """Draws the conclusions that need no search. False if they contradict each other."""
        allowed = self.allowed
        unsettled = set(range(len(allowed)))
        while unsettled:
            once = twice = 0
            for cards in allowed:
                twice |= once & cards
                once |= cards
            if self.open & ~once:
                return False
            for owner, before in enumerate(allowed):
                if owner in unsettled or before & ~(self.open & twice):
                    if not self._settle_hand(owner, ~twice):
                        return False
                    if allowed[owner] == before:
                        unsettled.discard(owner)
                    else:
                        unsettled.add(owner)
        return True

    def _settle_hand(self, owner: int, unshared: Mask) -> bool:
        need = self.need[owner]
        allowed = self.allowed[owner] & self.open
        certain = allowed & unshared
        if self.one_of[owner]:
            held = self.held[owner]
            unmet = {cards & allowed for cards in self.one_of[owner] if not cards & held}
            if 0 in unmet:
                return False
            self.one_of[owner] = sets = sorted(unmet, key=int.bit_count)
            # Sets that do not overlap take a card each.
            spare, covered, common = need, 0, allowed
            for cards in sets:
                common &= cards
                if not cards & covered:
                    covered |= cards
                    spare -= 1
                    if not cards & cards - 1:
                        certain |= cards
            if spare < 0:
                return False
            if spare == 0:
                allowed &= common if need == 1 else covered
        if allowed.bit_count() <= need:
            certain |= allowed
        if certain & ~allowed or not certain.bit_count() <= need <= allowed.bit_count():
            return False
        if certain:
            self.give(owner, certain)
        self.allowed[owner] = allowed & ~certain if self.need[owner] else 0
        return True

    def drop_implied(self) -> None:
        """Drops each one-of set that contains another: it adds nothing, and would split piles."""
        for owner, sets in enumerate(self.one_of):
            kept: list[Mask] = []
            for cards in sets:
                if all(smaller & ~cards for smaller in kept):
                    kept.append(cards)
            self.one_of[owner] = kept

"""A case sorted by what each clue is good for: marks to copy down, and sets to reason about."""

from copy import copy
from functools import lru_cache
from typing import NamedTuple

from casenight.deduction.case.decks import Mask
from casenight.deduction.case.model import Accusation, Case, Question
from casenight.games.stash.deck import DECK
from casenight.games.stash.puzzle.marks import (
    EVERY_CARD,
    EVERY_TICK,
    WIDTH,
    Marks,
    crossed,
    crosses,
    each,
    ticked,
    ticks,
)


class OneOf(NamedTuple):
    """The player showed one of these cards to someone else."""

    clue: int
    player: int
    cards: Mask


class Clues:
    def __init__(self, case: Case) -> None:
        self.sizes = [player.cards for player in case.players]
        self.stash = case.stash
        self.hand: Marks = 0
        """The reader's own column."""
        self.seen: list[Marks] = []
        """For each clue, its passes and the card that it showed the reader."""
        self.one_of: list[OneOf] = []
        self.accused: list[tuple[int, Mask]] = []
        """Each wrong accusation's clue and cards."""
        self.given: Marks = 0
        """All that was seen, before any reasoning."""
        self._implied = _implied_by_ticks(case.stash)
        if case.me is not None:
            hand = DECK.mask(case.hand)
            self.hand = ticks(case.me, hand) | crosses(case.me, EVERY_CARD ^ hand)
            self.given = self.spread(self.hand)
        for entry in case.log:
            assert isinstance(entry, Question | Accusation)
            self._add(entry)

    def with_question(self, question: Question, marks: Marks) -> "Clues | None":
        """For reasoning on from these marks. `None` if the question adds nothing to them.

        It leaves out each "one of these" that the marks or a smaller one imply.
        """
        more = copy(self)
        more.seen, more.one_of = [*self.seen], []
        more._add(question)
        kept = [one for one in self.one_of if not one.cards & ticked(marks, one.player)]
        fresh = [
            new
            for new in more.one_of
            if not new.cards & ticked(marks, new.player)
            and all(
                one.cards & ~(new.cards | crossed(marks, one.player))
                for one in kept
                if one.player == new.player
            )
        ]
        more.one_of = kept + fresh
        return more if fresh or more.given & ~marks else None

    def _add(self, entry: Question | Accusation) -> None:
        clue, cards, seen = len(self.seen), DECK.mask(entry.cards), 0
        if isinstance(entry, Accusation):
            self.accused.append((clue, cards))
        else:
            for player in entry.passed:
                seen |= crosses(player, cards)
            if entry.shower is not None and entry.shown is not None:
                seen |= ticks(entry.shower, DECK.mask([entry.shown]))
            elif entry.shower is not None:
                self.one_of.append(OneOf(clue, entry.shower, cards))
        self.seen.append(seen)
        self.given |= self.spread(seen)

    def spread(self, marks: Marks) -> Marks:
        """Adds what nobody needs telling: a card has one owner, the stash one card of a kind."""
        for tick in each(marks & EVERY_TICK):
            marks |= self._implied[tick]
        return marks

    def suspects(self, marks: Marks) -> list[Mask]:
        """The cards of each kind that may still be in the stash."""
        out = crossed(marks, self.stash)
        return [kind & ~out for kind in DECK.kind_masks]


@lru_cache
def _implied_by_ticks(stash: int) -> dict[Marks, Marks]:
    implied = {}
    for owner in range(stash + 1):
        for card in (1 << index for index in range(WIDTH)):
            marks = sum(crosses(other, card) for other in range(stash + 1) if other != owner)
            if owner == stash:
                marks |= crosses(stash, next(k for k in DECK.kind_masks if k & card) ^ card)
            implied[ticks(owner, card)] = marks
    return implied

"""The steps that a person takes on a notes sheet, by grade, and the dead ends that they notice."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import combinations
from typing import Final, NamedTuple

from casenight.deduction.case.decks import Mask
from casenight.games.stash.deck import DECK
from casenight.games.stash.puzzle.clues import Clues, OneOf
from casenight.games.stash.puzzle.marks import (
    EVERY_CARD,
    Marks,
    crossed,
    crosses,
    each,
    ticked,
    ticks,
)


class Rule(Enum):
    NOBODY_HAS = auto()
    """No player has the card, so it is in the stash."""
    LAST_OF_KIND = auto()
    """Every other card of its kind is outside the stash."""
    ACCUSATION = auto()
    """Two cards of a wrong accusation are in the stash, so the third is not."""
    ONE_OF = auto()
    """The player showed one of three cards, and lacks two."""
    LAST_OWNER = auto()
    """The card is outside the stash, and only one player can have it."""
    HAND_FULL = auto()
    """All of a hand is known, so it has nothing else."""
    HAND_LEFT = auto()
    """A hand lacks all but as many cards as it holds."""
    SPOKEN_FOR = auto()
    """Sets of "one of these" with no card in common take every free place in a hand."""
    SHARED_PAIR = auto()
    """Two players each have one of the same two cards, so nobody else has either."""
    SUPPOSE = auto()
    """Supposing a tick leads to a dead end, so it is a cross."""


GRADE_OF: Final = {
    Rule.NOBODY_HAS: 1,
    Rule.LAST_OF_KIND: 1,
    Rule.ACCUSATION: 1,
    Rule.ONE_OF: 2,
    Rule.LAST_OWNER: 2,
    Rule.HAND_FULL: 3,
    Rule.HAND_LEFT: 3,
    Rule.SPOKEN_FOR: 4,
    Rule.SHARED_PAIR: 4,
    Rule.SUPPOSE: 5,
}
MOST_SETS: Final = 3
"""How many sets of "one of these" a person is asked to hold against a hand at once."""


class Step(NamedTuple):
    """A rule that gives marks once others are on the sheet. A dead end gives none."""

    rule: Rule
    gives: Marks
    needs: Marks
    owner: int
    cards: Mask
    """The cards that it is about."""
    clues: tuple[int, ...] = ()
    """The clues that it reasons from, apart from those behind `needs`."""
    refutation: tuple["Step", ...] = ()
    """What follows from a supposition, ending in the dead end."""


def _crossing_off(clues: Clues, marks: Marks) -> Iterator[Step]:
    stash = clues.stash
    found = ticked(marks, stash)
    nobody = EVERY_CARD & ~found
    for player in range(stash):
        nobody &= crossed(marks, player)
    for card in each(nobody):
        needs = sum(crosses(player, card) for player in range(stash))
        yield Step(Rule.NOBODY_HAS, ticks(stash, card), needs, stash, card)
    for kind, left in zip(DECK.kind_masks, clues.suspects(marks), strict=True):
        if left.bit_count() == 1 and not left & found:
            needs = crosses(stash, kind ^ left)
            yield Step(Rule.LAST_OF_KIND, ticks(stash, left), needs, stash, left)
    for clue, cards in clues.accused:
        third = cards & ~found
        if third.bit_count() == 1 and not third & crossed(marks, stash):
            needs = ticks(stash, cards ^ third)
            yield Step(Rule.ACCUSATION, crosses(stash, third), needs, stash, third, (clue,))


def _one_of_these(clues: Clues, marks: Marks) -> Iterator[Step]:
    for clue, player, cards in clues.one_of:
        left = cards & ~crossed(marks, player)
        if left.bit_count() == 1 and not left & ticked(marks, player):
            needs = crosses(player, cards ^ left)
            yield Step(Rule.ONE_OF, ticks(player, left), needs, player, left, (clue,))
    owners = range(clues.stash + 1)
    once = twice = 0
    for owner in owners:
        possible = ~crossed(marks, owner)
        twice |= once & possible
        once |= possible
    for player in range(clues.stash):
        for card in each(EVERY_CARD & ~(twice | crossed(marks, player) | ticked(marks, player))):
            needs = sum(crosses(other, card) for other in owners if other != player)
            yield Step(Rule.LAST_OWNER, ticks(player, card), needs, player, card)


def _hand_sizes(clues: Clues, marks: Marks) -> Iterator[Step]:
    for player, size in enumerate(clues.sizes):
        held, lacked = ticked(marks, player), crossed(marks, player)
        if not (blank := EVERY_CARD ^ (held | lacked)):
            continue
        if held.bit_count() == size:
            yield Step(Rule.HAND_FULL, crosses(player, blank), ticks(player, held), player, held)
        elif (held | blank).bit_count() == size:
            yield Step(Rule.HAND_LEFT, ticks(player, blank), crosses(player, lacked), player, blank)


def _sets_together(clues: Clues, marks: Marks) -> Iterator[Step]:
    sets = unmet_sets(clues, marks)
    for player, size in enumerate(clues.sizes):
        held = ticked(marks, player)
        if 0 < (free := size - held.bit_count()) <= MOST_SETS:
            blank = EVERY_CARD ^ (held | crossed(marks, player))
            for chosen in combinations([one for one in sets if one[0].player == player], free):
                cards = needs = 0
                for one_of, left in chosen:
                    if cards & left:
                        break
                    cards |= left
                    needs |= crosses(player, one_of.cards ^ left)
                else:
                    if blank & ~cards:
                        gives, needs = crosses(player, blank & ~cards), needs | ticks(player, held)
                        used = tuple(one_of.clue for one_of, _ in chosen)
                        yield Step(Rule.SPOKEN_FOR, gives, needs, player, cards, used)
    pairs = [one for one in sets if one[1].bit_count() == 2]
    for (first, pair), (second, same) in combinations(pairs, 2):
        if pair == same and first.player != second.player:
            others = set(range(clues.stash + 1)) - {first.player, second.player}
            if gives := sum(crosses(other, pair) for other in others) & ~marks:
                needs = crosses(first.player, first.cards ^ pair)
                needs |= crosses(second.player, second.cards ^ pair)
                used = first.clue, second.clue
                yield Step(Rule.SHARED_PAIR, gives, needs, first.player, pair, used)


STEPS_BY_GRADE: Final[tuple[Callable[[Clues, Marks], Iterator[Step]], ...]] = (
    _crossing_off,
    _one_of_these,
    _hand_sizes,
    _sets_together,
)
"""For grades 1 to 4: each finds the steps that would add to the marks."""


def unmet_sets(clues: Clues, marks: Marks) -> list[tuple[OneOf, Mask]]:
    """Each "one of these" that has no tick yet, with its cards that are not crossed out."""
    return [
        (one_of, one_of.cards & ~crossed(marks, one_of.player))
        for one_of in clues.one_of
        if not one_of.cards & ticked(marks, one_of.player)
    ]


def dead_ends(clues: Clues, marks: Marks) -> Iterator[Step]:
    """What the marks make impossible, each under the rule that it offends."""
    stash = clues.stash
    for clue, player, cards in clues.one_of:
        if not cards & ~crossed(marks, player):
            yield Step(Rule.ONE_OF, 0, crosses(player, cards), player, cards, (clue,))
    for clue, cards in clues.accused:
        if not cards & ~ticked(marks, stash):
            yield Step(Rule.ACCUSATION, 0, ticks(stash, cards), stash, cards, (clue,))
    for kind in DECK.kind_masks:
        if not kind & ~crossed(marks, stash):
            yield Step(Rule.LAST_OF_KIND, 0, crosses(stash, kind), stash, kind)
    nowhere = crossed(marks, stash)
    for player, size in enumerate(clues.sizes):
        held, lacked = ticked(marks, player), crossed(marks, player)
        nowhere &= lacked
        if held.bit_count() > size:
            yield Step(Rule.HAND_FULL, 0, ticks(player, held), player, held)
        if (left := EVERY_CARD ^ lacked).bit_count() < size:
            yield Step(Rule.HAND_LEFT, 0, crosses(player, lacked), player, left)
    for card in each(nowhere):
        needs = sum(crosses(owner, card) for owner in range(stash + 1))
        yield Step(Rule.LAST_OWNER, 0, needs, stash, card)

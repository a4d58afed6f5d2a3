"""A deal, and entries of a case log that are true to it."""

from random import Random
from typing import Final, NamedTuple

from casenight.deduction.case.decks import Mask, members
from casenight.deduction.case.model import Accusation, Question
from casenight.games.stash.cards import CARDS, CREW, INDEX, KINDS, LOCATIONS, METHODS, Card, Triple
from casenight.games.stash.deck import DECK
from casenight.games.stash.puzzle.marks import Marks, crossed, ticked, ticks

ME: Final = 0
"""The reader's seat."""


class Deal(NamedTuple):
    hands: list[list[Card]]
    stash: Triple

    def ticks(self) -> Marks:
        holdings = enumerate((*self.hands, self.stash))
        return sum(ticks(owner, DECK.mask(cards)) for owner, cards in holdings)


def new_deal(seats: int, random: Random) -> Deal:
    stash = random.choice(CREW), random.choice(METHODS), random.choice(LOCATIONS)
    pile = [card for card in CARDS if card not in stash]
    random.shuffle(pile)
    hands = [sorted(pile[seat::seats], key=INDEX.__getitem__) for seat in range(seats)]
    random.shuffle(hands)
    return Deal(hands, stash)


def any_question(deal: Deal, asker: int, warmth: float, random: Random) -> Question:
    """`warmth` is the chance, beyond luck, that each card named is the stash's."""
    cards = tuple(
        card if random.random() < warmth else random.choice(kind)
        for kind, card in zip(KINDS.values(), deal.stash, strict=True)
    )
    return _answered(deal, asker, cards, random)


def pointed_question(deal: Deal, marks: Marks, random: Random) -> Question | None:
    """One that leaves a player with one of just two cards. Such pairs interlock."""
    seats = len(deal.hands)
    player = random.randrange(1, seats)
    lacked = crossed(marks, player)
    blank = ~(lacked | ticked(marks, player))
    wanted = [blank & DECK.mask(deal.hands[player]), blank, lacked]
    random.shuffle(wanted)
    choices: list[Mask] = [kind & want for kind, want in zip(DECK.kind_masks, wanted, strict=True)]
    if not all(choices):
        return None
    cards = tuple(CARDS[random.choice(members(choice))] for choice in choices)
    return _answered(deal, player - 1 or seats - 1, cards, random)


def near_miss(deal: Deal, random: Random) -> Accusation:
    """Another player's accusation with one wrong card, which is neither theirs nor yours."""
    accuser = random.randrange(1, len(deal.hands))
    others = [hand for seat, hand in enumerate(deal.hands) if seat not in (ME, accuser)]
    wrong = random.choice(random.choice(others))
    kinds = zip(KINDS.values(), deal.stash, strict=True)
    return Accusation(accuser, tuple(wrong if wrong in kind else card for kind, card in kinds))


def _answered(deal: Deal, asker: int, cards: tuple[Card, ...], random: Random) -> Question:
    seats = len(deal.hands)
    passed: list[int] = []
    for player in ((asker + step) % seats for step in range(1, seats)):
        if held := [card for card in cards if card in deal.hands[player]]:
            shown = random.choice(held) if ME in (asker, player) else None
            return Question(asker, cards, tuple(passed), player, shown)
        passed.append(player)
    return Question(asker, cards, tuple(passed))

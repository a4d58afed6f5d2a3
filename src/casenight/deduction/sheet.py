"""A notes sheet kept with care: all that a person can work out on it, one step at a time.

Every rule of the sheet has one form: in some group of cells, so many are ticks. Bots read the
marks, and proofs ask which groups gave them.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from casenight.deduction.case.decks import Card, Deck, members
from casenight.deduction.case.model import Accusation, Case, Has, Lacks, Question

Cells: TypeAlias = int
"""A set of cells: a bit for each card in the first owner's column, then in the next one's."""


class Fact(NamedTuple):
    """One mark: a tick if the owner holds the card, and a cross if not."""

    card: Card
    owner: int
    holds: bool


class Rule(Enum):
    """Why a mark is made: first what is seen, then what is deduced."""

    IN_HAND = auto()
    NOT_IN_HAND = auto()
    FACE_UP = auto()
    PASSED = auto()
    SHOWN = auto()
    NOTED = auto()
    RIGHT_ACCUSATION = auto()

    ELSEWHERE = auto()
    """Someone else has the card."""
    ONE_OF = auto()
    """The player showed one of some cards, and lacks the rest."""
    ALL_SHOWN = auto()
    """As many players showed a card as the question has cards that are not known elsewhere."""
    LAST_OWNER = auto()
    """Everyone else lacks the card."""
    HAND_FULL = auto()
    """All the cards that the player holds are known."""
    HAND_LEFT = auto()
    """The player lacks all but as many cards as they hold."""
    KIND_TAKEN = auto()
    """The stash's card of this kind is known."""
    KIND_LEFT = auto()
    """Every other card of this kind is outside the stash."""
    WRONG_ACCUSATION = auto()
    """The other cards of a wrong accusation are in the stash."""


class Reason(NamedTuple):
    """A rule that gives `marks` once `premises` are on the sheet."""

    rule: Rule
    marks: list[Fact]
    premises: list[Fact]
    entry: int | None
    """The place in the log of the entry that it uses, if any."""


class _Group(NamedTuple):
    """Cells with a `limit` on their ticks: an upper one, a lower one or both."""

    cells: Cells
    limit: int
    full: Rule | None
    """Crosses out the rest when `limit` are ticked. `None` if there may be more ticks."""
    left: Rule | None
    """Ticks the rest when only `limit` are not crossed out. `None` if there may be fewer."""
    entry: int | None = None


class Sheet:
    """Columns are the case's players, and the stash after them."""

    def __init__(self, case: Case, entries: Iterable[int] | None = None) -> None:
        """With `entries`, it uses only those places in the log."""
        self._case = case
        self._width = len(case.deck.cards)
        self._entries = range(len(case.log)) if entries is None else list(entries)
        self._ticks = self._crosses = 0
        self._seen = list(self._observations())
        for _, cells, holds, _ in self._seen:
            if holds:
                self._ticks |= cells
            else:
                self._crosses |= cells
        sizes = tuple(player.cards for player in case.players)
        self._groups = [*self._groups_of_entries(), *_groups_of(case.deck, sizes, case.face_up)]
        while self._mark_what_follows():
            pass

    def has(self, owner: int) -> set[Card]:
        """The cards that are ticked in a column."""
        column = self._ticks >> owner * self._width & (1 << self._width) - 1
        return {self._case.deck.cards[card] for card in members(column)}

    def may_have(self, owner: int, card: Card) -> bool:
        """Whether that cell is not crossed out."""
        return not self._crosses >> owner * self._width + self._case.deck.index[card] & 1

    def suspects(self, kind: Iterable[Card]) -> list[Card]:
        """The cards of a kind that may still be in the stash."""
        return [card for card in kind if self.may_have(self._case.stash, card)]

    def solution(self) -> tuple[Card, ...] | None:
        """The stash, once a single card of each kind is left."""
        left = [self.suspects(kind) for kind in self._case.deck.kinds.values()]
        return tuple(cards[0] for cards in left) if all(len(c) == 1 for c in left) else None

    def reasons(self) -> Iterator[Reason]:
        """Every way to make each mark: what was seen, then each group that is settled."""
        for rule, cells, holds, entry in self._seen:
            yield Reason(rule, self._facts(cells, holds), [], entry)
        for cells, limit, full, left, entry in self._groups:
            ticks, crosses = cells & self._ticks, cells & self._crosses
            if full and ticks.bit_count() == limit:
                yield Reason(full, self._facts(crosses, False), self._facts(ticks, True), entry)
            if left and (cells & ~crosses).bit_count() == limit:
                yield Reason(left, self._facts(ticks, True), self._facts(crosses, False), entry)

    def _observations(self) -> Iterator[tuple[Rule, Cells, bool, int | None]]:
        """What was seen: the rule, its cells, whether they are ticks, and the entry."""
        case = self._case
        if case.face_up:
            for owner in range(case.stash + 1):
                yield Rule.FACE_UP, self._cells(owner, case.face_up), False, None
        if case.me is not None and case.hand:
            hand = self._cells(case.me, case.hand)
            yield Rule.IN_HAND, hand, True, None
            yield Rule.NOT_IN_HAND, self._cells(case.me, case.deck.cards) ^ hand, False, None
        for number in self._entries:
            entry = case.log[number]
            if isinstance(entry, Has | Lacks):
                cell = self._cells(entry.player, [entry.card])
                yield Rule.NOTED, cell, isinstance(entry, Has), number
            elif isinstance(entry, Question):
                for player, shown in entry.showings:
                    if shown is not None:
                        yield Rule.SHOWN, self._cells(player, [shown]), True, number
                for player in entry.passed:
                    yield Rule.PASSED, self._cells(player, entry.cards), False, number
            elif entry.correct:
                yield Rule.RIGHT_ACCUSATION, self._cells(case.stash, entry.cards), True, number

    def _groups_of_entries(self) -> Iterator[_Group]:
        for number in self._entries:
            entry = self._case.log[number]
            if isinstance(entry, Question):
                unseen = [player for player, shown in entry.showings if shown is None]
                for player in unseen:
                    yield _Group(self._cells(player, entry.cards), 1, None, Rule.ONE_OF, number)
                if len(unseen) > 1:
                    yield self._left_by(unseen, entry.cards, number)
            elif isinstance(entry, Accusation) and not entry.correct:
                cells = self._cells(self._case.stash, entry.cards)
                yield _Group(cells, len(entry.cards) - 1, Rule.WRONG_ACCUSATION, None, number)

    def _left_by(self, showers: list[int], asked: Iterable[Card], entry: int) -> _Group:
        """Each of the showers holds one of the cards, which leaves so many for everyone else."""
        cards = [card for card in asked if card not in self._case.face_up]
        others = (owner for owner in range(self._case.stash + 1) if owner not in showers)
        cells = sum(self._cells(owner, cards) for owner in others)
        return _Group(cells, len(cards) - len(showers), Rule.ALL_SHOWN, None, entry)

    def _mark_what_follows(self) -> bool:
        """Goes over every group once. Says whether that added a mark."""
        ticks, crosses = before = self._ticks, self._crosses
        for cells, limit, full, left, _ in self._groups:
            if blank := cells & ~(ticks | crosses):
                if full and (cells & ticks).bit_count() == limit:
                    crosses |= blank
                elif left and (cells & ~crosses).bit_count() == limit:
                    ticks |= blank
        self._ticks, self._crosses = ticks, crosses
        return (ticks, crosses) != before

    def _cells(self, owner: int, cards: Iterable[Card]) -> Cells:
        return self._case.deck.mask(cards) << owner * self._width

    def _facts(self, cells: Cells, holds: bool) -> list[Fact]:
        places = (divmod(cell, self._width) for cell in members(cells))
        return [Fact(self._case.deck.cards[card], owner, holds) for owner, card in places]


@lru_cache(maxsize=32)
def _groups_of(deck: Deck, sizes: tuple[int, ...], face_up: tuple[Card, ...]) -> list[_Group]:
    """A card has one owner, a hand has its size, and the stash has one card of each kind."""
    width, stash = len(deck.cards), len(sizes)
    row = sum(1 << owner * width for owner in range(stash + 1))
    return [
        *(
            _Group(row << index, 1, Rule.ELSEWHERE, Rule.LAST_OWNER)
            for card, index in deck.index.items()
            if card not in face_up
        ),
        *(
            _Group((1 << width) - 1 << owner * width, size, Rule.HAND_FULL, Rule.HAND_LEFT)
            for owner, size in enumerate(sizes)
        ),
        *(
            _Group(kind << stash * width, 1, Rule.KIND_TAKEN, Rule.KIND_LEFT)
            for kind in deck.kind_masks
        ),
    ]


@lru_cache(maxsize=256)
def sheet_of(case: Case) -> Sheet:
    """The whole log's sheet, worked out once for all the decisions of a turn."""
    return Sheet(case)

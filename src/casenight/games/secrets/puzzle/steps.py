"""The kinds of step that a person takes on the sheet, each with the grade that first needs it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import ClassVar, TypeAlias

from casenight.games.secrets.cards import FRONT_LINE, RED_HERRING, SLOTS, TIMES, Time
from casenight.games.secrets.puzzle import shapes as s
from casenight.games.secrets.puzzle.layouts import ROW_SLOTS

Card: TypeAlias = str
"""A line of the sheet, as `SecretsPuzzleMarks` names it."""
Times: TypeAlias = frozenset[Time]
Sheet: TypeAlias = Mapping[Card, Times]
"""The Times that each card can still be. A card with none is a contradiction."""

NOW = tuple("ABCDE")
ALL_TIMES: Times = frozenset(TIMES)
NO_TIME: Times = frozenset()


def times_of(sheet: Sheet, cards: tuple[Card, ...]) -> Times:
    return NO_TIME.union(*(sheet[card] for card in cards))


def holders(sheet: Sheet, cards: tuple[Card, ...], time: Time) -> tuple[Card, ...]:
    return tuple(card for card in cards if time in sheet[card])


def _held_by_one_of(sheet: Sheet, cards: tuple[Card, ...], time: Time) -> Sheet:
    able = holders(sheet, cards, time)
    if len(able) > 1:
        return {}
    return {able[0]: frozenset({time})} if able else dict.fromkeys(cards, NO_TIME)


@dataclass(frozen=True)
class Step:
    grade: ClassVar[int]
    clues: tuple[int, ...]

    def limits(self, sheet: Sheet) -> Sheet:
        """For some cards, the only Times that this step allows."""
        raise NotImplementedError


@dataclass(frozen=True)
class Read(Step):
    """Crosses off what one clue rules out by itself."""

    grade = 1
    allowed: Sheet

    def limits(self, sheet: Sheet) -> Sheet:
        return self.allowed


@dataclass(frozen=True)
class Taken(Step):
    """A card with one Time left keeps it from the others."""

    grade = 1
    card: Card
    others: tuple[Card, ...]

    def limits(self, sheet: Sheet) -> Sheet:
        times = sheet[self.card]
        return dict.fromkeys(self.others, ALL_TIMES - times) if len(times) == 1 else {}


@dataclass(frozen=True)
class Compare(Step):
    """Crosses off a Time that has no partner on the card that a clue compares it with."""

    grade = 1
    one: Card
    other: Card
    fitting: tuple[tuple[Time, Time], ...]

    def pairs(self, sheet: Sheet) -> list[tuple[Time, Time]]:
        ones, others = sheet[self.one], sheet[self.other]
        return [pair for pair in self.fitting if pair[0] in ones and pair[1] in others]

    def limits(self, sheet: Sheet) -> Sheet:
        pairs = self.pairs(sheet)
        return {
            self.one: frozenset([one for one, _ in pairs]),
            self.other: frozenset([other for _, other in pairs]),
        }


@dataclass(frozen=True)
class OnlyHolder(Step):
    """A Time is in a row, and one card there can hold it."""

    grade = 2
    time: Time
    cards: tuple[Card, ...]

    def limits(self, sheet: Sheet) -> Sheet:
        return _held_by_one_of(sheet, self.cards, self.time)


@dataclass(frozen=True)
class HeldAcross(Step):
    """A Time is in a row on one side of the cover, and one card can hold it on the other."""

    grade = 3
    held: OnlyHolder
    cards: tuple[Card, ...]

    def limits(self, sheet: Sheet) -> Sheet:
        return _held_by_one_of(sheet, self.cards, self.held.time)


@dataclass(frozen=True)
class SameThree(Step):
    """A Time that no covered card has on one side of the cover, none has on the other."""

    grade = 3
    known: tuple[Card, ...]
    cards: tuple[Card, ...]

    def limits(self, sheet: Sheet) -> Sheet:
        return dict.fromkeys(self.cards, times_of(sheet, self.known))


@dataclass(frozen=True)
class Follow(Step):
    """A covered card is known on one side of the cover, and fits one slot on the other."""

    grade = 3
    card: Card
    cards: tuple[Card, ...]

    def limits(self, sheet: Sheet) -> Sheet:
        times = sheet[self.card]
        return _held_by_one_of(sheet, self.cards, min(times)) if len(times) == 1 else {}


@dataclass(frozen=True)
class Share(Step):
    """Two cards have two Times between them, or three have three: no other card has one."""

    grade = 4
    cards: tuple[Card, ...]
    others: tuple[Card, ...]

    def limits(self, sheet: Sheet) -> Sheet:
        times = times_of(sheet, self.cards)
        return (
            dict.fromkeys(self.others, ALL_TIMES - times) if len(times) == len(self.cards) else {}
        )


@dataclass(frozen=True)
class EitherWay(Step):
    """Every way to fit a clue about two cards uses the same Time, so no other card has it."""

    grade = 4
    compare: Compare
    others: tuple[Card, ...]

    def used(self, sheet: Sheet) -> Times:
        pairs = self.compare.pairs(sheet)
        return ALL_TIMES.intersection(*pairs) if pairs else NO_TIME

    def limits(self, sheet: Sheet) -> Sheet:
        return dict.fromkeys(self.others, ALL_TIMES - self.used(sheet))


@dataclass(frozen=True)
class Fill(Step):
    """Two Times must be somewhere and have two cards between them, which hold nothing else."""

    grade = 4
    one: OnlyHolder
    other: OnlyHolder

    def limits(self, sheet: Sheet) -> Sheet:
        both = (self.one, self.other)
        cards = {card for held in both for card in holders(sheet, held.cards, held.time)}
        times = frozenset(held.time for held in both)
        return dict.fromkeys(sorted(cards), times) if len(cards) == 2 else {}


class Toolkit:
    """A puzzle's sheet, and every step that may come in useful on it, easiest first."""

    def __init__(self, puzzle: s.SecretsPuzzle) -> None:
        self.puzzle = puzzle
        covers = {n: c for n, c in enumerate(puzzle.clues) if isinstance(c, s.CoverClue)}
        self.cover = max(covers, default=0)
        """How many clues came before the cover."""
        covered = [slot for cover in covers.values() for slot in cover.slots]
        self.before = tuple(f"old {card}" if at in covered else card for at, card in enumerate(NOW))
        """Slots A to E before the cover."""
        self.blank: Sheet = dict.fromkeys((*NOW, *self.before), ALL_TIMES)
        self.taken = {card: Taken((), card, self._beside(card)) for card in self.blank}

        steps: list[Step] = list(self.taken.values())
        for number, clue in enumerate(puzzle.clues):
            cards = self.cards_at(number)
            steps += self._steps_of((number,), clue, cards, frozenset(puzzle.prints))
        somewhere = [step for step in steps if isinstance(step, OnlyHolder)]
        steps += [
            Fill(one.clues + other.clues, one, other)
            for one, other in combinations(somewhere, 2)
            if one.cards == other.cards
        ]
        for held in somewhere:
            if not set(held.cards) <= set(NOW) & set(self.before):
                far = NOW if held.clues[0] < self.cover else self.before
                able = [c for at, c in enumerate(far) if at in covered or c in held.cards]
                steps.append(HeldAcross((*held.clues, self.cover), held, tuple(able)))
        groups = (c for cards in (NOW, self.before) for n in (2, 3) for c in combinations(cards, n))
        steps += [Share((), group, self._beside(*group)) for group in dict.fromkeys(groups)]
        self.steps = sorted(steps, key=lambda step: (step.grade, isinstance(step, Compare)))

    def cards_at(self, clue: int) -> tuple[Card, ...]:
        """Slots A to E when this clue was given."""
        return self.before if clue < self.cover else NOW

    def _beside(self, *cards: Card) -> tuple[Card, ...]:
        """The other cards that lay on the table at the same time as all of these."""
        tables = [table for table in (NOW, self.before) if set(cards) <= set(table)]
        return tuple(dict.fromkeys(c for table in tables for c in table if c not in cards))

    def _steps_of(
        self, number: tuple[int], clue: s.PuzzleClue, cards: tuple[Card, ...], prints: Times
    ) -> Iterator[Step]:
        match clue:
            case s.ApartClue(slots=(one, other)):
                pairs = [(a, b) for a, b in permutations(TIMES, 2) if abs(a - b) == clue.difference]
                compare = Compare(number, cards[one], cards[other], tuple(pairs))
                yield compare
                yield EitherWay(number, compare, self._beside(cards[one], cards[other]))
            case s.LaterClue():
                rising = tuple(combinations(TIMES, 2))
                yield Compare(number, cards[clue.earlier], cards[clue.later], rising)
            case s.PrintsClue():
                by_prints = {True: prints, False: ALL_TIMES - prints}
                yield Read(number, {cards[at]: by_prints[at in clue.slots] for at in FRONT_LINE})
            case s.RowClue():
                row = ROW_SLOTS[clue.row]
                outside = [cards[slot] for slot in SLOTS if slot not in row] if row else self.blank
                yield Read(number, dict.fromkeys(outside, ALL_TIMES - {clue.time}))
                if row:
                    yield OnlyHolder(number, clue.time, tuple(cards[slot] for slot in row))
            case s.ShownClue():
                yield Read(number, {cards[clue.slot]: frozenset({clue.time})})
            case s.MissClue():
                yield Read(number, {cards[clue.slot]: ALL_TIMES - {clue.time, RED_HERRING}})
            case s.CoverClue():
                sides = [tuple(table[slot] for slot in clue.slots) for table in (self.before, NOW)]
                for known, unknown in permutations(sides):
                    yield from (Follow(number, card, unknown) for card in known)
                    yield SameThree(number, known, unknown)

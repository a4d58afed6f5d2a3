"""Makes a puzzle: deals, asks questions until the grade's steps solve it, and drops the spare."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple, TypeAlias

from msgspec.structs import replace

from casenight.deduction.case.file import write_case
from casenight.deduction.case.model import Accusation, Case, Player, Question
from casenight.deduction.count.constraints import Constraints
from casenight.deduction.count.search import Search
from casenight.games.stash.cards import Triple
from casenight.games.stash.deck import DECK
from casenight.games.stash.puzzle.clues import Clues
from casenight.games.stash.puzzle.entries import (
    ME,
    Deal,
    any_question,
    near_miss,
    new_deal,
    pointed_question,
)
from casenight.games.stash.puzzle.marks import EVERY_TICK, Marks, opposite
from casenight.games.stash.puzzle.shapes import Answer, Puzzle
from casenight.games.stash.puzzle.solving import (
    argument,
    cards_found,
    clues_behind,
    decisive_supposition,
    is_solved,
    stashes_left,
    worked_out,
)
from casenight.games.stash.puzzle.steps import GRADE_OF, Rule, Step

Entry: TypeAlias = Question | Accusation

NAMES: Final = ("You", "Ada", "Ben", "Cy", "Dot")
"""In turn order. They are short enough to head a column, and unlike the crew's."""
_PATIENCE: Final = 32
"""After this many deals, half the doubt will do. It keeps the slowest searches short."""
_MOST_ENTRIES: Final = 110
"""How many are tried on one deal."""
_MOST_REFUSED: Final = 8
"""After this many that give too much away, the deal is not worth going on with."""
_MOST_FOUND: Final = 1
"""How many of the three cards the steps of the grade below may find, from grade 2."""
_SUPPOSING: Final = GRADE_OF[Rule.SUPPOSE]
_SUPPOSE_EVERY: Final = 3
_SUPPOSE_WITHIN: Final = 18
"""Supposing is slow, so it is tried only every few entries, and once few stashes are left."""


class Recipe(NamedTuple):
    seats: Sequence[int]
    clues: range
    steps: range
    """How many steps the argument has, after what was seen is noted."""
    key_steps: range
    """How many of them are of the puzzle's own grade."""
    doubt: int
    """The fewest stashes that easier steps leave open, so that guessing is no short cut."""
    mine: float
    """The share of ordinary questions that the reader asks."""
    warmth: float
    """How much those questions lean towards the cards in the stash."""
    pointed: float
    """The share of questions that are pointed."""
    accused: float
    """The share of deals in which somebody accuses wrongly."""


RECIPES: Final = {
    1: Recipe((3, 4), range(6, 10), range(4, 6), range(4, 6), 0, 0.7, 0.05, 0, 1),
    2: Recipe((3, 4), range(7, 12), range(7, 11), range(3, 7), 12, 0.2, 0.15, 0, 0.15),
    3: Recipe((3, 4, 4, 4, 5), range(7, 13), range(7, 12), range(1, 4), 6, 0.25, 0.2, 0.1, 0.1),
    4: Recipe((3, 4, 4), range(7, 13), range(6, 12), range(1, 3), 6, 0.2, 0.2, 0.4, 0.1),
    5: Recipe((3, 4), range(7, 15), range(5, 14), range(1, 2), 4, 0.15, 0.2, 0.75, 0.1),
}


def make(grade: int, random: Random) -> tuple[Puzzle, Answer]:
    case, stash = make_case(grade, random)
    return write_case(case), list(stash)


def make_case(grade: int, random: Random) -> tuple[Case, Triple]:
    recipe = RECIPES[grade]
    deals = 0
    while True:
        if (deals := deals + 1) == _PATIENCE:
            recipe = recipe._replace(doubt=recipe.doubt // 2)
        deal = new_deal(random.choice(recipe.seats), random)
        players = tuple(Player(NAMES[seat], len(hand)) for seat, hand in enumerate(deal.hands))
        case = Case(deck=DECK, players=players, me=ME, hand=tuple(deal.hands[ME]))
        log = _pared(case, _enough_clues(case, deal, recipe, grade, random), grade)
        if len(log) not in recipe.clues:
            continue
        case = replace(case, log=tuple(_in_turn_order(log, len(players), random)))
        clues = Clues(case)
        if (
            _yields(clues, grade, EVERY_TICK)
            and _suits(argument(clues, clues.given), recipe, grade)
            and _none_to_spare(case, deal.stash)
        ):
            return case, deal.stash


def _enough_clues(
    case: Case, deal: Deal, recipe: Recipe, grade: int, random: Random
) -> list[Entry]:
    """Adds entries until the grade's steps solve it, but none that lets easier steps come near.

    Returns none if that comes to nothing.
    """
    log: list[Entry] = [near_miss(deal, random)] if random.random() < recipe.accused else []
    # Only the accusation may rule out the card that it has wrong.
    unasked = {card for entry in log for card in entry.cards} - {*deal.stash}
    clues = Clues(replace(case, log=tuple(log)))
    untrue = EVERY_TICK & ~deal.ticks()
    easy = hard = clues.given
    most_found = _MOST_FOUND if grade > 1 else len(deal.stash)
    refused = 0
    for _ in range(_MOST_ENTRIES):
        if random.random() < recipe.pointed:
            question = pointed_question(deal, easy, random)
        else:
            asker = ME if random.random() < recipe.mine else random.randrange(1, len(deal.hands))
            question = any_question(deal, asker, recipe.warmth, random)
        if question is None or unasked.intersection(question.cards):
            continue
        if (more := clues.with_question(question, easy)) is None:
            continue
        easier = worked_out(more, easy | more.given, grade - 1)
        if stashes_left(more, easier) < recipe.doubt or cards_found(more, easier) > most_found:
            if (refused := refused + 1) == _MOST_REFUSED:
                break
            continue
        clues, easy = more, easier
        log.append(question)
        if grade < _SUPPOSING:
            hard = worked_out(clues, hard | easy, grade)
            if is_solved(clues, hard):
                return log
        elif (
            len(log) % _SUPPOSE_EVERY == 0
            and stashes_left(clues, easy) <= _SUPPOSE_WITHIN
            and decisive_supposition(clues, easy, untrue)
        ):
            return log
    return []


def _pared(case: Case, log: list[Entry], grade: int) -> list[Entry]:
    """Keeps the entries that the argument uses, and then drops each that it can do without."""
    clues = Clues(replace(case, log=tuple(log)))
    if not _yields(clues, grade, EVERY_TICK):
        return []
    steps = argument(clues, clues.given)
    supposed = sum(opposite(step.gives) for step in steps if step.rule is Rule.SUPPOSE)
    log = [log[clue] for clue in clues_behind(clues, steps)]
    for entry in log[::-1]:
        fewer = [other for other in log if other is not entry]
        if _yields(Clues(replace(case, log=tuple(fewer))), grade, supposed):
            log = fewer
    return log


def _yields(clues: Clues, grade: int, supposed: Marks) -> bool:
    """Whether steps up to that grade solve it, with at most one of those suppositions."""
    marks = worked_out(clues, clues.given, grade)
    return is_solved(clues, marks) or (
        grade == _SUPPOSING and bool(decisive_supposition(clues, marks, supposed))
    )


def _in_turn_order(log: Sequence[Entry], seats: int, random: Random) -> list[Entry]:
    """Goes round the table. A player who accuses does so last, since it puts them out."""
    turns: list[list[Entry]] = []
    for seat in range(seats):
        asked = [entry for entry in log if isinstance(entry, Question) and entry.asker == seat]
        random.shuffle(asked)
        turns.append([*asked, *(e for e in log if isinstance(e, Accusation) and e.accuser == seat)])
    first = random.randrange(seats)
    turns = turns[first:] + turns[:first]
    return [own[at] for at in range(len(log)) for own in turns if at < len(own)]


def _suits(steps: Sequence[Step], recipe: Recipe, grade: int) -> bool:
    key = [step for step in steps if GRADE_OF[step.rule] == grade]
    return (
        len(steps) in recipe.steps
        and len(key) in recipe.key_steps
        and all(len(step.refutation) > 1 for step in key if step.rule is Rule.SUPPOSE)
    )


def _none_to_spare(case: Case, stash: Triple) -> bool:
    """Whether another stash fits without any one entry, however hard that is to see."""
    search, entries = Search(), range(len(case.log))
    for dropped in entries:
        otherwise = Constraints.of(case.with_only(e for e in entries if e != dropped))
        otherwise.note(Accusation(ME, stash), DECK)
        if search.deal(otherwise) is None:
            return False
    return True

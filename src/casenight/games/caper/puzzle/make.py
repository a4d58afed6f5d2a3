"""Makes a puzzle: a heist, then guesses that leave some of its letters to the catches."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from casenight.engine.chance import Chance
from casenight.games.caper import words
from casenight.games.caper.events import Theft, ThiefCard
from casenight.games.caper.grid import Grid, deal, loot_of, missing_letters, thefts_open
from casenight.games.caper.marks import mark
from casenight.games.caper.puzzle.reasoning import in_doubt, solve
from casenight.games.caper.puzzle.shapes import CaperPuzzle, CatchClue, GuessClue
from casenight.games.caper.puzzle.steps import COUNTING, CROSSING_OFF, SUPPOSING, Evidence
from casenight.games.caper.puzzle.words import (
    PLACES,
    answers,
    fitting,
    guesses,
    listed,
    stealable,
    takeable,
)


class Recipe(NamedTuple):
    level: int
    """Of the hardest step that is needed."""
    catches: int
    unseen: int
    """How many of the caught letters no guess shows."""
    placed: tuple[int, int]
    """The fewest and the most letters that the guesses show in their places."""
    secret_unseen: bool = False
    """No guess shows the Secret Letter either."""


RECIPES = {
    1: [Recipe(CROSSING_OFF, catches=2, unseen=2, placed=(1, 3))],
    2: [
        Recipe(COUNTING, catches=1, unseen=1, placed=(1, 1)),
        Recipe(COUNTING, catches=1, unseen=1, placed=(1, 2), secret_unseen=True),
    ],
    3: [
        Recipe(COUNTING, catches=2, unseen=2, placed=(0, 1)),
        Recipe(COUNTING, catches=2, unseen=2, placed=(1, 2), secret_unseen=True),
    ],
    4: [Recipe(SUPPOSING, catches=2, unseen=1, placed=(0, 1))],
    5: [Recipe(SUPPOSING, catches=2, unseen=2, placed=(0, 1))],
}

_CAPERS_A_GRID = 200
_TRIES_A_HEIST = 12
_WORDS_TO_CHOOSE_FROM = 12
_MOST_TO_CROSS_OFF = 4
_MOST_MISSING = 7
"""Of more letters on no card, the guesses seldom cross off enough to find the Secret Letter."""
_MASTERMIND_CHANCE = 0.15


def make(grade: int, random: Random) -> tuple[CaperPuzzle, str]:
    recipe = random.choice(RECIPES[grade])
    for grid, missing, caper in _plans(random):
        thefts = _caught_thefts(grid, caper, recipe.catches, random)
        catches = [CatchClue(theft.card, theft.thief_card) for theft in thefts]
        unseen = {theft.letter for theft in thefts[: recipe.unseen]}
        loots = [takeable(catch, grid) for catch in catches]
        if len(unseen) < recipe.unseen or not _promising(recipe, loots, caper, unseen):
            continue
        if recipe.secret_unseen:
            if len(missing) > _MOST_MISSING:
                continue
            unseen |= set(caper).intersection(missing)
            loots.append(frozenset(missing))
        for marked in _guess_lists(caper, unseen, frozenset().union(*loots), recipe, random):
            if _is_tight(grid, missing, caper, marked, catches):
                in_grid_order = sorted(catches, key=lambda catch: catch.card)
                puzzle = CaperPuzzle(grid, missing, (*marked, *in_grid_order))
                if _level(puzzle) == recipe.level:
                    return puzzle, caper
    raise AssertionError("There is no end of plans.")


def _plans(random: Random) -> Iterator[tuple[Grid, str, str]]:
    """Grids as the game deals them, their missing letters, and Capers that they allow."""
    while True:
        grid = deal(Chance(str(random.getrandbits(128)))).grid
        missing = missing_letters(grid)
        for caper in random.choices(answers(), k=_CAPERS_A_GRID):
            secret_letters = sum(letter in missing for letter in caper)
            if secret_letters == 1 and caper not in grid and stealable(caper, grid, missing, ()):
                yield grid, missing, caper


def _caught_thefts(grid: Grid, caper: str, count: int, random: Random) -> list[Theft]:
    loot = loot_of(caper, grid)
    thefts: list[Theft] = []
    # A revealed Mastermind is gone for good, so one catch at most shows it.
    masterminded = random.randrange(count) if random.random() < _MASTERMIND_CHANCE else None
    for number in range(count):
        letter = random.choice(loot)
        card = random.choice(thefts_open(loot, grid, [theft.card for theft in thefts])[letter])
        specialist: ThiefCard = "driver" if letter in words.VOWELS else "safecracker"
        thefts.append(Theft(card, letter, "mastermind" if number == masterminded else specialist))
        loot = loot.replace(letter, "", 1)
    return thefts


def _promising(
    recipe: Recipe, loots: Sequence[frozenset[str]], caper: str, unseen: set[str]
) -> bool:
    """Whether the catches are likely to call for the recipe's kind of step. It only saves time."""
    if recipe.level == SUPPOSING:
        return any(len(one & other & set(caper)) == 1 for one, other in combinations(loots, 2))
    on_caught = frozenset[str]().union(*loots)
    return on_caught.intersection(caper) <= unseen and len(on_caught - unseen) <= _MOST_TO_CROSS_OFF


@cache
def _guesses_with(letter: str, place: int | None = None) -> frozenset[str]:
    """Those that have it in this place, or else in any."""
    return frozenset(w for w in guesses() if letter in (w if place is None else w[place]))


def _guess_lists(
    caper: str, unseen: set[str], on_caught: frozenset[str], recipe: Recipe, random: Random
) -> Iterator[list[GuessClue]]:
    """Guesses that show the Caper's other letters, and cross off some of the caught cards'.

    Each catch earns a guess, and the last Interrogation one more.
    """
    fewest, most = recipe.placed
    placed = random.sample(PLACES, most)
    barred = frozenset[str]().union(
        *map(_guesses_with, unseen),
        *(_guesses_with(caper[at], at) for at in PLACES if at not in placed),
    )
    pool = [word for word in guesses() if word not in barred]
    for _ in range(_TRIES_A_HEIST if pool else 0):
        to_show, to_cross = set(caper) - unseen, set(on_caught).difference(caper)
        chosen = []
        for _ in range(random.randint(2, recipe.catches + 1)):
            chosen.append(
                _most_telling(random.choices(pool, k=_WORDS_TO_CHOOSE_FROM), to_show, to_cross)
            )
            to_show.difference_update(chosen[-1])
            to_cross.difference_update(chosen[-1])
        in_place = sum(any(word[at] == caper[at] for word in chosen) for at in placed)
        if not to_show and in_place >= fewest:
            yield [GuessClue(word, mark(word, caper)) for word in chosen]


def _most_telling(offered: list[str], to_show: set[str], to_cross: set[str]) -> str:
    return max(
        offered, key=lambda w: 3 * len(to_show.intersection(w)) + 2 * len(to_cross.intersection(w))
    )


def _is_tight(
    grid: Grid, missing: str, caper: str, marked: list[GuessClue], catches: list[CatchClue]
) -> bool:
    """One word fits, and another would without any one clue."""

    def has_rival(marked: list[GuessClue], catches: list[CatchClue]) -> bool:
        rivals = (word for word in listed(fitting(marked, missing)) if word != caper)
        return any(stealable(word, grid, missing, catches) for word in rivals)

    return (
        not has_rival(marked, catches)
        and all(has_rival(marked, [c for c in catches if c is not one]) for one in catches)
        and all(has_rival([g for g in marked if g is not one], catches) for one in marked)
        # Unless a word that people know fits the guesses too, they will never need the catches.
        and sum(map(words.is_familiar, listed(fitting(marked, missing)))) > 1
    )


def _level(puzzle: CaperPuzzle) -> int | None:
    evidence = Evidence(puzzle)
    made = solve(evidence, evidence.given)
    if not made:
        return None
    level = max(one.step.level for one in made)
    # The easiest puzzles leave no letter in doubt.
    return None if level == CROSSING_OFF and in_doubt(made[-1].after) else level

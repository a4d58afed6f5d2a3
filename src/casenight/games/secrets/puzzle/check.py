"""Judges an answer, and finds the fewest clues that a wrong one breaks."""

from itertools import combinations

from casenight.engine.errors import Malformed
from casenight.engine.prose import listing
from casenight.engine.puzzle import BrokenClue
from casenight.games.secrets.cards import SLOTS
from casenight.games.secrets.puzzle.layouts import allows
from casenight.games.secrets.puzzle.sentences import stated
from casenight.games.secrets.puzzle.shapes import Layout, SecretsPuzzle
from casenight.games.secrets.puzzle.steps import ALL_TIMES, Toolkit


def check(puzzle: SecretsPuzzle, layout: Layout, given: Layout) -> BrokenClue | None:
    if len(given) != len(SLOTS) or not ALL_TIMES.issuperset(given):
        raise Malformed("An answer is five Times from 1 to 8, for the cards A to E in order.")
    if twice := [time for time in given if given.count(time) > 1]:
        raise Malformed(f"There is only one {twice[0]}, so two cards cannot both be it.")
    if tuple(given) == tuple(layout):
        return None

    clues, cover = puzzle.clues, Toolkit(puzzle).cover
    for number in range(cover, len(clues)):
        if not allows([clues[number]], puzzle.prints, given):
            return BrokenClue(f"That breaks clue {number + 1}: {stated(clues[number])}", (number,))
    sets = (some for size in range(cover) for some in combinations(range(cover), size + 1))
    broken = next(
        some
        for some in sets
        if not allows([clues[n] for n in (*some, cover)], puzzle.prints, given)
    )
    numbers = listing(str(number + 1) for number in broken)
    if len(broken) == 1:
        text = f"However your cards lay before the cover, they break clue {numbers}."
    else:
        text = f"However your cards lay before the cover, they break one of clues {numbers}."
    return BrokenClue(text, broken)

"""Makes a puzzle: true clues until one layout is left, less each that it can do without."""

from random import Random

from casenight.games.secrets.cards import FRONT_LINE, RED_HERRING, SLOTS, TIMES, Slot, row_of
from casenight.games.secrets.puzzle import shapes as s
from casenight.games.secrets.puzzle.layouts import only_layout
from casenight.games.secrets.puzzle.reasoning import Made, shortened, solve
from casenight.games.secrets.puzzle.steps import Toolkit
from casenight.games.secrets.rules import PRINTED_TIMES

MOST_CLUES = 9
MOST_NAMED_UNUSED = 1
"""Clues that only say that no card has some Time, which are dull."""
STEPS = {1: range(6, 11), 2: range(7, 12), 3: range(8, 14), 4: range(9, 16), 5: range(11, 17)}
"""By grade. A shorter argument is seen at a glance, and a longer one is book-keeping."""
MOST_SUPPOSITIONS = 2
COVERED_FROM_GRADE = 3

_KINDS = {s.ApartClue: 7, s.LaterClue: 4, s.RowClue: 6, s.PrintsClue: 3, s.MissClue: 2}
_SHOWN_CHANCE = 0.25


def make(grade: int, random: Random) -> tuple[s.SecretsPuzzle, s.Layout]:
    covered = grade >= COVERED_FROM_GRADE
    while True:
        now = tuple(random.sample(TIMES, len(SLOTS)))
        clues = _with_none_to_spare(_forcing_clues(now, covered, random), random)
        unused = sum(isinstance(clue, s.RowClue) and clue.row == "neither" for clue in clues)
        if (
            len(clues) > MOST_CLUES
            or unused > MOST_NAMED_UNUSED
            or (covered and not _cover_matters(clues))
        ):
            continue
        puzzle = s.SecretsPuzzle(tuple(clues), PRINTED_TIMES)
        toolkit = Toolkit(puzzle)
        made = solve(toolkit, toolkit.blank, grade)
        if made and _hardest(made) == grade and _is_pleasant(shortened(toolkit, made), grade):
            return puzzle, now


def _hardest(made: list[Made]) -> int:
    return max(one.step.grade for one in made)


def _is_pleasant(argument: list[Made], grade: int) -> bool:
    suppositions = sum(one.step.grade == 5 for one in argument)
    return len(argument) in STEPS[grade] and suppositions <= MOST_SUPPOSITIONS


def _forcing_clues(now: s.Layout, covered: bool, random: Random) -> list[s.PuzzleClue]:
    clues: list[s.PuzzleClue] = []
    before = now
    if covered:
        slots = tuple(sorted(random.sample(SLOTS, 3)))
        while before == now:
            came_from = dict(zip(slots, random.sample(slots, 3), strict=True))
            before = tuple(now[came_from.get(slot, slot)] for slot in SLOTS)
        clues.append(s.CoverClue(slots))
        if random.random() < _SHOWN_CHANCE:
            # Only a card that is then covered is shown, since any other would be given away.
            shown = random.choice(slots)
            clues.insert(0, s.ShownClue(shown, before[shown]))
    while not only_layout(clues, PRINTED_TIMES):
        for _ in range(3):
            if covered and random.random() < 0.5:
                clues.insert(0, _true_clue(before, random))
            else:
                clues.append(_true_clue(now, random))
    return clues


def _true_clue(layout: s.Layout, random: Random) -> s.AnswerClue:
    (kind,) = random.choices(list(_KINDS), list(_KINDS.values()))
    one, other = sorted(random.sample(SLOTS, 2))
    if kind is s.ApartClue:
        return s.ApartClue((one, other), abs(layout[one] - layout[other]))
    if kind is s.LaterClue:
        return s.LaterClue(one, other) if layout[one] > layout[other] else s.LaterClue(other, one)
    if kind is s.PrintsClue:
        return s.PrintsClue(tuple(slot for slot in FRONT_LINE if layout[slot] in PRINTED_TIMES))
    if kind is s.RowClue:
        time = random.choice(TIMES)
        return s.RowClue(time, row_of(layout.index(time)) if time in layout else "neither")
    slot: Slot = random.choice([slot for slot in SLOTS if layout[slot] != RED_HERRING])
    return s.MissClue(slot, random.choice([time for time in TIMES if time != layout[slot]]))


def _with_none_to_spare(clues: list[s.PuzzleClue], random: Random) -> list[s.PuzzleClue]:
    answers = [clue for clue in clues if not isinstance(clue, s.CoverClue)]
    for clue in random.sample(answers, len(answers)):
        fewer = [kept for kept in clues if kept is not clue]
        if only_layout(fewer, PRINTED_TIMES):
            clues = fewer
    return clues


def _cover_matters(clues: list[s.PuzzleClue]) -> bool:
    """Whether the clues force the layout before the cover too, so that every mark on the sheet is
    either true or false, and whether that layout is another one."""
    before = only_layout(reversed(clues), PRINTED_TIMES)
    return before is not None and before != only_layout(clues, PRINTED_TIMES)

"""The smallest puzzle: suspects stand in a line, and each clue clears one of them."""

from dataclasses import replace

from msgspec import Struct

from casenight.engine.errors import Malformed
from casenight.engine.puzzle import BrokenClue, Puzzles, PuzzleStep
from tests.tables.dare import DARE

SUSPECTS = ("ada", "bo", "cy", "di", "ed", "zoe")
TODAY = "2027-01-15"
"""In UTC, at 08:00, where `Night` starts. It is a Friday."""


class Lineup(Struct):
    case: int
    cleared: list[str]


class Marks(Struct):
    crossed: tuple[str, ...] = ()


def make(grade, random):
    culprit, *cleared = random.sample(SUSPECTS, len(SUSPECTS))
    return Lineup(random.randrange(10**9), cleared), culprit


def check(puzzle, answer, given):
    name = given.strip().casefold().replace("ë", "e")
    if name not in SUSPECTS:
        raise Malformed("Nobody in the line has that name.", "bad_answer")
    return (
        None if name == answer else BrokenClue("They are cleared.", (puzzle.cleared.index(name),))
    )


def hint(puzzle, answer, marks):
    if answer in marks.crossed:
        kept = Marks(tuple(name for name in marks.crossed if name != answer))
        return PuzzleStep(look="A cross is wrong.", text="Rub it out.", marks=kept, wrong=True)
    for clue, name in enumerate(puzzle.cleared):
        if name not in marks.crossed:
            after = Marks((*marks.crossed, name))
            return PuzzleStep(look="See a clue.", text=f"Not {name}.", clues=(clue,), marks=after)
    return PuzzleStep(look="Who is left?", text=f"It is {answer}.", marks=marks, last=True)


def argument(puzzle, answer):
    steps = [hint(puzzle, answer, Marks())]
    while not steps[-1].last:
        steps.append(hint(puzzle, answer, steps[-1].marks))
    return steps


PUZZLES = Puzzles(
    puzzle_type=Lineup,
    answer_type=str,
    marks_type=Marks,
    make=make,
    check=check,
    hint=hint,
    argument=argument,
    on_paper=lambda puzzle, answer: (", ".join(puzzle.cleared), answer),
)
LINEUP = replace(DARE, id="lineup", puzzles=PUZZLES)


def lineup_with(**changes):
    return replace(LINEUP, puzzles=replace(PUZZLES, **changes))


class Case:
    """One caller's dealings with one puzzle."""

    def __init__(self, caller, view):
        self.caller, self.view, self.id = caller, view, view["id"]
        self.path = f"/api/puzzles/{self.id}"
        self.cleared = view["puzzle"]["cleared"]
        [self.culprit] = set(SUSPECTS) - set(self.cleared)

    async def post(self, what, **body):
        return await self.caller.post(f"{self.path}/{what}", **body)

    async def mark(self, *names, **body):
        body["marks"] = {"crossed": names}
        return await self.caller.call("PUT", f"{self.path}/marks", body)

    async def solve(self, **body):
        return (await self.post("answers", answer=self.culprit, **body))["progress"]

    async def miss(self, clue=0):
        return await self.post("answers", answer=self.cleared[clue])

    async def progress(self):
        return (await self.caller.get(self.path))["progress"]


async def daily(caller, date=TODAY):
    return Case(caller, await caller.get(f"/api/puzzles/lineup/daily?date={date}"))


async def practice(caller, query=""):
    return Case(caller, await caller.get(f"/api/puzzles/lineup/practice{query}"))

"""The next step from a player's own marks, and the whole argument."""

from casenight.engine.errors import Malformed
from casenight.engine.prose import listing
from casenight.engine.puzzle import GRADES, PuzzleStep
from casenight.games.secrets.cards import Time
from casenight.games.secrets.puzzle.layouts import only_layout
from casenight.games.secrets.puzzle.reasoning import ANY_REACH, Made, shortened, solve
from casenight.games.secrets.puzzle.sentences import capitalised
from casenight.games.secrets.puzzle.shapes import Layout, SecretsPuzzle, SecretsPuzzleMarks
from casenight.games.secrets.puzzle.steps import ALL_TIMES, NOW, Card, Sheet, Toolkit
from casenight.games.secrets.puzzle.wording import tell

Hint = PuzzleStep[SecretsPuzzleMarks]


def hint(puzzle: SecretsPuzzle, layout: Layout, marks: SecretsPuzzleMarks) -> Hint:
    toolkit = Toolkit(puzzle)
    sheet = _sheet(toolkit, marks)
    before = only_layout(reversed(puzzle.clues), puzzle.prints) or ()
    for card, time in (*zip(toolkit.before, before, strict=True), *zip(NOW, layout, strict=True)):
        if time not in sheet[card]:
            return _correction(sheet, card, time)
    made = _steps(toolkit, sheet)
    return _step(toolkit, made[0]) if made else _last(sheet, layout)


def argument(puzzle: SecretsPuzzle, layout: Layout) -> list[Hint]:
    toolkit = Toolkit(puzzle)
    made = _steps(toolkit, toolkit.blank)
    return [*(_step(toolkit, one) for one in made), _last(made[-1].after, layout)]


def _steps(toolkit: Toolkit, sheet: Sheet) -> list[Made]:
    made = solve(toolkit, sheet, max(GRADES))
    if made is None:
        # From other marks than the generator's, a supposition may take a longer way round.
        made = solve(toolkit, sheet, max(GRADES), ANY_REACH)
    if made is None:
        raise ValueError("This puzzle cannot be solved by reasoning.")
    return shortened(toolkit, made)


def _sheet(toolkit: Toolkit, marks: SecretsPuzzleMarks) -> Sheet:
    if not set(marks.struck) <= set(toolkit.blank):
        raise Malformed(f"The cards of this puzzle are {listing(toolkit.blank)}.")
    if not all(map(ALL_TIMES.issuperset, marks.struck.values())):
        raise Malformed("A Time is a number from 1 to 8.")
    return {card: ALL_TIMES.difference(marks.struck.get(card, ())) for card in toolkit.blank}


def _marks(sheet: Sheet) -> SecretsPuzzleMarks:
    struck = {card: tuple(sorted(ALL_TIMES - times)) for card, times in sheet.items()}
    return SecretsPuzzleMarks({card: times for card, times in struck.items() if times})


def _place(card: Card, time: Time) -> str:
    return f"{card}:{time}"


def _correction(sheet: Sheet, card: Card, time: Time) -> Hint:
    return PuzzleStep(
        look=f"On {card} you have crossed off a Time that the clues do not rule out.",
        text=capitalised(f"{card} can still be the {time}. Take that cross back."),
        places=(_place(card, time),),
        marks=_marks({**sheet, card: sheet[card] | {time}}),
        wrong=True,
    )


def _step(toolkit: Toolkit, made: Made) -> Hint:
    look, text = tell(toolkit, made)
    # The cards that the step is about come first, since the board turns to their page.
    cards = dict.fromkeys([*made.narrowed, *made.before])
    crossed = (_place(c, time) for c in cards for time in sorted(made.before[c] - made.after[c]))
    return PuzzleStep(
        look=look, text=text, clues=made.step.clues, places=tuple(crossed), marks=_marks(made.after)
    )


def _last(sheet: Sheet, layout: Layout) -> Hint:
    cards = list(zip(NOW, layout, strict=True))
    return PuzzleStep(
        look="Each card has one Time left. That is the answer.",
        text=f"{listing(f'{card} is {time}' for card, time in cards)}.",
        places=tuple(_place(card, time) for card, time in cards),
        marks=_marks(sheet),
        last=True,
    )

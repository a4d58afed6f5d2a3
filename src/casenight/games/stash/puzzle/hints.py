"""The next step from a player's own sheet, and the whole argument from a blank one."""

from typing import TypeAlias

from casenight.deduction.case.model import Case
from casenight.deduction.explain.wording import Wording
from casenight.engine.puzzle import PuzzleStep
from casenight.games.stash.puzzle import solving
from casenight.games.stash.puzzle.clues import Clues
from casenight.games.stash.puzzle.conflicts import clues_against, fits
from casenight.games.stash.puzzle.marks import Marks, each, facts_of, opposite, ticks
from casenight.games.stash.puzzle.reading import case_of, column_of, marks_of, rewritten
from casenight.games.stash.puzzle.shapes import Answer, Puzzle, PuzzleNotes
from casenight.games.stash.puzzle.steps import Step
from casenight.games.stash.puzzle.wording import cited, claim, the_step, where_to_look
from casenight.games.stash.words import listed

Hint: TypeAlias = PuzzleStep[PuzzleNotes]


def hint(puzzle: Puzzle, answer: Answer, notes: PuzzleNotes) -> Hint:
    case = case_of(puzzle)
    clues, own = Clues(case), marks_of(case, notes)
    if correction := _correction(case, notes, own & ~clues.given):
        return correction
    own = clues.spread(own)
    steps = solving.argument(clues, own | clues.given)
    if not steps:
        return _conclusion(case, answer, notes)
    if not notes.assistant and (unnoted := steps[0].needs & ~own):
        return _noting(case, clues, notes, unnoted)
    return _told(case, clues, notes, steps[0])


def argument(puzzle: Puzzle, answer: Answer) -> list[Hint]:
    case, notes, told = case_of(puzzle), PuzzleNotes(), []
    clues = Clues(case)
    for step in solving.argument(clues, clues.given):
        told.append(_told(case, clues, notes, step))
        notes = told[-1].marks
    return [*told, _conclusion(case, answer, notes)]


def _told(case: Case, clues: Clues, notes: PuzzleNotes, step: Step) -> Hint:
    reasoned_from = [clue for part in (step, *step.refutation) for clue in part.clues]
    return PuzzleStep(
        look=where_to_look(case, step),
        text=the_step(case, step),
        clues=tuple(dict.fromkeys([*reasoned_from, *solving.clues_behind(clues, [step])])),
        places=_places(case, step.gives),
        marks=rewritten(case, notes, made=step.gives),
    )


def _noting(case: Case, clues: Clues, notes: PuzzleNotes, unnoted: Marks) -> Hint:
    """With the assistant off: copies down the hand, or a clue, that the next step needs."""
    if unnoted & clues.spread(clues.hand):
        return PuzzleStep(
            look="Start with your own hand.",
            text=f"You hold {listed(case.hand)}, and nothing else.",
            places=_places(case, clues.hand),
            marks=rewritten(case, notes, made=clues.hand),
        )
    clue = next(at for at, seen in enumerate(clues.seen) if unnoted & clues.spread(seen))
    return PuzzleStep(
        look=f"Some of what {cited([clue])} says is not on your sheet yet.",
        text=f"{Wording(case).entry(clue)}. Put that on the sheet.",
        clues=(clue,),
        places=_places(case, clues.seen[clue]),
        marks=rewritten(case, notes, made=clues.seen[clue]),
    )


def _correction(case: Case, notes: PuzzleNotes, own: Marks) -> Hint | None:
    """Takes back the marks that are false, or else those that the clues leave open."""
    doubtful = [mark for mark in each(own) if fits(case, facts_of(opposite(mark)))]
    if not doubtful:
        return None
    false = [mark for mark in doubtful if not fits(case, facts_of(mark))]
    against: tuple[int, ...] = ()
    if false:
        # The one that is plainest to see is the likeliest slip, from which the others followed.
        conflicts = ((clues_against(case, facts_of(mark)), mark) for mark in false[:6])
        against, mark = min(conflicts, key=lambda conflict: len(conflict[0]))
        (fact,) = facts_of(mark)
        look = "A mark on your sheet is wrong."
        ground = cited(against) if against else "your hand"
        text = f"You marked that {claim(case, fact)}, which does not fit {ground}."
    else:
        (fact,) = facts_of(doubtful[0])
        look = "A mark on your sheet does not follow from the clues."
        text = f"You marked that {claim(case, fact)}, but the clues leave that open."
    erased = false or doubtful
    if len(erased) > 1:
        text += " Rub out every mark that is lit."
    return PuzzleStep(
        look=look,
        text=text,
        clues=against,
        places=_places(case, sum(erased)),
        marks=rewritten(case, notes, erased=sum(erased)),
        wrong=True,
    )


def _conclusion(case: Case, answer: Answer, notes: PuzzleNotes) -> Hint:
    return PuzzleStep(
        look="Your sheet names all three cards.",
        text=f"The stash holds {listed(answer)}.",
        places=_places(case, ticks(case.stash, case.deck.mask(answer))),
        marks=notes,
        last=True,
    )


def _places(case: Case, marks: Marks) -> tuple[str, ...]:
    return tuple(f"{fact.card} {column_of(case, fact.owner)}" for fact in facts_of(marks))

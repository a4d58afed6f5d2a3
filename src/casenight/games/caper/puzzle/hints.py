"""The next step from a player's own marks, and the whole argument."""

from msgspec.structs import replace

from casenight.engine.errors import Malformed
from casenight.engine.prose import listing
from casenight.engine.puzzle import PuzzleStep
from casenight.games.caper.puzzle.reasoning import Made, solve
from casenight.games.caper.puzzle.shapes import CaperPuzzle, CaperPuzzleMarks
from casenight.games.caper.puzzle.steps import EMPTY, Evidence, Notes
from casenight.games.caper.puzzle.wording import ORDINALS, conclusion, tell
from casenight.games.caper.puzzle.words import PLACES
from casenight.games.caper.words import ALPHABET, CAPER_LENGTH

Hint = PuzzleStep[CaperPuzzleMarks]


def hint(puzzle: CaperPuzzle, caper: str, marks: CaperPuzzleMarks) -> Hint:
    marks = _checked(marks)
    if correction := _correction(caper, marks):
        return correction
    evidence = Evidence(puzzle)
    known = frozenset(marks.ringed + marks.placed) - {EMPTY}
    notes = evidence.given.joined(Notes(known, frozenset(marks.struck), marks.placed))
    made = solve(evidence, notes)
    if made is None:
        # A letter ringed on a hunch can hide the count that the next step rests on.
        made = [one for one in _from_blank(evidence) if notes.joined(one.after) != notes]
    return _step(evidence, made[0], marks) if made else _last(evidence, notes, caper, marks)


def argument(puzzle: CaperPuzzle, caper: str) -> list[Hint]:
    evidence = Evidence(puzzle)
    steps, marks, notes = [], CaperPuzzleMarks(), evidence.given
    for made in _from_blank(evidence):
        steps.append(_step(evidence, made, marks))
        marks, notes = steps[-1].marks, made.after
    return [*steps, _last(evidence, notes, caper, marks)]


def _from_blank(evidence: Evidence) -> list[Made]:
    made = solve(evidence, evidence.given)
    if made is None:
        raise ValueError("This puzzle cannot be solved by reasoning.")
    return made


def _checked(marks: CaperPuzzleMarks) -> CaperPuzzleMarks:
    ringed, struck, placed = marks.ringed.lower(), marks.struck.lower(), marks.placed.lower()
    if not ALPHABET.issuperset(ringed + struck):
        raise Malformed('"ringed" and "struck" hold only the letters A to Z.')
    if len(placed) != CAPER_LENGTH or not ALPHABET.issuperset(placed.replace(EMPTY, "")):
        raise Malformed('"placed" holds five tiles, each a letter from A to Z or a dot.')
    return CaperPuzzleMarks(ringed, struck, placed)


def _correction(caper: str, marks: CaperPuzzleMarks) -> Hint | None:
    for letter in marks.ringed:
        if letter not in caper:
            return PuzzleStep(
                look="One of the letters that you ringed is not in the Caper.",
                text=f"{letter.upper()} is not in the Caper. Take its ring off.",
                places=(letter,),
                marks=replace(marks, ringed=marks.ringed.replace(letter, "")),
                wrong=True,
            )
    for letter in marks.struck:
        if letter in caper:
            return PuzzleStep(
                look="You have struck out a letter that no clue rules out.",
                text=f"No clue rules out {letter.upper()}. Bring it back.",
                places=(letter,),
                marks=replace(marks, struck=marks.struck.replace(letter, "")),
                wrong=True,
            )
    false = [at for at in PLACES if marks.placed[at] not in (EMPTY, caper[at])]
    if not false:
        return None
    which = listing(ORDINALS[at] for at in false)
    return PuzzleStep(
        look="Not all that you have typed is right.",
        text=f"Your {which} tiles are wrong." if false[1:] else f"Your {which} tile is wrong.",
        places=tuple(map(str, false)),
        marks=replace(
            marks, placed="".join(EMPTY if at in false else marks.placed[at] for at in PLACES)
        ),
        wrong=True,
    )


def _step(evidence: Evidence, made: Made, marks: CaperPuzzleMarks) -> Hint:
    """Its places are the letters that it marks, and the tiles, `0` to `4`."""
    _, before, after = made
    ringed, struck = after.ringed - before.ringed, after.struck - before.struck
    tiles = [at for at in PLACES if after.placed[at] != before.placed[at]]
    look, text, clues = tell(evidence, made)
    return PuzzleStep(
        look=look,
        text=text,
        clues=clues,
        places=(*sorted(ringed | struck), *map(str, tiles)),
        marks=CaperPuzzleMarks(
            "".join(sorted(ringed.union(marks.ringed))),
            "".join(sorted(struck.union(marks.struck))),
            "".join((after if at in tiles else marks).placed[at] for at in PLACES),
        ),
    )


def _last(evidence: Evidence, notes: Notes, caper: str, marks: CaperPuzzleMarks) -> Hint:
    look, text, clues = conclusion(evidence, notes, caper)
    marks = replace(marks, placed=caper)
    places = tuple(map(str, PLACES))
    return PuzzleStep(look=look, text=text, clues=clues, places=places, marks=marks, last=True)

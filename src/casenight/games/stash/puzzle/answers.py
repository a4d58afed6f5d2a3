"""Judges an answer, and says which clue a wrong one breaks."""

from casenight.deduction.case.model import Accusation, Question
from casenight.deduction.sheet import Fact
from casenight.engine.puzzle import BrokenClue
from casenight.games.stash.puzzle.conflicts import clues_against
from casenight.games.stash.puzzle.reading import cards_of, case_of
from casenight.games.stash.puzzle.shapes import Answer, Puzzle
from casenight.games.stash.puzzle.wording import cited
from casenight.games.stash.words import listed


def check(puzzle: Puzzle, answer: Answer, given: Answer) -> BrokenClue | None:
    cards = cards_of(given)
    if cards == tuple(answer):
        return None
    case = case_of(puzzle)
    if held := [card for card in cards if card in case.hand]:
        return BrokenClue(f"That cannot be the stash: you hold {listed(held)} yourself.")
    *others, clue = clues_against(case, [Fact(card, case.stash, True) for card in cards])
    breaks = f"That breaks {cited([clue])}"
    match case.log[clue]:
        case _ if others:
            text = (
                f"{breaks}, taken with {cited(others)}. "
                "With those cards in the stash, the rest cannot be dealt to fit."
            )
        case Accusation(accuser):
            text = f"{breaks}: {case.players[accuser].name} made that accusation, and was wrong."
        case Question(shower=int(shower), shown=str(shown)) if shown in cards:
            text = f"{breaks}: {case.players[shower].name} showed you {listed([shown])}."
        case Question(cards=asked, shower=int(shower)) if {*asked} <= {*cards, *case.hand}:
            text = f"{breaks}: {case.players[shower].name} would have had no card to show."
        case _:
            text = f"{breaks}: a card that was asked about would be left with nowhere to be."
    return BrokenClue(text, (clue, *others))

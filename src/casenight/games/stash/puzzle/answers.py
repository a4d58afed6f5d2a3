"""Judges an answer, and says which clue a wrong one breaks."""

from collections.abc import Sequence

from casenight.deduction.case.model import Accusation, Case, Question
from casenight.deduction.sheet import Fact
from casenight.engine.puzzle import BrokenClue
from casenight.games.stash.cards import Card
from casenight.games.stash.puzzle.clues import Clues
from casenight.games.stash.puzzle.conflicts import clues_against
from casenight.games.stash.puzzle.marks import ticks
from casenight.games.stash.puzzle.reading import cards_of, case_of
from casenight.games.stash.puzzle.shapes import Answer, Puzzle
from casenight.games.stash.puzzle.solving import dead_end
from casenight.games.stash.puzzle.steps import Step
from casenight.games.stash.puzzle.wording import cited, what_goes_wrong
from casenight.games.stash.words import listed


def check(puzzle: Puzzle, answer: Answer, given: Answer) -> BrokenClue | None:
    cards = cards_of(given)
    if cards == tuple(answer):
        return None
    case = case_of(puzzle)
    if held := [card for card in cards if card in case.hand]:
        return BrokenClue(f"That cannot be the stash: you hold {listed(held)} yourself.")
    against = clues_against(case, [Fact(card, case.stash, True) for card in cards])
    if len(against) == 1 and (plainly := _plainly_broken(case, against[0], cards)):
        return BrokenClue(f"That breaks {cited(against)}: {plainly}", against)
    end = _dead_end(case, against, cards)
    clue = end.clues[0] if end and end.clues else against[-1]
    others = [other for other in against if other != clue]
    breaks = (
        f"That breaks {cited([clue])}, taken with {cited(others)}."
        if others
        else f"That breaks {cited([clue])}."
    )
    return BrokenClue(f"{breaks} {what_goes_wrong(case, end)}", (clue, *others))


def _plainly_broken(case: Case, clue: int, cards: Sequence[Card]) -> str | None:
    match case.log[clue]:
        case Accusation(accuser):
            return f"{case.players[accuser].name} made that accusation, and was wrong."
        case Question(shower=int(shower), shown=str(shown)) if shown in cards:
            return f"{case.players[shower].name} showed you {listed([shown])}."
        case Question(cards=asked, shower=int(shower)) if shower != case.me:
            if {*asked} <= {*cards, *case.hand}:
                return f"{case.players[shower].name} would have had no card to show."
    return None


def _dead_end(case: Case, against: Sequence[int], cards: Sequence[Card]) -> Step | None:
    """Where those cards in the stash lead, by those clues alone."""
    clues = Clues(case.with_only(against))
    end = dead_end(clues, clues.given | clues.spread(ticks(case.stash, case.deck.mask(cards))))
    return end._replace(clues=tuple(against[at] for at in end.clues)) if end else None

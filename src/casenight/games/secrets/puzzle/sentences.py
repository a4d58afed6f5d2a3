"""Each clue as a sentence."""

from collections.abc import Iterable, Sequence

from casenight.engine.prose import listing
from casenight.games.secrets.cards import FRONT_LINE, RED_HERRING, Time
from casenight.games.secrets.puzzle import shapes as s
from casenight.games.secrets.puzzle.steps import NOW, Card

ROW_NAMES = {"front": "Front Line", "back": "Back Office"}


def either(times: Iterable[Time]) -> str:
    return listing(map(str, sorted(times)), "or")


def each(times: Iterable[Time]) -> str:
    return listing(map(str, sorted(times)))


def capitalised(sentence: str) -> str:
    """For a sentence that may begin with a card such as "old B"."""
    return sentence[0].upper() + sentence[1:]


def stated(clue: s.PuzzleClue, cards: Sequence[Card] = NOW) -> str:
    """`cards` names slots A to E as they lay at the time."""
    return capitalised(_stated(clue, cards))


def _stated(clue: s.PuzzleClue, cards: Sequence[Card]) -> str:
    match clue:
        case s.ApartClue(slots=(one, other)):
            return f"{cards[one]} and {cards[other]} are {clue.difference} apart."
        case s.LaterClue():
            return f"{cards[clue.later]} is later than {cards[clue.earlier]}."
        case s.PrintsClue():
            return _prints(clue, cards)
        case s.RowClue(row="neither"):
            return f"No card is the {clue.time}."
        case s.RowClue():
            return f"The {clue.time} is in the {ROW_NAMES[clue.row]}."
        case s.ShownClue():
            return f"{cards[clue.slot]} is the {clue.time}."
        case s.MissClue() if clue.time == RED_HERRING:
            return f"{cards[clue.slot]} is not the {RED_HERRING}."
        case s.MissClue():
            return f"{cards[clue.slot]} is not the {clue.time}, nor the {RED_HERRING}."
        case s.CoverClue():
            return f"{listing(NOW[slot] for slot in clue.slots)} are picked up and laid again."


def _prints(clue: s.PrintsClue, cards: Sequence[Card]) -> str:
    front = listing(cards[slot] for slot in FRONT_LINE)
    marked = [cards[slot] for slot in clue.slots]
    match len(marked):
        case 0:
            return f"{front} have no prints."
        case 1:
            return f"Of {front}, only {marked[0]} has prints."
        case 2:
            return f"Of {front}, only {listing(marked)} have prints."
        case _:
            return f"{front} all have prints."

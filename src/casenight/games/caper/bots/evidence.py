"""What the Detective has been told, read from the public part of the events."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from casenight.games.caper import words
from casenight.games.caper.grid import CARDS, Card, Grid
from casenight.games.caper.marks import mark
from casenight.games.caper.questions.english import understand
from casenight.games.caper.questions.meaning import Question

_LETTERS_OF = {
    "driver": words.VOWELS,
    "safecracker": words.CONSONANTS,
    "mastermind": words.ALPHABET,
}


@dataclass
class Round:
    cards: set[Card]
    """Where this round's theft can have been."""
    letters: frozenset[str] = words.ALPHABET
    clue: Card | None = None
    """A card that was robbed in some earlier round."""


@dataclass
class Evidence:
    grid: Grid = ()
    rounds: list[Round] = field(default_factory=list)
    guesses: list[tuple[str, str]] = field(default_factory=list)
    answers: list[tuple[Question, bool]] = field(default_factory=list)
    """About the Caper itself."""
    meeple: Card | None = None

    def allowed(self, capers: tuple[str, ...]) -> list[str]:
        """By the marks and the Enhanced Interrogations; the thefts are `Belief`'s business."""
        for guess, marks in self.guesses:
            capers = _marked_so(capers, guess, marks)
        return [c for c in capers if all(asked.holds(c) == yes for asked, yes in self.answers)]

    def note(self, event: Mapping[str, Any]) -> None:
        """A person's own answers are left out: the game cannot tell what they mean."""
        match event:
            case {"type": "dealt", "grid": grid}:
                self.grid = tuple(grid)
            case {"type": "stole"}:
                self.rounds.append(Round({card for card in CARDS if card != self.meeple}))
            case {"type": "answered", "fits": [*fits]}:
                self.rounds[-1].cards.intersection_update(fits)
            case {"type": "answered", "about": "caper", "reading": str(), "text": text}:
                if question := understand(text):
                    self.answers.append((question, event["answer"]))
            case {"type": "searched", "card": card, "result": result}:
                self._searched(card, result)
            case {"type": "caught", "card": card, "thief_card": thief_card}:
                self.rounds[-1] = Round({card}, _LETTERS_OF[thief_card])
            case {"type": "guessed", "word": word, "marks": marks}:
                self.guesses.append((word, marks))
            case _:
                pass

    def _searched(self, card: Card, result: str) -> None:
        self.meeple = card
        if result == "caught":
            self.rounds[-1].cards = {card}
        elif result == "clue":
            self.rounds[-1].cards.discard(card)
            self.rounds[-1].clue = card
        else:
            for past in self.rounds:
                past.cards.discard(card)


def evidence_in(events: Iterable[Mapping[str, Any]]) -> Evidence:
    evidence = Evidence()
    for event in events:
        evidence.note(event)
    return evidence


@lru_cache(maxsize=64)
def _marked_so(capers: tuple[str, ...], guess: str, marks: str) -> tuple[str, ...]:
    return tuple(caper for caper in capers if mark(guess, caper) == marks)

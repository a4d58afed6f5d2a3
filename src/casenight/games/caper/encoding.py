"""The game as vectors of fixed size. docs/environments.md lists the parts."""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase
from typing import Final, get_args

import numpy as np
from numpy.typing import NDArray

from casenight.engine.catalogue import Catalogue
from casenight.engine.encoder import Encoder, Layout, Numbers, Vector
from casenight.engine.events import Seat
from casenight.games.caper import events as e
from casenight.games.caper import words
from casenight.games.caper.grid import CARDS
from casenight.games.caper.judge.belief import believe
from casenight.games.caper.judge.evidence import Evidence, evidence_in
from casenight.games.caper.marks import ELSEWHERE, RIGHT
from casenight.games.caper.questions import kit
from casenight.games.caper.state import QUESTIONS_A_TURN, ROUNDS
from casenight.games.caper.view import View

_LONGEST_CARD: Final = 8
_MOST_GUESSES: Final = ROUNDS + 2
_LETTERS: Final = len(ascii_lowercase)
_WORD: Final = words.CAPER_LENGTH * _LETTERS
_STEPS: Final = get_args(e.Step)
_THIEF_CARDS: Final = get_args(e.ThiefCard)
_RESULTS: Final = ("caught", "clue", "miss")
_MARKS: Final = (RIGHT, ELSEWHERE)


@cache
def _catalogue() -> Catalogue:
    return Catalogue(
        [
            {"type": "plan", "word": words.dictionary()},
            {"type": "steal", "card": CARDS, "letter": ascii_lowercase, "thief_card": _THIEF_CARDS},
            {"type": "ask", "text": kit.texts()},
            {"type": "answer", "reply": ["yes", "no", "unfair"]},
            {"type": "search", "card": CARDS},
            {"type": "guess", "word": words.dictionary()},
        ]
    )


@cache
def _layout(odds: bool) -> Layout:
    parts = [
        *((name, 1) for name in ("thief", "round", "questions_used", "mastermind", "enhanced")),
        ("step", len(_STEPS)),
        *((name, len(CARDS)) for name in ("meeple", "officers", "left", "robbed")),
        ("caper", _WORD),
        ("to_steal", _LETTERS),
        ("grid", len(CARDS) * _LONGEST_CARD * _LETTERS),
    ]
    for number in range(ROUNDS):
        parts += [
            (f"round{number}.fits", len(CARDS)),
            (f"round{number}.searched", len(CARDS)),
            (f"round{number}.result", len(_RESULTS)),
            (f"round{number}.thief_card", len(_THIEF_CARDS)),
        ]
    for number in range(_MOST_GUESSES):
        parts += [
            (f"guess{number}.word", _WORD),
            (f"guess{number}.marks", words.CAPER_LENGTH * len(_MARKS)),
        ]
    parts += [("answered_yes", len(kit.texts())), ("answered_no", len(kit.texts()))]
    if odds:
        parts += [("card_odds", len(CARDS)), ("letter_odds", _WORD), ("best_odds", 1)]
    return Layout(parts)


class CaperEncoder(Encoder[e.CaperEvent, View]):
    """The odds are the Detective's, for both seats: the Thief's own would be certainties."""

    claim = "guess"

    def __init__(self, started: e.Started, seat: Seat, odds: bool) -> None:
        self.catalogue, self.layout = _catalogue(), _layout(odds)
        self._odds = odds
        self._events: list[e.CaperEvent] = []
        self._round = -1
        self._guesses = 0
        self._heard = self.layout.zeros()
        """The parts that follow from the events."""
        self._heard[self.layout.starts["thief"]] = seat == e.THIEF
        for number in range(ROUNDS):
            self._flag(self._heard, f"round{number}.fits", CARDS)

    def hear(self, event: e.CaperEvent) -> None:
        self._events.append(event)
        out, at, this = self._heard, self.layout.starts, f"round{self._round}"
        match event:
            case e.Dealt():
                for card, word in enumerate(event.grid):
                    _spell(out, at["grid"] + card * _LONGEST_CARD * _LETTERS, word)
            case e.Stole():
                self._round += 1
            case e.Answered(about="caper"):
                asked = [n for n, text in enumerate(kit.texts()) if text == event.reading]
                self._flag(out, "answered_yes" if event.answer else "answered_no", asked)
            case e.Answered(fits=fits) if fits:
                for card in set(CARDS).difference(fits):
                    out[at[f"{this}.fits"] + card] = 0
            case e.Searched():
                self._flag(out, f"{this}.searched", [event.card])
                self._flag(out, f"{this}.result", [_RESULTS.index(event.result)])
            case e.Caught():
                self._flag(out, f"{this}.searched", [event.card])
                self._flag(out, f"{this}.thief_card", [_THIEF_CARDS.index(event.thief_card)])
            case e.Guessed():
                _spell(out, at[f"guess{self._guesses}.word"], event.word)
                signs = (sign == mark for sign in event.marks for mark in _MARKS)
                marked = [place for place, is_so in enumerate(signs) if is_so]
                self._flag(out, f"guess{self._guesses}.marks", marked)
                self._guesses += 1
            case _:
                pass

    def vector(self, view: View) -> Vector:
        out, at = self._heard[:], self.layout.starts
        out[at["round"]] = view.round / ROUNDS
        out[at["questions_used"]] = view.questions_used / QUESTIONS_A_TURN
        out[at["mastermind"]] = view.mastermind
        out[at["enhanced"]] = view.topic == "caper"
        out[at["step"] + _STEPS.index(view.step)] = 1
        self._flag(out, "meeple", [] if view.meeple is None else [view.meeple])
        self._flag(out, "officers", view.officers)
        self._flag(out, "left", view.left)
        self._flag(out, "robbed", [theft.card for theft in view.thefts or ()])
        _spell(out, at["caper"], view.caper or "")
        for letter in view.to_steal or "":
            out[at["to_steal"] + ascii_lowercase.index(letter)] += 1 / ROUNDS
        vector = np.frombuffer(out, np.float32)
        if self._odds:
            vector[at["card_odds"] :] = _odds(evidence_in(self._events))
        return vector

    def possible_claims(self, view: View) -> NDArray[np.bool_]:
        possible = believe(evidence_in(self._events)).capers
        return np.fromiter(map(possible.__contains__, words.dictionary()), np.bool_)

    def _flag(self, out: Numbers, part: str, places: Iterable[int]) -> None:
        start = self.layout.starts[part]
        for place in places:
            out[start + place] = 1


def _spell(out: Numbers, start: int, word: str) -> None:
    for place, letter in enumerate(word):
        out[start + place * _LETTERS + ascii_lowercase.index(letter)] = 1


def _odds(evidence: Evidence) -> NDArray[np.float64]:
    belief = believe(evidence)
    chances = np.fromiter(belief.capers.values(), np.float64)
    letters = np.frombuffer("".join(belief.capers).encode(), np.uint8) - ord("a")
    by_place = [
        np.bincount(column, chances, _LETTERS)
        for column in letters.reshape(-1, words.CAPER_LENGTH).T
    ]
    cards = [belief.cards.get(word, 0.0) for word in evidence.grid]
    return np.concatenate([cards, *by_place, [chances.max()]])

"""The game as vectors of fixed size, for reinforcement learning."""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import get_args

from casenight.engine.features import flags
from casenight.engine.offers import Offer
from casenight.engine.seat_state import SeatState
from casenight.games.caper import words
from casenight.games.caper.events import THIEF, Step, ThiefCard
from casenight.games.caper.grid import CARDS
from casenight.games.caper.marks import ELSEWHERE, RIGHT
from casenight.games.caper.questions import kit
from casenight.games.caper.state import QUESTIONS_A_TURN, ROUNDS

_LONGEST_CARD = 8
_MOST_GUESSES = ROUNDS + 2


def actions(seats: int) -> Sequence[Offer]:
    return [
        {"type": "plan", "word": words.dictionary()},
        {
            "type": "steal",
            "card": list(CARDS),
            "letter": list(ascii_lowercase),
            "thief_card": get_args(ThiefCard),
        },
        {"type": "ask", "text": kit.texts()},
        {"type": "answer", "reply": ["yes", "no", "unfair"]},
        {"type": "search", "card": list(CARDS)},
        {"type": "guess", "word": words.dictionary()},
    ]


def features(state: SeatState) -> Sequence[float]:
    view = state["view"]
    thefts = view["thefts"] or []
    numbers = [
        float(state["seat"] == THIEF),
        view["round"] / ROUNDS,
        view["questions_used"] / QUESTIONS_A_TURN,
        float(view["mastermind"]),
        float(view["topic"] == "caper"),
        *flags(get_args(Step), [view["step"]]),
        *flags(CARDS, [view["meeple"]]),
        *flags(CARDS, view["officers"]),
        *flags(CARDS, view["left"]),
        *flags(CARDS, [theft["card"] for theft in thefts]),
        *_spelling(view["caper"] or "", words.CAPER_LENGTH),
        *((view["to_steal"] or "").count(letter) / ROUNDS for letter in ascii_lowercase),
    ]
    for word in view["grid"]:
        numbers += _spelling(word, _LONGEST_CARD)
    return [*numbers, *_rounds(state), *_interrogations(state)]


def _rounds(state: SeatState) -> list[float]:
    """For each round: the cards that its answers allow, its search, and any Thief Card shown."""
    numbers: list[float] = []
    starts = [at for at, event in enumerate(state["events"]) if event["type"] == "stole"]
    bounds = [*starts, *[len(state["events"])] * (ROUNDS + 1)]
    for start, stop in pairwise(bounds[: ROUNDS + 1]):
        events = state["events"][start:stop]
        fitting = [event["fits"] for event in events if event.get("fits")]
        numbers += flags(CARDS, set(CARDS).intersection(*fitting))
        numbers += flags(CARDS, [event.get("card") for event in events[1:]])
        numbers += flags(("caught", "clue", "miss"), [event.get("result") for event in events])
        numbers += flags(get_args(ThiefCard), [event.get("thief_card") for event in events[1:]])
    return numbers


def _interrogations(state: SeatState) -> list[float]:
    numbers: list[float] = []
    guesses = [(e["word"], e["marks"]) for e in state["events"] if e["type"] == "guessed"]
    for word, marks in (guesses + [("", "-----")] * _MOST_GUESSES)[:_MOST_GUESSES]:
        numbers += _spelling(word, words.CAPER_LENGTH)
        numbers += [float(sign == kind) for sign in marks for kind in (RIGHT, ELSEWHERE)]
    told = [e for e in state["events"] if e["type"] == "answered" and e["about"] == "caper"]
    for answer in (True, False):
        numbers += flags(kit.texts(), [e["reading"] for e in told if e["answer"] == answer])
    return numbers


def _spelling(word: str, length: int) -> list[float]:
    return [float(letter == option) for letter in word.ljust(length) for option in ascii_lowercase]

"""The Thief at three levels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import log
from random import Random

from casenight.engine.offers import Action, actions_in
from casenight.engine.seat_state import SeatState
from casenight.games.caper import words
from casenight.games.caper.bots.belief import believe
from casenight.games.caper.bots.evidence import evidence_in
from casenight.games.caper.grid import CARDS, Grid, everyday_capers, familiar_capers

_SHORTLIST = 60
_TELLING = 0.4
"""The Mastermind is for a letter whose kind is at most this share of the card's letters."""


def easy(state: SeatState, rng: Random) -> Action:
    """A random everyday Caper and random thefts."""
    if state["view"]["step"] == "plan":
        return {"type": "plan", "word": rng.choice(everyday_capers(_grid(state)))}
    return rng.choice(_thefts(state))


def normal(state: SeatState, rng: Random) -> Action:
    """A familiar Caper; keeps away from the meeple, and plays the Mastermind on vowels."""
    if state["view"]["step"] == "plan":
        return {"type": "plan", "word": rng.choice(familiar_capers(_grid(state)))}
    theft = rng.choice(_away_from_meeple(state))
    return _with_crew(theft, state, disguise=theft["letter"] in words.VOWELS)


def hard(state: SeatState, rng: Random) -> Action:
    view, grid = state["view"], _grid(state)
    if view["step"] == "plan":
        return {"type": "plan", "word": rng.choice(hardest_capers(grid))}
    evidence = evidence_in([*state["events"], {"type": "stole"}])
    suspicion = believe(evidence, everyday_capers(grid)).cards
    cover = [_likeness(card, grid, view["officers"]) for card in CARDS]

    def safety(theft: Action) -> float:
        card = theft["card"]
        return cover[card] - log(suspicion[card] + 0.01) + rng.gauss(0, 0.15)

    theft = max(_away_from_meeple(state), key=safety)
    letters = set(grid[theft["card"]])
    kind = words.VOWELS if theft["letter"] in words.VOWELS else words.CONSONANTS
    telling = len(letters & kind) <= _TELLING * len(letters)
    vowel_to_come = not words.VOWELS.isdisjoint(view["to_steal"].replace(theft["letter"], "", 1))
    return _with_crew(theft, state, disguise=telling or not vowel_to_come)


def hardest_capers(grid: Grid) -> list[str]:
    """The familiar Capers with the most look-alikes, at most two of a family, so that a regular
    cannot count on any one ending."""
    families = Counter(shape for word in everyday_capers(grid) for shape in _shapes(word))

    def look_alikes(word: str) -> float:
        return sum((families[shape] - 1) / 6 ** shape.count("_") for shape in _shapes(word))

    shortlist: list[str] = []
    endings: Counter[str] = Counter()
    for word in sorted(familiar_capers(grid), key=look_alikes, reverse=True):
        endings[word[-3:]] += 1
        if endings[word[-3:]] <= 2:
            shortlist.append(word)
    return shortlist[:_SHORTLIST]


def _shapes(word: str) -> Iterator[str]:
    """The word with one or two letters blanked."""
    for first, second in combinations(range(len(word)), 2):
        yield f"{word[:first]}_{word[first + 1 : second]}_{word[second + 1 :]}"
    for place in range(len(word)):
        yield f"{word[:place]}_{word[place + 1 :]}"


def _likeness(card: int, grid: Grid, known: Sequence[int]) -> float:
    """How many letters it shares with its nearest twin, from 0 to 1."""
    mine = set(grid[card])
    others = (set(grid[other]) for other in CARDS if other != card and other not in known)
    return max(len(mine & other) / len(mine | other) for other in others)


def _grid(state: SeatState) -> Grid:
    return tuple(state["view"]["grid"])


def _thefts(state: SeatState) -> list[Action]:
    offers = state["prompt"]["offers"] if state["prompt"] else []
    return [theft for offer in offers for theft in actions_in(offer)]


def _away_from_meeple(state: SeatState) -> list[Action]:
    thefts = [theft for theft in _thefts(state) if theft["thief_card"] != "mastermind"]
    return [theft for theft in thefts if theft["card"] != state["view"]["meeple"]] or thefts


def _with_crew(theft: Action, state: SeatState, disguise: bool) -> Action:
    spend = disguise and state["view"]["mastermind"]
    return {**theft, "thief_card": "mastermind"} if spend else theft

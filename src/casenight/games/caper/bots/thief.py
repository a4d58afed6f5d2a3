"""The Thief at three levels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import log, prod
from random import Random

from casenight.engine.offers import Action, actions_in
from casenight.engine.seat_state import SeatState
from casenight.games.caper import words
from casenight.games.caper.bots import judgement
from casenight.games.caper.bots.belief import believe
from casenight.games.caper.bots.evidence import Evidence, Round, evidence_in
from casenight.games.caper.grid import (
    CARDS,
    Card,
    Grid,
    cards_with,
    everyday_capers,
    familiar_capers,
    loot_of,
)

_SHORTLIST = 30
A, B, W = 0.3, 0.5, (1, 0.5, 0.03)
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
    exposure = judgement.exposure(judgement.card_odds(grid, suspicion))
    robbed = [theft["card"] for theft in view["thefts"]]

    def risk(theft: Action) -> float:
        card, rest = theft["card"], view["to_steal"].replace(theft["letter"], "", 1)
        later = _risk_ahead(rest, grid, [*robbed, card], suspicion)
        return exposure.get(grid[card], 0) + later + rng.gauss(0, 0.03)

    theft = min(_away_from_meeple(state), key=risk)
    letters = set(grid[theft["card"]])
    kind = words.VOWELS if theft["letter"] in words.VOWELS else words.CONSONANTS
    telling = len(letters & kind) <= _TELLING * len(letters)
    vowel_to_come = not words.VOWELS.isdisjoint(view["to_steal"].replace(theft["letter"], "", 1))
    return _with_crew(theft, state, disguise=telling or not vowel_to_come)


def hardest_capers(grid: Grid) -> list[str]:
    """Familiar Capers with many look-alikes, whose letters lie on cards that nobody suspects.

    At most two share an ending, so that a regular cannot count on one.
    """
    listed = everyday_capers(grid)
    families = Counter(shape for word in listed for shape in _shapes(word, grid))
    suspicion = believe(Evidence(grid, [Round(set(CARDS))]), listed).cards

    def cover(word: str) -> float:
        look_alikes = sum(
            (families[shape] - 1) * W[shape.count("_")] for shape in _shapes(word, grid)
        )
        return A * log(1 + look_alikes) - _risk_ahead(loot_of(word, grid), grid, [], suspicion)

    shortlist: list[str] = []
    endings: Counter[str] = Counter()
    for word in sorted(familiar_capers(grid), key=cover, reverse=True):
        endings[word[-3:]] += 1
        if endings[word[-3:]] <= 2:
            shortlist.append(word)
    return shortlist[:_SHORTLIST]


def _shapes(word: str, grid: Grid) -> Iterator[str]:
    yield "".join(letter if cards_with(letter, grid) else "?" for letter in word)
    for first, second in combinations(range(len(word)), 2):
        yield f"{word[:first]}_{word[first + 1 : second]}_{word[second + 1 :]}"
    for place in range(len(word)):
        yield f"{word[:place]}_{word[place + 1 :]}"


def _risk_ahead(loot: str, grid: Grid, robbed: Sequence[Card], suspicion: Sequence[float]) -> float:
    """Roughly how many catches stealing `loot` will cost, each letter from its quietest card."""
    free = sorted((card for card in CARDS if card not in robbed), key=suspicion.__getitem__)
    danger = {card: (rank + 1) / len(free) for rank, card in enumerate(free)}
    total = 0.0
    for letter in sorted(loot, key=lambda letter: len(cards_with(letter, grid))):
        holders = [card for card in danger if letter in grid[card]]
        total += prod(danger[card] ** B for card in holders)
        if holders:
            del danger[holders[0]]
    return total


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

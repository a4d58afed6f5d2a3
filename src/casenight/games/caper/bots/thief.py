"""The Thief at three levels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import log, prod, sqrt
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
    missing_letters,
)
from casenight.games.caper.marks import mark
from casenight.games.caper.state import ROUNDS

_SHORTLIST = 10
_QUIET_CARDS = 4
_ENOUGH_CAPERS = 100
_OPENERS = 12
# In catches, what a Caper gains by being outweighed e to 1, by look-alikes and by twins.
_CROWD_WORTH, _TWIN_WORTH = 0.7, 1.5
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
    suspicion = believe(Evidence(grid, [Round(set(CARDS))]), listed).cards
    by_suspicion = sorted(CARDS, key=suspicion.__getitem__)
    for count in range(_QUIET_CARDS, len(CARDS) + 1):
        odds = believe(Evidence(grid, [Round(set(by_suspicion[:count]))] * ROUNDS), listed).capers
        if len(odds) >= _ENOUGH_CAPERS:
            break
    look_alikes = _look_alikes(odds, missing_letters(grid))

    def cover(word: str) -> float:
        return look_alikes[word] - _risk_ahead(loot_of(word, grid), grid, [], suspicion)

    shortlist: list[str] = []
    endings: Counter[str] = Counter()
    for word in sorted(filter(words.is_familiar, odds), key=cover, reverse=True):
        endings[word[-3:]] += 1
        if endings[word[-3:]] <= 2:
            shortlist.append(word)
    return shortlist[:_SHORTLIST]


def _look_alikes(odds: judgement.Odds, missing: str) -> dict[str, float]:
    """What it is worth that each Caper is outweighed by those that a good first guess marks
    alike, and by those that differ in the Secret Letter alone, which no theft gives away."""
    crowds = dict.fromkeys(odds, 0.0)
    for opener in judgement.probes(list(odds), odds, _OPENERS):
        marks = {caper: mark(opener, caper) for caper in odds}
        alike: dict[str, float] = defaultdict(float)
        for caper, got in marks.items():
            alike[got] += odds[caper]
        for caper, got in marks.items():
            crowds[caper] += log(alike[got] / odds[caper]) / _OPENERS
    blanked = str.maketrans(missing, "_" * len(missing))
    twins: dict[str, float] = defaultdict(float)
    for caper, weight in odds.items():
        twins[caper.translate(blanked)] += weight
    return {
        c: _CROWD_WORTH * crowds[c] + _TWIN_WORTH * log(twins[c.translate(blanked)] / odds[c])
        for c in odds
    }


def _risk_ahead(loot: str, grid: Grid, robbed: Sequence[Card], suspicion: Sequence[float]) -> float:
    """Roughly how many catches stealing `loot` will cost, each letter from its quietest card."""
    free = sorted((card for card in CARDS if card not in robbed), key=suspicion.__getitem__)
    danger = {card: (rank + 1) / len(free) for rank, card in enumerate(free)}
    total = 0.0
    for letter in sorted(loot, key=lambda letter: len(cards_with(letter, grid))):
        holders = [card for card in danger if letter in grid[card]]
        total += prod(sqrt(danger[card]) for card in holders)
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

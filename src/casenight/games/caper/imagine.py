"""The odds of the Thief's secrets, and whole games that fit what the Detective was told.

Both suppose the judge's Thief, who favours familiar words and steals at random.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from casenight.deduction.case.model import Impossible
from casenight.engine.chance import Draws
from casenight.engine.events import Viewer
from casenight.games.caper import events as e
from casenight.games.caper.grid import Card, Grid, can_steal, cards_with, draw_capers, loot_of
from casenight.games.caper.judge.belief import Belief, believe
from casenight.games.caper.judge.evidence import LETTERS_OF, Evidence, Round, evidence_in
from casenight.games.caper.rules import IDEAS
from casenight.games.caper.view import View

_History: TypeAlias = tuple[tuple[Card, str], ...]
"""The card and the letter of each theft so far."""


def odds(events: Sequence[e.CaperEvent], view: View, viewer: Viewer) -> dict[str, Any]:
    """`capers` has each possible word, likeliest first; `cards`, each card as the latest robbed."""
    if view.caper:
        latest = view.thefts[-1].card if view.thefts else None
        return {
            "capers": {view.caper: 1.0},
            "cards": [float(card == latest) for card in range(len(view.grid))],
        }
    belief = _belief(evidence_in(events))
    return {
        "capers": dict(sorted(belief.capers.items(), key=lambda caper: -caper[1])),
        "cards": [belief.cards.get(word, 0.0) for word in view.grid],
    }


def imagine(
    events: Sequence[e.CaperEvent], view: View, viewer: Viewer, rng: Random
) -> list[e.CaperEvent]:
    evidence = evidence_in(events)
    if view.caper:
        caper, thefts = view.caper, list(view.thefts or ())
        _check(caper, thefts, evidence)
    else:
        capers = _belief(evidence).capers
        (caper,) = rng.choices(list(capers), list(capers.values()))
        thefts = _draw_thefts(caper, events, evidence, rng)
    whole: list[e.CaperEvent] = []
    for event in events:
        match event:
            case e.Dealt(ideas=None):
                ideas = draw_capers(event.grid, Draws(rng.randbytes(16), "ideas"), IDEAS)
                whole.append(replace(event, ideas=ideas))
            case e.Planned():
                whole.append(replace(event, word=caper))
            case e.Stole():
                theft = thefts[event.round - 1]
                whole.append(
                    e.Stole(event.seat, event.round, theft.card, theft.letter, theft.thief_card)
                )
            case _:
                whole.append(event)
    return whole


def _belief(evidence: Evidence) -> Belief:
    belief = believe(evidence)
    if not belief.capers:
        raise Impossible("No Caper fits its answers, searches and marks.")
    return belief


def _check(caper: str, thefts: Sequence[e.Theft], evidence: Evidence) -> None:
    """A Thief's answer on meaning may be a slip, so only the marks and the thefts must fit."""
    history = tuple((theft.card, theft.letter) for theft in thefts)
    fitting = dict(_histories(loot_of(caper, evidence.grid), evidence.grid, evidence.rounds))
    if history not in fitting or not Evidence(guesses=evidence.guesses).allowed((caper,)):
        raise Impossible("Its Caper and thefts do not fit its answers, searches and marks.")


def _draw_thefts(
    caper: str, events: Sequence[e.CaperEvent], evidence: Evidence, rng: Random
) -> list[e.Theft]:
    grid = evidence.grid
    histories, weights = zip(*_histories(loot_of(caper, grid), grid, evidence.rounds), strict=True)
    (history,) = rng.choices(histories, weights)
    thefts: list[e.Theft] = []
    unmasked = False
    for event in events:
        if isinstance(event, e.Stole):
            card, letter = history[len(thefts)]
            usable = [
                thief_card
                for thief_card, letters in LETTERS_OF.items()
                if letter in letters and not (unmasked and thief_card == "mastermind")
            ]
            thefts.append(e.Theft(card, letter, rng.choice(usable)))
        elif isinstance(event, e.Caught):
            thefts[-1] = replace(thefts[-1], thief_card=event.thief_card)
            unmasked = unmasked or event.thief_card == "mastermind"
    return thefts


def _histories(
    loot: str, grid: Grid, rounds: Sequence[Round], before: _History = (), weight: float = 1.0
) -> Iterator[tuple[_History, float]]:
    """Each way to steal from one Caper that fits the rounds, weighed as the judge weighs it."""
    robbed = [card for card, _ in before]
    if len(before) == len(rounds):
        if can_steal(loot, grid, robbed):
            yield before, weight
        return
    this = rounds[len(before)]
    if this.clue is not None and this.clue not in robbed:
        return
    for letter in filter(this.letters.__contains__, loot):
        free = [card for card in cards_with(letter, grid) if card not in robbed]
        for card in filter(this.cards.__contains__, free):
            rest, history = loot.replace(letter, "", 1), (*before, (card, letter))
            yield from _histories(rest, grid, rounds, history, weight / len(free))

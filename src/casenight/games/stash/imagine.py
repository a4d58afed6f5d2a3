"""The odds of the deal for one viewer, and whole games that fit what they were told.

Every deal that fits counts as equally likely.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace

from casenight.deduction.case.model import Accusation, Case, Entry, Has, Player, Question
from casenight.deduction.count.odds import Odds, solve
from casenight.deduction.count.report import report
from casenight.engine.events import Viewer, plain
from casenight.games.stash import events as e
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.cards import CARDS, Card
from casenight.games.stash.deck import DECK
from casenight.games.stash.view import StashView

_solve = lru_cache(maxsize=16)(solve)


class Knowledge:
    """All that a viewer knows of the deal, event by event.

    It goes further than the case that the notes are made from: it has the question that is still
    going round, the stash that a wrong accuser has looked at, and the cards revealed at the end.
    """

    def __init__(self, viewer: Viewer, events: Iterable[e.StashEvent] = ()) -> None:
        self._viewer = viewer
        self._set_up = Case(deck=DECK, players=())
        self._asked: tuple[Card, ...] = ()
        self._facts: dict[Entry, None] = {}
        """Without repeats. Who asked tells nothing about the deal, so it is always seat 0."""
        for event in events:
            self.hear(event)

    def hear(self, event: e.StashEvent) -> None:
        stash = self._set_up.stash
        match event:
            case e.Dealt():
                self._set_up = _set_up(event, self._viewer)
            case e.Asked():
                self._asked = event.cards
            case e.Passed():
                self._facts[Question(0, self._asked, passed=(event.seat,))] = None
            case e.Shown():
                self._facts[Question(0, self._asked, shower=event.seat, shown=event.card)] = None
            case e.Peeked(card=str(card)):
                self._place(self._corner(event.location), [card])
            case e.Accused():
                self._facts[Accusation(0, event.cards, correct=event.correct)] = None
                self._place(stash, event.stash or ())
            case e.Revealed():
                self._place(stash, event.stash)
                for seat, hand in enumerate(event.hands):
                    self._place(seat, hand)
                for corner, card in event.corners.items():
                    self._place(self._corner(corner), [card])
            case _:
                pass

    def odds(self, view: StashView) -> Odds:
        """Nobody is asked to show a card unless they hold one."""
        holders = view.question.waiting if view.question else ()
        facts = self._facts | {Question(0, self._asked, shower=seat): None for seat in holders}
        return _solve(replace(self._set_up, log=tuple(facts)))

    def _place(self, owner: int, cards: Iterable[Card]) -> None:
        self._facts.update((Has(owner, card), None) for card in cards)

    def _corner(self, location: Card) -> int:
        return self._set_up.stash - len(CORNERS) + CORNERS.index(location)


def _set_up(dealt: e.Dealt, viewer: Viewer) -> Case:
    players = [Player(f"Seat {seat}", size) for seat, size in enumerate(dealt.hand_sizes)]
    if dealt.corners:
        players += [Player(corner, 1, answers=False) for corner in CORNERS]
    hand = () if viewer is None else dealt.hands[viewer] or ()
    return Case(deck=DECK, players=tuple(players), me=viewer, hand=hand, face_up=dealt.face_up)


def odds(events: Sequence[e.StashEvent], view: StashView, viewer: Viewer) -> dict[str, Any]:
    """As `casenight solve --json` prints them."""
    solved: dict[str, Any] = plain(report(Knowledge(viewer, events).odds(view)))
    return solved


def imagine(
    events: Sequence[e.StashEvent], view: StashView, viewer: Viewer, rng: Random
) -> list[e.StashEvent]:
    chance = np.random.default_rng(rng.getrandbits(64))
    (owners,) = Knowledge(viewer, events).odds(view).sample(1, chance).tolist()
    seats = len(view.hand_sizes)
    *held, (crew, method, location) = (
        tuple([card for card, holder in zip(CARDS, owners, strict=True) if holder == owner])
        for owner in range(seats + len(view.corners) + 1)
    )
    hands, stash = tuple(held[:seats]), (crew, method, location)
    corners = {corner: card for corner, (card,) in zip(CORNERS, held[seats:], strict=False)}

    whole: list[e.StashEvent] = []
    asked: Sequence[Card] = ()
    shown_to: list[set[Card]] = [set() for _ in hands]
    for event in events:
        match event:
            case e.Dealt():
                event = replace(event, hands=hands, stash=stash, corners=corners)
            case e.Asked():
                asked = event.cards
            case e.Shown(card=None):
                cards = [card for card in asked if card in hands[event.seat]]
                # For a holder who runs out of time, the game shows a card that the asker has seen.
                seen = [card for card in cards if event.timed_out and card in shown_to[event.to]]
                event = replace(event, card=rng.choice(seen or cards))
            case e.Peeked():
                event = replace(event, card=corners[event.location])
            case e.Accused():
                event = replace(event, stash=stash)
            case _:
                pass
        if isinstance(event, e.Shown) and event.card:
            shown_to[event.to].add(event.card)
        whole.append(event)
    return whole

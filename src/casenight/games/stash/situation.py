"""A seat's State, typed, with what bots, the judge and the encoder ask of it."""

from functools import cached_property
from typing import Self, TypeAlias

from casenight.deduction.case.model import Case
from casenight.engine.conversion import typed_state
from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState, TypedState
from casenight.games.stash import actions
from casenight.games.stash import events as e
from casenight.games.stash.as_case import case_of, opening_of
from casenight.games.stash.board import Place
from casenight.games.stash.cards import CREW, LOCATIONS, Card, Triple
from casenight.games.stash.evidence import without_repeats
from casenight.games.stash.view import StashView

StashState: TypeAlias = TypedState[e.StashEvent, StashView]


class Situation:
    """All that one seated player knows at one moment."""

    def __init__(self, state: StashState, evidence: Case | None = None) -> None:
        """`evidence` saves reading the events again, for a caller that has it."""
        self._evidence = evidence
        self.seat = state.seat
        self.events = state.events
        self.view = state.view
        self.names = [occupant["name"] for occupant in state.seats]
        self.offered: set[str] = {offer["type"] for offer in state.offers}
        """The types of action that the seat may take now."""
        self.hand = self.view.hand or ()
        self.location = self.view.location
        self.opening = opening_of(self.events)

    @classmethod
    def of(cls, state: SeatState) -> Self:
        if state["seat"] is None:
            raise ValueError("A spectator has no hand to play.")
        return cls(typed_state(state, StashState))

    @cached_property
    def case(self) -> Case:
        return case_of(self.events, self.seat, self.names)

    @cached_property
    def evidence(self) -> Case:
        """The case without its repeats, which has the same odds."""
        return self._evidence or without_repeats(self.case)

    @property
    def place(self) -> Place:
        """Of the seat's pawn. A quick case has none."""
        return self.view.pawns[self.seat]

    @property
    def askable(self) -> tuple[Card, ...]:
        """The locations that a question may name now: none, the pawn's, or all in a quick case."""
        if "ask" not in self.offered:
            return ()
        return (self.location,) if self.location else LOCATIONS

    def asking(self, cards: Triple) -> Action:
        """The action that asks about these cards. Its location is one of `askable`."""
        return actions.ask(*cards[:2]) if self.opening.board else actions.ask(*cards)

    @property
    def origin(self) -> Place:
        """Where the pawn stood before its latest move."""
        before: Place = self.opening.plan.starts[self.seat]
        place = before
        for event in self.events:
            if isinstance(event, e.Moved | e.Undone) and event.seat == self.seat:
                before, place = place, event.location or event.square or place
            elif isinstance(event, e.Asked) and event.cards[0] == CREW[self.seat]:
                place = event.cards[2]
        return before

    @property
    def may_travel(self) -> bool:
        return "roll" in self.offered or "move" in self.offered

    @property
    def showable(self) -> list[Card]:
        """The cards in the hand that answer the question now going round."""
        question = self.view.question
        return [card for card in question.cards if card in self.hand] if question else []

    @property
    def seen(self) -> set[Card]:
        """The hand, the face-up cards, and each card shown to it or looked at in a corner."""
        cards = (event.card for event in self.events if isinstance(event, e.Shown | e.Peeked))
        return {*filter(None, cards), *self.hand, *self.view.face_up}

    def has_done(self, kind: type[e.Moved | e.Asked | e.Shown]) -> bool:
        """Whether this seat has caused such an event."""
        return any(isinstance(event, kind) and event.seat == self.seat for event in self.events)

    def shown_to(self, seat: Seat) -> set[Card]:
        """The cards that this seat has shown to that one."""
        return {
            event.card
            for event in self.events
            if isinstance(event, e.Shown) and event.card
            if (event.seat, event.to) == (self.seat, seat)
        }

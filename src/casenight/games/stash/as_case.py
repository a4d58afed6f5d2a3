"""The events that one seat was told, as a case for the solver."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from casenight.deduction.case.model import Accusation, Case, Has, Player, Question, Showing
from casenight.engine.events import Seat
from casenight.games.stash import events as e
from casenight.games.stash.cards import NAMES, Card
from casenight.games.stash.deck import DECK
from casenight.games.stash.floor_plan import PASSAGES

Told: TypeAlias = Sequence[e.StashEvent]
"""Every event so far, as one seat received it."""

CORNERS = tuple(PASSAGES)
"""The face-down cards of a two-player game follow the seats, in this order."""


class Clue(NamedTuple):
    """An entry of the case's log, with the turn and the events that it came from."""

    entry: Question | Accusation | Has
    turn: int
    seqs: range


def opening_of(told: Told) -> e.Opened:
    opening = told[0]
    if not isinstance(opening, e.Opened):
        raise ValueError("The events must start at the opening of the game.")
    return opening


def case_of(told: Told, seat: Seat, names: Sequence[str]) -> Case:
    dealt = next(event for event in told if isinstance(event, e.Dealt))
    players = [Player(name, size) for name, size in zip(names, dealt.hand_sizes, strict=True)]
    if dealt.corners:
        players += [Player(f"{NAMES[corner]} corner", 1, answers=False) for corner in CORNERS]
    return Case(
        deck=DECK,
        players=tuple(players),
        me=seat,
        hand=dealt.hands[seat] or (),
        face_up=dealt.face_up,
        log=tuple(clue.entry for clue in clues(told)),
        everyone_shows=opening_of(told).everyone_shows,
    )


def clues(told: Told) -> Iterator[Clue]:
    """A question counts once all its answers are in, or it has gone all the way round."""
    opening, turn, asked_at = opening_of(told), 0, 0
    seats = opening.seats
    cards: tuple[Card, ...] = ()
    passed: tuple[Seat, ...] = ()
    showings: dict[Seat, Card | None] = {}
    for seq, event in enumerate(told, 1):
        match event:
            case e.TurnBegan():
                turn = event.number
            case e.Asked():
                cards, passed, showings, asked_at = event.cards, (), {}, seq
            case e.Passed():
                passed += (event.seat,)
            case e.Shown():
                showings[event.seat] = event.card
                if not opening.everyone_shows or len(passed) + len(showings) == seats - 1:
                    # In turn order, so that who was quickest changes no advice.
                    order = [*range(event.to, seats), *range(event.to)]
                    answers = [Showing(s, showings[s]) for s in order if s in showings]
                    question = Question.answered(event.to, cards, passed, answers, turn)
                    yield Clue(question, turn, range(asked_at, seq + 1))
            case e.Unanswered():
                question = Question(event.seat, cards, passed, turn=turn)
                yield Clue(question, turn, range(asked_at, seq + 1))
            case e.Accused(correct=False):
                yield Clue(Accusation(event.seat, event.cards, turn), turn, range(seq, seq + 1))
            case e.Peeked(card=str(card)):
                corner = seats + CORNERS.index(event.location)
                yield Clue(Has(corner, card, turn), turn, range(seq, seq + 1))
            case _:
                pass

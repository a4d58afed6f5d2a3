"""A repeat gives the Detective the same grid, and a Thief who is after the same Caper."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final

from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.engine.repeats import Repeats
from casenight.games.caper.events import DETECTIVE, CaperEvent, Planned, Started
from casenight.games.caper.state import begin, evolve


def _turns(events: Sequence[CaperEvent], seat: Seat) -> int:
    """Each round is one, and so are the last Interrogation and the last guess."""
    assert isinstance(events[0], Started)
    states = list(accumulate(events[1:], evolve, initial=begin(events[0])))
    last_steps = {state.step for state in states} & {"last_interrogation", "last_guess"}
    return states[-1].round + len(last_steps)


def _hiding(events: Sequence[CaperEvent], seat: Seat) -> Action | None:
    plans = (event for event in events if isinstance(event, Planned) and event.seat == seat)
    return next(({"type": "plan", "word": plan.word} for plan in plans), None)


REPEATS: Final = Repeats(turns=_turns, solver=DETECTIVE, hiding=_hiding)

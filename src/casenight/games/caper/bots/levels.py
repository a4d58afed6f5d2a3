"""One bot a level, for whichever seat it is given."""

from random import Random

from casenight.engine.offers import Action
from casenight.engine.seat_state import Level, SeatState
from casenight.games.caper.events import THIEF


def play(level: Level, state: SeatState, rng: Random) -> Action:
    # Imported here because they bring NumPy, which only the processes that think need.
    from casenight.games.caper.bots import detective, thief

    if state["view"]["step"] == "answer":
        # A bot that stands in for a person may find a question waiting, and will not guess.
        return {"type": "answer", "reply": "unfair"}
    role = thief if state["seat"] == THIEF else detective
    action: Action = getattr(role, level)(state, rng)
    return action

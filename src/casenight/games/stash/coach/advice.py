"""The lessons that a player has reached, and a hint for their prompt."""

from casenight.engine.coaching import Advice
from casenight.engine.seat_state import SeatState
from casenight.games.stash.bots.insight import insight_into
from casenight.games.stash.bots.situation import Situation
from casenight.games.stash.coach.hints import hint
from casenight.games.stash.coach.lessons import lessons


def advise(state: SeatState) -> Advice:
    if state["seat"] is None:
        return Advice()
    now = Situation(state)
    insight = insight_into(now.case, read_tells=False)
    return Advice(lessons(now, insight), hint(now, insight) if now.offers else None)

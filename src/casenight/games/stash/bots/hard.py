"""Counts every deal, reads the table, and takes a chance when a rival is about to win."""

from random import Random

from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.stash.actions import accuse, end, show
from casenight.games.stash.judge.insight import Insight, by_tells
from casenight.games.stash.judge.rivals import LONG_SHOT, SURE, chance_by_playing_on
from casenight.games.stash.judge.showing import least_telling
from casenight.games.stash.judge.travel import ANYWHERE, travel
from casenight.games.stash.situation import Situation


def hard(state: SeatState, rng: Random) -> Action:
    now = Situation.of(state)
    if "show" in now.offered:
        return show(least_telling(now))
    insight = by_tells(now.case)
    sure = insight.confidence >= SURE
    # A question costs nothing, so short of certainty it comes before the accusation.
    if "accuse" in now.offered and (insight.confidence == 1 or (sure and "ask" not in now.offered)):
        return accuse(insight.favourite)
    if now.may_travel and (step := travel(now, ANYWHERE if sure else insight.worth)):
        return step
    if now.askable:
        return now.asking(insight.best_among(now.askable))
    if "accuse" in now.offered and _worth_a_gamble(now, insight, rng):
        return accuse(insight.favourite)
    return end()


def _worth_a_gamble(now: Situation, insight: Insight, rng: Random) -> bool:
    chance = insight.confidence
    return chance >= LONG_SHOT and chance >= chance_by_playing_on(now, insight.odds, rng)

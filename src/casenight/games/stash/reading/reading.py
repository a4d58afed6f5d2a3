"""One seat's reading of one position."""

from functools import cached_property, lru_cache

from casenight.deduction.count.odds import Odds, solve
from casenight.games.stash.reading.belief import Belief
from casenight.games.stash.reading.fitted import Fitted, fitted
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.race import Standing


class Reading:
    """Each part is worked out when it is first needed."""

    def __init__(self, history: History, numbers: Fitted) -> None:
        self.history, self.numbers = history, numbers
        self.counted: Odds = solve(history.case)
        """The exact odds, which take every deal that fits as equally likely."""

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.history, self.numbers.tells, self.counted)

    @cached_property
    def standing(self) -> Standing:
        return Standing(self.belief, self.numbers.race)

    @property
    def by_playing_on(self) -> float:
        """The chance of winning without an accusation on this turn."""
        return self.standing.by_playing_on if self.history.contenders else 1.0


@lru_cache(maxsize=16)
def reading_of(history: History) -> Reading:
    return Reading(history, fitted())

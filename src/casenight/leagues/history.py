"""What a league's earlier rounds mean for the seating of its next."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import TypeAlias

from casenight.engine.game import AnyGame
from casenight.storage.leagues import Fixture

Who: TypeAlias = str | None
"""A player's id, or `None` for a bot."""


class History:
    def __init__(self, game: AnyGame, fixtures: Sequence[Fixture]) -> None:
        self.met: Counter[tuple[Who, Who]] = Counter()
        """How often two have shared a table. Each pair is here both ways round."""
        self.just_met: set[tuple[Who, Who]] = set()
        """The pairs of the last round."""
        self.partnered: Counter[tuple[Who, Who]] = Counter()
        self.roles: Counter[tuple[Who, int]] = Counter()
        """How often a player has had a seat, in a game with roles."""
        self.last_role: dict[Who, int] = {}
        self.firsts_owed: dict[Who, float] = defaultdict(float)
        """A player's fair share of first moves so far, less those that they have had."""
        for fixture in fixtures:
            self._add(game, fixture)
            if fixture.round == fixtures[-1].round:
                self.just_met.update(permutations(fixture.seats, 2))

    def lean(self, who: Who) -> int:
        """How many more games they have had in the first role than in the second."""
        return self.roles[who, 0] - self.roles[who, 1]

    def _add(self, game: AnyGame, fixture: Fixture) -> None:
        seats = fixture.seats
        self.met.update(permutations(seats, 2))
        for team in game.teams(len(seats)):
            self.partnered.update(permutations([seats[seat] for seat in team], 2))
        for seat, who in enumerate(seats):
            if who and game.roles:
                self.roles[who, seat] += 1
                self.last_role[who] = seat
            if who and fixture.first is not None:
                self.firsts_owed[who] += 1 / len(seats) - (seat == fixture.first)

"""The order of a league's entrants."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from casenight.engine.game import AnyGame
from casenight.leagues.outcomes import Outcome
from casenight.leagues.points import points_of
from casenight.storage.leagues import Entrant


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    points: int = 0
    opponents: list[str] = field(default_factory=list)


class Placing(NamedTuple):
    place: int
    entrant: Entrant
    tally: Tally
    opposition: float
    """The mean of their opponents' points per game."""


def tallies(game: AnyGame, outcomes: Sequence[Outcome]) -> dict[str, Tally]:
    """By player. Someone who has not played has an empty one."""
    found: dict[str, Tally] = defaultdict(Tally)
    for outcome in outcomes:
        seats, points = outcome.fixture.seats, points_of(outcome)
        for team in game.teams(len(seats)) if outcome.counts else ():
            opponents = [who for seat, who in enumerate(seats) if who and seat not in team]
            for seat in team:
                if who := seats[seat]:
                    tally = found[who]
                    tally.played += 1
                    tally.won += seat in outcome.winners
                    tally.points += points[seat]
                    tally.opponents += opponents
    return found


def standings(
    game: AnyGame, entrants: Sequence[Entrant], outcomes: Sequence[Outcome]
) -> list[Placing]:
    """By points, then opposition, then wins. Those who are level in all three share a place."""
    of = tallies(game, outcomes)

    def unplaced(entrant: Entrant) -> Placing:
        tally = of[entrant.player.id]
        rates = [of[who].points / of[who].played for who in tally.opponents]
        return Placing(0, entrant, tally, _to_one_decimal(fmean(rates)) if rates else 0.0)

    seated = {who for outcome in outcomes for who in outcome.fixture.seats}
    listed = [
        unplaced(one)
        for one in entrants
        if one.status != "removed" and (one.status != "dropped" or one.player.id in seated)
    ]
    places: dict[tuple[float, ...], int] = {}
    return [
        one._replace(place=places.setdefault(_merit(one), place))
        for place, one in enumerate(sorted(listed, key=_merit, reverse=True), 1)
    ]


def _merit(one: Placing) -> tuple[float, ...]:
    return one.tally.points, one.opposition, one.tally.won


def _to_one_decimal(value: float) -> float:
    """A half goes up, as it does on paper, also where a float falls just short of it."""
    return math.floor(round(value * 10, 6) + 0.5) / 10

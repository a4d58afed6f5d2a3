"""Who takes which seat at one table: roles, partners and the first move go round."""

from collections.abc import Sequence
from itertools import combinations, permutations
from random import Random

from casenight.engine.events import Seat
from casenight.engine.game import AnyGame
from casenight.leagues.history import History, Who


def in_seat_order(
    game: AnyGame, table: Sequence[Who], first: Seat | None, history: History, rng: Random
) -> tuple[Who, ...]:
    """`first` is the seat that the deal has picked to start. Chance settles what is left open."""
    shuffled, teams = rng.sample(table, len(table)), game.teams(len(table))

    def unfairness(order: Sequence[Who]) -> tuple[float, ...]:
        partners = [pair for team in teams for pair in combinations(team, 2)]
        return (
            sum(history.roles[who, seat] for seat, who in enumerate(order)),
            sum(history.last_role.get(who) == seat for seat, who in enumerate(order)),
            sum(history.partnered[order[one], order[other]] for one, other in partners),
            0 if first is None else -round(history.firsts_owed[order[first]], 6),
        )

    if game.roles or len(teams) < len(table):
        return min(permutations(shuffled), key=unfairness)
    return min(((*shuffled[n:], *shuffled[:n]) for n in range(len(table))), key=unfairness)

"""A league's seating and scoring without a server: chance stands in for the games."""

from casenight.leagues.history import History
from casenight.leagues.outcomes import Outcome
from casenight.leagues.pairing import pair
from casenight.leagues.points import role_points
from casenight.leagues.seat_order import in_seat_order
from casenight.leagues.sizes import table_sizes
from casenight.leagues.standings import tallies
from casenight.storage.leagues import Fixture


def play_rounds(game, entrants, size, rounds, rng, odds=None):
    """Every table's outcome. `odds` weighs each side's chance to win."""
    everyone, outcomes = [f"p{number}" for number in range(entrants)], []
    for round_number in range(1, rounds + 1):
        history = History(game, [one.fixture for one in outcomes])
        so_far, worth = tallies(game, outcomes), role_points(game, outcomes)
        points = {who: so_far[who].points for who in everyone}
        tables = pair(points, table_sizes(entrants, game.seats, size), history, rng.getrandbits(32))
        for number, table in enumerate(tables, 1):
            first = rng.randrange(len(table)) if game.first_seat else None
            fixture = Fixture(
                code="",
                round=round_number,
                number=number,
                started_at=0,
                seats=in_seat_order(game, table, first, history, rng),
                first=first,
                role_points=worth,
            )
            [winners] = rng.choices(game.teams(len(table)), odds)
            outcomes.append(Outcome(fixture, "finished", True, tuple(winners)))
    return outcomes

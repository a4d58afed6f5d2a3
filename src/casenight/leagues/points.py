"""What a game is worth. At any table and in either role, an average player expects the same."""

from collections.abc import Sequence

from casenight.engine.game import AnyGame
from casenight.leagues.outcomes import Outcome

STAKE = 10
"""The points that each seat puts in, and takes back in a draw."""
_EVEN_WINS = 5
"""Wins that are supposed for each role before any game, so that a few results count for little."""
_MOST_FOR_A_ROLE = 4 * STAKE


def points_of(outcome: Outcome) -> list[int]:
    """For each seat. The share of a bot, or of someone who has gone, goes to nobody."""
    seats, role_points = range(len(outcome.fixture.seats)), outcome.fixture.role_points
    if outcome.drawn:
        return [0 if seat in outcome.gone else STAKE for seat in seats]
    shares = len(outcome.winners) + outcome.won_by_bots

    def prize(seat: int) -> int:
        return role_points[seat] if role_points and shares == 1 else STAKE * len(seats) // shares

    return [prize(seat) if seat in outcome.winners else 0 for seat in seats]


def role_points(game: AnyGame, earlier: Sequence[Outcome]) -> tuple[int, ...]:
    """What a win in each role is worth: the stake, over that role's share of this league's wins.

    Only games that people played out against each other tell anything about the roles.
    """
    wins = [_EVEN_WINS] * len(game.roles)
    for one in earlier if game.roles else ():
        if one.status == "finished" and not one.gone and all(one.fixture.seats):
            for seat in one.winners:
                wins[seat] += 1
    return tuple(min(round(STAKE * sum(wins) / won), _MOST_FOR_A_ROLE) for won in wins)

"""What a series of games says about the bots that played it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import NormalDist

from casenight.arena.contest import Result

_Z = NormalDist().inv_cdf(0.975)
_LOSSES_KEPT = 3


@dataclass(frozen=True)
class Standings:
    games: int
    wins: list[int]
    draws: int
    """Games that nobody won, those that reached the cap included."""
    capped: int
    first_losses: list[list[int]] = field(default_factory=list)
    """Per bot, the numbers of the first few games that another bot won and it did not."""

    def share(self, bot: int) -> float:
        return self.wins[bot] / self.games

    def interval(self, bot: int) -> tuple[float, float]:
        """Wilson's 95 % interval for the bot's share of wins; it holds up near 0 and 1."""
        share, weight = self.share(bot), _Z**2 / self.games
        middle = share + weight / 2
        reach = math.sqrt(weight * (share * (1 - share) + weight / 4))
        return max(0, (middle - reach) / (1 + weight)), min(1, (middle + reach) / (1 + weight))

    def describe(self, bot: int) -> str:
        low, high = self.interval(bot)
        return f"{self.share(bot):.1%} ({low:.1%} to {high:.1%})"


def tally(results: Iterable[Result]) -> Standings:
    games = draws = capped = 0
    wins: list[int] = []
    losses: list[list[int]] = []
    for result in results:
        wins = wins or [0] * len(result.seated)
        losses = losses or [[] for _ in result.seated]
        for bot, lost in enumerate(losses):
            if bot in result.winners:
                wins[bot] += 1
            elif result.winners and len(lost) < _LOSSES_KEPT:
                lost.append(games)
        games += 1
        draws += not result.winners
        capped += result.capped
    return Standings(games, wins, draws, capped, losses)

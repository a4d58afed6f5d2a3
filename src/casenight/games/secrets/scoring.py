"""The end of the game (D14 and D15)."""

from casenight.engine.events import Seat
from casenight.games.secrets.events import Revealed
from casenight.games.secrets.state import Player, State
from casenight.games.secrets.teams import teams


def points_of(player: Player) -> tuple[int, int, int]:
    latest_secret = max(map(player.time_at, player.face_down), default=0)
    return latest_secret, player.locker, player.evidence // 2


def reveal(state: State) -> Revealed:
    points = tuple(map(points_of, state.players))

    def standing(team: tuple[Seat, ...]) -> tuple[int, int]:
        return sum(sum(points[s]) for s in team), sum(state.players[s].locker for s in team)

    best = max(map(standing, teams(state.seats)))
    winners = sorted(seat for team in teams(state.seats) if standing(team) == best for seat in team)
    cards = tuple(tuple(card.time if card else None for card in p.cards) for p in state.players)
    return Revealed(None, cards, points, tuple(winners))


def winners(state: State) -> tuple[Seat, ...]:
    return state.result.winners if state.result else ()

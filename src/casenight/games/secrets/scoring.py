"""The end of the game (D14 and D15)."""

from casenight.engine.events import Seat
from casenight.games.secrets.events import Revealed
from casenight.games.secrets.state import Player, State
from casenight.games.secrets.teams import teams


def points_of(player: Player) -> tuple[int, int, int]:
    latest_secret = max(map(player.time_at, player.face_down), default=0)
    return latest_secret, player.locker, player.evidence // 2


def wins_a_dead_heat(seats: int, first: Seat) -> Seat | None:
    """Between two, this makes up for the other's first move. Larger tables need no such help."""
    return 1 - first if seats == 2 else None


def reveal(state: State) -> Revealed:
    points = tuple(map(points_of, state.players))

    def standing(team: tuple[Seat, ...]) -> tuple[int, int, bool]:
        return (
            sum(sum(points[seat]) for seat in team),
            sum(state.players[seat].locker for seat in team),
            wins_a_dead_heat(state.seats, state.first) in team,
        )

    best = max(map(standing, teams(state.seats)))
    winners = sorted(seat for team in teams(state.seats) if standing(team) == best for seat in team)
    cards = tuple(tuple(card.time if card else None for card in p.cards) for p in state.players)
    return Revealed(None, cards, points, tuple(winners))


def winners(state: State) -> tuple[Seat, ...]:
    return state.result.winners if state.result else ()

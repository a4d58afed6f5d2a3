"""Who plays with whom (D4)."""

from functools import cache

from casenight.engine.events import Seat


def partner_of(seat: Seat, seats: int) -> Seat | None:
    return (seat + 2) % 4 if seats == 4 else None


@cache
def team_of(seat: Seat, seats: int) -> tuple[Seat, ...]:
    return tuple(other for other in range(seats) if other in (seat, partner_of(seat, seats)))


@cache
def opponents_of(seat: Seat, seats: int) -> tuple[Seat, ...]:
    return tuple(other for other in range(seats) if other not in team_of(seat, seats))


def teams(seats: int) -> list[tuple[Seat, ...]]:
    return sorted({team_of(seat, seats) for seat in range(seats)})

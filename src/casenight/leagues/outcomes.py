"""How each of a league's tables stands, from its result, its room and the organiser's word."""

from typing import Literal, NamedTuple, TypeAlias

from casenight.engine.events import Seat
from casenight.storage.leagues import Fixture, StoredLeague
from casenight.tables.model.room import Room
from casenight.tables.model.snapshot import read_room

TableStatus: TypeAlias = Literal["playing", "finished", "ended", "abandoned", "closed"]
"""The organiser `ended` it, every player has `abandoned` it, or the operator `closed` it."""


class Outcome(NamedTuple):
    fixture: Fixture
    status: TableStatus
    counts: bool
    winners: tuple[Seat, ...] = ()
    """In a game that counts, none means a draw. Someone who left is here only by a ruling."""
    won_by_bots: int = 0
    """Winning seats whose players had left."""
    gone: frozenset[Seat] = frozenset()
    """Those who left, were removed or never came."""
    coached: frozenset[Seat] = frozenset()
    room: Room | None = None
    """While the game runs."""

    @property
    def drawn(self) -> bool:
        return self.counts and not self.winners and not self.won_by_bots


def outcomes_of(league: StoredLeague) -> list[Outcome]:
    return [_ruled(as_played(league, fixture)) for fixture in league.fixtures]


def as_played(league: StoredLeague, fixture: Fixture) -> Outcome:
    """Without the organiser's ruling."""
    if result := league.results.get(fixture.code):
        winners = tuple(one.seat for one in result if one.ending == "won")
        gone = frozenset(one.seat for one in result if one.ending in ("left", "removed"))
        coached = frozenset(one.seat for one in result if one.coached)
        won_by_bots = sum(one.bot_won for one in result)
        return Outcome(fixture, "finished", True, winners, won_by_bots, gone, coached)
    row, seats = league.unfinished.get(fixture.code), frozenset(range(len(fixture.seats)))
    room = read_room(row.room) if row else None
    if room is None or room.shut_down:
        if fixture.ended_with is None:
            return Outcome(fixture, "closed", False)
        return Outcome(fixture, "ended", True, gone=seats - set(fixture.ended_with))
    if not room.members:
        return Outcome(fixture, "abandoned", True, gone=seats)
    gone = frozenset(seat for seat, seated in room.taken() if seated.left)
    return Outcome(fixture, "playing", False, gone=gone, room=room)


def _ruled(outcome: Outcome) -> Outcome:
    if (ruling := outcome.fixture.ruling) is None:
        return outcome
    return outcome._replace(counts=ruling.counts, winners=ruling.winners, won_by_bots=0)

"""The seats, options and score of a table, as everyone is told them."""

from typing import Any, NamedTuple

from casenight.engine.events import Seat, plain
from casenight.tables.model.evening import Score, Standing
from casenight.tables.model.labels import with_labels
from casenight.tables.model.room import Room, Seated
from casenight.tables.model.seating import options_in_force
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.views.wire import SeatInfo, Watcher

_FREE = SeatInfo(None, None, "", None, *[False] * 8)


class Roster(NamedTuple):
    seats: tuple[SeatInfo, ...]
    options: dict[str, Any]
    host: Seat | None
    score: Score | None
    benched: tuple[Watcher, ...]


def roster_of(snapshot: Snapshot) -> Roster:
    game, room, status = snapshot.game, snapshot.room, snapshot.row.status
    seats = seats_of(room)
    return Roster(
        seats=seats,
        options=plain(options_in_force(room, game)) if status == "waiting" else room.options,
        host=None if room.league else room.seat_of(room.host),
        score=_score_after(room, seats) if status == "over" else room.earlier,
        benched=tuple(Watcher(s.player, s.label or s.name) for s in room.benched if s.player),
    )


def seats_of(room: Room) -> tuple[SeatInfo, ...]:
    return tuple(_info(seated, room) if seated else _FREE for seated in with_labels(room).seats)


def _info(seated: Seated, room: Room) -> SeatInfo:
    return SeatInfo(
        name=seated.name,
        bot=seated.bot,
        label=seated.label or seated.name,
        player=None if seated.erased else seated.player,
        away=seated.away,
        stand_in=seated.stand_in,
        left=seated.left,
        awaited=seated.awaited,
        coached=seated.coached,
        removed=seated.removed or seated.player in room.banned,
        declined=seated.declined,
        program=seated.program,
    )


def _score_after(room: Room, seats: tuple[SeatInfo, ...]) -> Score:
    """A person is followed from game to game by their id, and a bot by its name."""
    earlier = room.earlier or Score(0, ())
    standings = {standing.player or standing.label: standing for standing in earlier.standings}
    for seat, info in enumerate(seats):
        if info.left:  # What a bot does with the seat is not theirs.
            continue
        player = room.at(seat).player
        who = player or info.label
        wins = standings[who].wins if who in standings else 0
        standings[who] = Standing(info.label, player, wins + (seat in room.winners))
    return Score(earlier.games + 1, tuple(sorted(standings.values(), key=lambda s: -s.wins)))

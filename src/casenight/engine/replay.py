"""From a match to its record, and from a record back to any moment of the match."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Literal

import msgspec

from casenight.engine.chance import hash_of
from casenight.engine.errors import Malformed
from casenight.engine.events import E, Move, Viewer, numbered, plain
from casenight.engine.game import AnyGame, Game, S, V
from casenight.engine.match import AnyMatch, Match
from casenight.engine.options import Options
from casenight.engine.record import FORMAT, Record, RecordedMove
from casenight.engine.seat_state import Occupant


class Frame(msgspec.Struct, frozen=True):
    """The view once the events up to `seq` have happened."""

    seq: int
    view: Any


class Replay(msgspec.Struct, frozen=True):
    events: list[dict[str, Any]]
    frames: list[Frame]


def record_of(
    match: AnyMatch, seats: Sequence[Occupant], options: Options, code: str = ""
) -> Record:
    return Record(
        format=FORMAT,
        game=match.game.id,
        code=code,
        seats=list(seats),
        options=plain(options),
        seed=match.seed,
        seed_hash=hash_of(match.seed),
        events=[numbered(event, seq) for seq, event in enumerate(match.events, 1)],
        moves=[
            RecordedMove(move.seq, move.seat, plain(move.action))
            for move in match.moves
            if move.seat is not None
        ],
        winners=match.winners,
    )


def moves_of(game: Game[S, E, V], record: Record) -> list[Move[E]]:
    events: list[E] = []
    for seq, event in enumerate(record.events, 1):
        try:
            events.append(msgspec.convert(event, game.event_type))
        except msgspec.ValidationError as error:
            raise Malformed(f"The record is damaged at event {seq}: {error}.") from None
    starts = [1, *(move.seq for move in record.moves), len(events) + 1]
    causes = [(None, None), *((move.seat, move.action) for move in record.moves)]
    moves = []
    for (start, stop), (seat, action) in zip(pairwise(starts), causes, strict=True):
        if not start < stop <= len(events) + 1:
            raise Malformed(f"The record is damaged at event {start}: its moves are out of order.")
        moves.append(Move(start, seat, action, tuple(events[start - 1 : stop - 1])))
    return moves


def positions(game: Game[S, E, V], record: Record) -> Iterator[Match[S, E, V]]:
    """One match, yielded after the set-up and again after each move. It never calls `decide`."""
    match = Match(game, record.seed, [])
    for move in moves_of(game, record):
        match.apply(move)
        yield match


def replay(game: AnyGame, record: Record, viewer: Viewer | Literal["all"]) -> Replay:
    """The game move by move, as `viewer` saw it or with everything revealed."""
    frames = []
    for match in positions(game, record):
        view = game.open_view(match.state) if viewer == "all" else match.view(viewer)
        frames.append(Frame(match.seq, view))
    return Replay(record.events if viewer == "all" else match.events_for(viewer), frames)

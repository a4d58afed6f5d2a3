"""Opening a record that a visitor brings. This runs in a worker, and nothing is stored."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from casenight.engine.errors import Malformed, Refusal
from casenight.engine.events import Seat, Viewer
from casenight.engine.game import AnyGame
from casenight.engine.match import MOVE_LIMIT
from casenight.engine.record import Record, read_record
from casenight.engine.replay import Replay, replay
from casenight.engine.verify import verify
from casenight.runtime.errors import NotFound
from casenight.tables.model.labels import labels
from casenight.tables.social.names import NAME_LENGTH, read_name
from casenight.tables.views.recorded import state_of_record
from casenight.tables.views.wire import State


class OpenedRecord(Struct):
    """`verdict` says what was checked."""

    state: State
    verdict: str


def with_record(
    games: Mapping[str, AnyGame], data: bytes, work: Callable[..., object], *arguments: object
) -> object:
    """`work(game, record, *arguments)`, for a record that is sound. Any other is refused."""
    record = read_record(data)
    if (game := games.get(record.game)) is None:
        raise Malformed(f"This is a record of {record.game[:40]!r}, a game that this site lacks.")
    if len(record.moves) > MOVE_LIMIT:
        raise Malformed(f"This page opens records of up to {MOVE_LIMIT:,} moves.", "too_long")
    game.check_seats(len(record.seats))
    if not (verdict := verify(game, record)).sound:
        raise Malformed(verdict.message, "unsound")
    try:
        return work(game, _with_labels(record), *arguments)
    except Refusal:
        raise
    except Exception:
        if record.events[0]["rules"] == game.version:
            raise
        # Some moves under retired rules are taken on trust, and these made no sense.
        raise Malformed("This record is damaged: its moves do not fit its game.") from None


def opened(game: AnyGame, record: Record) -> OpenedRecord:
    return OpenedRecord(state_of_record(game, record), verify(game, record).message)


def replayed(game: AnyGame, record: Record, typed: str) -> Replay:
    return replay(game, record, read_viewer(typed, len(record.seats)))


def reviewed(game: AnyGame, record: Record, seat: Seat) -> object:
    if game.review is None:
        raise NotFound(f"{game.title} has no review.", "not_offered")
    if seat not in range(len(record.seats)):
        raise Malformed(f"This game has seats 0 to {len(record.seats) - 1}.", "bad_seat")
    return game.review(record, seat, None, False)


def read_viewer(typed: str, seats: int) -> Viewer | Literal["all"]:
    viewers: dict[str, Viewer | Literal["all"]] = {"all": "all", "spectator": None}
    viewers |= {str(seat): seat for seat in range(seats)}
    if (asked := typed.strip().casefold()) not in viewers:
        raise Malformed(f'"as" is one of: {", ".join(viewers)}.', "bad_seat")
    return viewers[asked]


def _with_labels(record: Record) -> Record:
    """The arena names a seat after its bot, so names may be long, and the same."""
    names = labels(read_name(one["name"].strip()[:NAME_LENGTH]) for one in record.seats)
    seats = [one.copy() for one in record.seats]
    for one, name in zip(seats, names, strict=True):
        one["name"] = name
    return replace(record, seats=seats)

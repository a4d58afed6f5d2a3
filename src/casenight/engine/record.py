"""A finished game with nothing hidden, as one JSON file (docs/records.md)."""

from typing import Any, Final

import msgspec

from casenight.engine.errors import Malformed
from casenight.engine.events import Seat
from casenight.engine.json_file import read_json
from casenight.engine.offers import Action
from casenight.engine.seat_state import Occupant

FORMAT: Final = 1
MAX_BYTES: Final = 8 * 2**20


class RecordedMove(msgspec.Struct, frozen=True):
    """Who caused the events from `seq` up to the next move's. No action: the clock ran out."""

    seq: int
    seat: Seat
    action: Action | None


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: int
    game: str
    code: str
    seats: list[Occupant]
    options: dict[str, Any]
    seed: str
    seed_hash: str
    events: list[dict[str, Any]]
    moves: list[RecordedMove]
    winners: list[Seat]


def read_record(data: bytes) -> Record:
    """Reads a record as an editor may have saved it: UTF-8, -16 or -32, marked or not."""
    if len(data) > MAX_BYTES:
        raise Malformed(f"A record is at most {MAX_BYTES // 2**20} MB; this file is larger.")
    document = read_json(data)
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise Malformed('This is not a game record: it has no "format" number.')
    if version > FORMAT:
        raise Malformed(
            f"This record has format {version}, and this Casenight reads up to {FORMAT}. "
            "Upgrade Casenight to open it."
        )
    try:
        return msgspec.convert(document, Record)
    except msgspec.ValidationError as error:
        raise Malformed(f"This record is damaged: {error}.") from None

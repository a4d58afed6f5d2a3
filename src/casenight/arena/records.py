"""Writing the arena's records into a folder."""

import tempfile
from pathlib import Path

import msgspec

from casenight.engine.errors import Refusal
from casenight.engine.record import Record


def check_folder(folder: Path) -> None:
    """Makes the folder, and finds out before the first game whether it takes files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unwritable(folder, error) from None


def write_record(file: Path, record: Record) -> None:
    try:
        file.write_bytes(msgspec.json.encode(record))
    except OSError as error:
        raise _unwritable(file.parent, error) from None


def _unwritable(folder: Path, error: OSError) -> Refusal:
    return Refusal(f"Cannot write records in {folder}: {error.strerror}.", "unwritable")

"""`casenight verify`."""

from pathlib import Path
from typing import Annotated

import typer

from casenight.cli.failure import fail
from casenight.engine import verify as checking
from casenight.engine.errors import Refusal
from casenight.engine.record import MAX_BYTES, read_record


def verify(record: Annotated[Path, typer.Argument(help="A game record (JSON).")]) -> None:
    """Check a game record against its seed and the rules."""
    from casenight.games import GAMES

    try:
        with record.open("rb") as file:
            played = read_record(file.read(MAX_BYTES + 1))
    except OSError as error:
        fail(f"Cannot read {record}: {error.strerror}.")
    except Refusal as refusal:
        fail(f"{record}: {refusal.message}")
    if played.game not in GAMES:
        fail(f"{record} is a record of {played.game[:40]!r}, a game that this Casenight lacks.")
    verdict = checking.verify(GAMES[played.game], played)
    if not verdict.sound:
        fail(verdict.message)
    typer.echo(f"Sound. {verdict.message}\nSeed hash: {played.seed_hash}")

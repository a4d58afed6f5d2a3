"""`casenight copy`."""

from pathlib import Path
from typing import Annotated

import typer

from casenight.cli.failure import fail
from casenight.storage.errors import CannotOpen


def copy(
    source: Annotated[str, typer.Argument(help="A data folder, a backup file or a database URL.")],
    target: Annotated[str, typer.Argument(help="A data folder or database URL with no store yet.")],
) -> None:
    """Copy a whole store: restore a backup, or move between SQLite and PostgreSQL."""
    from casenight.storage.copy import copy_store

    try:
        rows = copy_store(_location(source), _location(target))
    except CannotOpen as error:
        fail(str(error))
    typer.echo(
        f"Copied {rows['players']:,} players, {rows['tables']:,} tables "
        f"and {rows['moves']:,} moves."
    )


def _location(typed: str) -> Path | str:
    return typed if "://" in typed else Path(typed)

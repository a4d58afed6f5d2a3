"""`casenight backup`."""

from typing import Annotated

import typer

from casenight.cli.data_folder import DEFAULT_DATA, DataFolder
from casenight.cli.failure import fail
from casenight.storage.errors import CannotOpen


def backup(
    to: Annotated[str, typer.Argument(help="A new file, or a folder to put a dated file in.")],
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Save the SQLite store as one file. The server can keep running."""
    from casenight.storage.backup import back_up

    try:
        saved = back_up(data, to)
    except CannotOpen as error:
        fail(str(error))
    typer.echo(f"Saved {saved}. To restore it: casenight copy FILE NEW_DATA_FOLDER")

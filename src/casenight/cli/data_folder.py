"""The `--data` option, which `serve` and `backup` must read alike."""

from pathlib import Path
from typing import Annotated, Final

import typer
from platformdirs import user_data_path

DEFAULT_DATA: Final = user_data_path("casenight", appauthor=False)

DataFolder = Annotated[
    Path, typer.Option("--data", envvar="CASENIGHT_DATA", help="The folder of the SQLite store.")
]

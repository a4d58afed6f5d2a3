"""The `casenight` command.

A command imports its heavy dependencies when it runs, so that the others start quickly.
"""

from importlib.metadata import version
from typing import Annotated

import typer

from casenight.cli.admin import admin
from casenight.cli.arena import arena
from casenight.cli.backup import backup
from casenight.cli.connect import connect
from casenight.cli.copy import copy
from casenight.cli.puzzles import puzzles
from casenight.cli.serve import serve
from casenight.cli.solve import solve
from casenight.cli.verify import verify

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(arena)
app.command()(connect)
app.command()(solve)
app.command()(puzzles)
app.command()(verify)
app.command()(backup)
app.command()(copy)
app.add_typer(admin, name="admin")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"casenight {version('casenight')}")
        raise typer.Exit


@app.callback()
def casenight(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Print the version and exit."),
    ] = False,
) -> None:
    """Deduction games for phones and laptops."""

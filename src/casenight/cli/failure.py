"""How a command gives up."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """Say why on standard error and exit with status 1."""
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)

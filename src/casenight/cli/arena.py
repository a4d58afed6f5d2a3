"""`casenight arena`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from casenight.cli.failure import fail
from casenight.engine.errors import Refusal
from casenight.engine.headless import MAX_MOVES


def arena(
    game: Annotated[str, typer.Argument(help="stash, caper or secrets.")],
    bots: Annotated[
        list[str], typer.Argument(help="One per seat: easy, normal, hard or module:function.")
    ],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, max=60, help="Processes.", show_default="one per core")
    ] = None,
    max_moves: Annotated[int, typer.Option(min=1, help="A game this long is a draw.")] = MAX_MOVES,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A table option, with a JSON value. Repeatable."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a record of each game here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Play bots against each other, without a server."""
    from rich.console import Console
    from rich.progress import track
    from rich.table import Table
    from rich.text import Text

    from casenight.arena.contest import Contest
    from casenight.arena.entrants import level_of
    from casenight.arena.standings import tally
    from casenight.games import GAMES

    rules = GAMES.get(game.strip().casefold())
    if rules is None:
        fail(f'There is no game "{game}". The games are {", ".join(GAMES)}.')
    try:
        options = rules.read_options(dict(map(_key_and_value, option or ())))
    except Refusal as refusal:
        fail(refusal.message)
    contest = Contest(rules, bots, seed, options, max_moves, records=records)
    terminal = Console(stderr=True)
    results = track(
        contest.results(games, workers),
        description=rules.title,
        total=games,
        console=terminal,
        transient=True,
        disable=not terminal.is_terminal,
    )
    try:
        standings = tally(results)
    except Refusal as refusal:
        fail(refusal.message)
    if as_json:
        typer.echo(json.dumps({"games": standings.games, "wins": standings.wins}))
        return
    table = Table("Bot", "Wins", "Share (95 % interval)")
    labels = [
        f"{name} ({rules.roles[bot]})" if rules.roles else name for bot, name in enumerate(bots)
    ]
    for bot, label in enumerate(labels):
        table.add_row(Text(label), str(standings.wins[bot]), standings.describe(bot))
    typer.echo(f"{rules.title}: {games} game{'s' * (games != 1)}, seed {seed}")
    Console().print(table)
    if standings.draws:
        typer.echo(f"Draws: {standings.draws}, of which {standings.capped} reached the move cap.")
    if records:
        typer.echo(
            f"The records are in {records}. "
            "To review one, run `casenight serve` and choose Open a record."
        )
        for label, name, lost in zip(labels, bots, standings.first_losses, strict=True):
            if lost and not level_of(rules, name):
                typer.echo(f"First losses of {label}: {', '.join(map(contest.record_name, lost))}")


def _key_and_value(option: str) -> tuple[str, object]:
    key, equals, value = (part.strip() for part in option.partition("="))
    if not key or not equals:
        fail(f'An option is KEY=VALUE, such as timer=30. "{option}" is not.')
    key = key.casefold().replace("-", "_")
    try:
        return key, json.loads(value.casefold())
    except (ValueError, RecursionError):
        # A shell strips the quotes from a JSON string.
        return key, value.casefold()

"""`casenight admin`."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from casenight.cli.data_folder import DEFAULT_DATA, DataFolder
from casenight.cli.failure import fail

if TYPE_CHECKING:
    from casenight.admin.acts import Operator
    from casenight.storage.store import Store

T = TypeVar("T")

admin = typer.Typer(
    no_args_is_help=True, help="Look after a site's players and games. Its server can keep running."
)

# Ids from before database revision 0004 may begin with a dash.
_TAKES_AN_ID = {"ignore_unknown_options": True}
Database = Annotated[
    str | None,
    typer.Option(
        "--database", envvar="CASENIGHT_DATABASE", help="postgresql://…, in place of --data."
    ),
]
PlayerId = Annotated[str, typer.Argument(metavar="ID", help="From `casenight admin players`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@admin.command()
def link(data: DataFolder = DEFAULT_DATA, database: Database = None) -> None:
    """Print a link that signs one browser in to the operator's page, within 10 minutes."""
    key, url = _run(
        database or data, lambda operator, store: asyncio.gather(operator.page_key(), _url(store))
    )
    typer.echo(f"{url}/operator#{key}")


@admin.command()
def players(
    name: Annotated[str, typer.Argument(help="Only those whose name holds this.")] = "",
    as_json: AsJson = False,
    data: DataFolder = DEFAULT_DATA,
    database: Database = None,
) -> None:
    """List the players, the newest first."""
    from casenight.admin.overview import players_like

    found = _run(database or data, lambda _, store: store.read(lambda c: players_like(c, name)))
    if as_json:
        _print_json(found)
        return
    for one in found:
        played = (
            f"last played {_date(one.last_played_at)}" if one.last_played_at else "has not played"
        )
        typer.echo(f"{one.id}  {one.name}  ({played}{', banned' if one.banned else ''})")


@admin.command(context_settings=_TAKES_AN_ID)
def recover(player: PlayerId, data: DataFolder = DEFAULT_DATA, database: Database = None) -> None:
    """Print a link that signs one device in as this player, within a day."""
    import segno

    (long, short), url = _run(
        database or data,
        lambda operator, store: asyncio.gather(operator.recovery_codes(player), _url(store)),
    )
    if sys.stdout.isatty():
        segno.make_qr(f"{url}/identity#{long}").terminal(compact=True, border=2)
        typer.echo(f"They can scan that, type the code {short} on the home page, or open:")
    typer.echo(f"{url}/identity#{long}")


@admin.command(context_settings=_TAKES_AN_ID)
def rename(
    player: PlayerId, name: str, data: DataFolder = DEFAULT_DATA, database: Database = None
) -> None:
    """Change a player's name, also in their running games."""
    renamed = _run(database or data, lambda operator, _: operator.rename(player, name))
    typer.echo(f"They are now {renamed.name}.")


@admin.command(context_settings=_TAKES_AN_ID)
def ban(player: PlayerId, data: DataFolder = DEFAULT_DATA, database: Database = None) -> None:
    """Refuse every request of this player that changes anything."""
    typer.echo(f"Banned {_run(database or data, lambda operator, _: operator.ban(player)).name}.")


@admin.command(context_settings=_TAKES_AN_ID)
def unban(player: PlayerId, data: DataFolder = DEFAULT_DATA, database: Database = None) -> None:
    """Lift a ban."""
    freed = _run(database or data, lambda operator, _: operator.ban(player, banned=False))
    typer.echo(f"Lifted the ban on {freed.name}.")


@admin.command(context_settings=_TAKES_AN_ID)
def erase(player: PlayerId, data: DataFolder = DEFAULT_DATA, database: Database = None) -> None:
    """Erase a player's name, chat, notes and ratings. Their games stay whole for the others."""
    typer.echo(f"Erased {_run(database or data, lambda operator, _: operator.erase(player)).name}.")


@admin.command()
def close(code: str, data: DataFolder = DEFAULT_DATA, database: Database = None) -> None:
    """Close an unfinished table. Everyone is removed, and its game counts for nobody."""
    typer.echo(f"Closed {_run(database or data, lambda operator, _: operator.close_table(code))}.")


@admin.command()
def leagues(
    name: Annotated[str, typer.Argument(help="Only those whose name holds this.")] = "",
    as_json: AsJson = False,
    data: DataFolder = DEFAULT_DATA,
    database: Database = None,
) -> None:
    """List the leagues, the last changed first."""
    from casenight.admin.overview import leagues_like

    found = _run(database or data, lambda _, store: store.read(lambda c: leagues_like(c, name)))
    if as_json:
        _print_json(found)
        return
    for one in found:
        about = f"entrants: {one.entrants}, organiser: {one.organiser or 'erased'}"
        typer.echo(f"{one.code}  {one.name}  ({about})")


@admin.command()
def rename_league(
    code: str, name: str, data: DataFolder = DEFAULT_DATA, database: Database = None
) -> None:
    """Change a league's name."""
    renamed = _run(database or data, lambda operator, _: operator.rename_league(code, name))
    typer.echo(f"It is now {renamed}.")


@admin.command()
def delete_league(code: str, data: DataFolder = DEFAULT_DATA, database: Database = None) -> None:
    """Delete a league and its standings, and close its running tables. Finished games stay."""
    name = _run(database or data, lambda operator, _: operator.delete_league(code))
    typer.echo(f"Deleted {name}.")


@admin.command()
def prune(
    older_than: Annotated[
        int, typer.Option(min=1, max=36500, help="Days since a game last changed.")
    ],
    yes: Annotated[
        bool, typer.Option("--yes", help="Delete them. Without it, only count.")
    ] = False,
    data: DataFolder = DEFAULT_DATA,
    database: Database = None,
) -> None:
    """Delete old games, finished or not, with their chat and notes. Results and ratings stay."""
    from casenight.storage.pruning import count_old_games

    before = datetime.now(UTC).timestamp() - older_than * 24 * 3600
    if yes:
        typer.echo(f"Games deleted: {_run(database or data, lambda o, _: o.prune(before))}.")
    else:
        count = _run(database or data, lambda _, s: s.read(lambda c: count_old_games(c, before)))
        typer.echo(f"Games that are that old: {count}. Add --yes to delete them.")


@admin.command()
def log(
    as_json: AsJson = False, data: DataFolder = DEFAULT_DATA, database: Database = None
) -> None:
    """List every act of an operator, the latest first."""
    from casenight.storage.operator import latest_acts

    acts = _run(database or data, lambda _, store: store.read(lambda c: latest_acts(c, None)))
    if as_json:
        _print_json(acts)
        return
    for one in acts:
        typer.echo(f"{_date(one.created_at)}  {one.source:8}{one.act:7} {one.subject}")


def _run(location: Path | str, work: Callable[["Operator", "Store"], Awaitable[T]]) -> T:
    from casenight.admin.acts import Operator
    from casenight.admin.offline import opened
    from casenight.engine.errors import Refusal
    from casenight.games import GAMES
    from casenight.storage.errors import CannotOpen, Unavailable

    async def run() -> T:
        async with opened(location, GAMES) as registry:
            return await work(Operator(registry, "command"), registry.node.store)

    try:
        return asyncio.run(run())
    except (CannotOpen, Unavailable, Refusal) as error:
        fail(str(error))


async def _url(store: "Store") -> str:
    from casenight.storage.operator import site_url

    return await store.read(site_url) or "http://127.0.0.1:8000"


def _print_json(value: object) -> None:
    import msgspec

    typer.echo(msgspec.json.encode(value))


def _date(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"

"""`casenight connect`."""

import signal
from contextlib import closing
from random import Random
from typing import Annotated

import typer

from casenight.cli.failure import fail
from casenight.engine.errors import Refusal
from casenight.tables.social.names import NAME_LENGTH


def connect(
    table_url: Annotated[
        str, typer.Argument(help="The table's link; with --stay, the server's address will do.")
    ],
    bot: Annotated[str, typer.Argument(help="easy, normal, hard or module:function.")],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="BOT")
    ] = None,
    stay: Annotated[
        bool, typer.Option("--stay", help="Stay online for invitations and rematches.")
    ] = False,
    game: Annotated[
        list[str] | None,
        typer.Option(help="With --stay, a game that it plays.", show_default="all"),
    ] = None,
    tables: Annotated[
        int, typer.Option(help="With --stay, the most that it takes at once.", min=1, max=50)
    ] = 10,
    password: Annotated[
        str | None, typer.Option(help="A members' site's.", envvar="CASENIGHT_PASSWORD")
    ] = None,
) -> None:
    """Seat a bot at a table on a running server, and play until the game ends."""
    name = name or bot[:NAME_LENGTH]
    try:
        if stay:
            _stay(table_url, bot, name, password, game or [], tables)
        else:
            _play_once(table_url, bot, name, password)
    except Refusal as refusal:
        fail(refusal.message)


def _play_once(link: str, bot: str, name: str, password: str | None) -> None:
    from casenight.arena.entrants import load
    from casenight.arena.remote import RemoteTable
    from casenight.games import GAMES

    with closing(RemoteTable(link)) as table:
        game = GAMES.get(table.look()["game"])
        if game is None:
            fail("That table plays a game that this Casenight lacks.")
        player = load(game, bot, Random())
        _interrupt_on_any_stop()
        seated = table.sit(name, password)
        try:
            typer.echo(f"Took seat {seated['seat']} at {game.title}, table {seated['code']}.")
            final = table.play(bot, player)
        except BaseException:
            table.leave()
            raise
    typer.echo(f"Game over: {bot} {'won' if final['seat'] in final['winners'] else 'did not win'}.")


def _stay(
    address: str, bot: str, name: str, password: str | None, games: list[str], tables: int
) -> None:
    from casenight.arena.entrants import load
    from casenight.arena.remote import RemoteServer, RemoteTable, is_table_link
    from casenight.arena.staying import StayingBot
    from casenight.games import GAMES

    ids = [typed.strip().casefold() for typed in games] or list(GAMES)
    if unknown := [one for one in ids if one not in GAMES]:
        fail(f'There is no game "{unknown[0]}". The games are: {", ".join(GAMES)}.')
    players = {one: load(GAMES[one], bot, Random()) for one in ids}
    table = RemoteTable(address) if is_table_link(address) else None
    with closing(table.server if table else RemoteServer(address)) as server:
        server.call("GET", "/api/programs", patience=0)
        _interrupt_on_any_stop()
        if table:
            table.sit(name, password)
        else:
            server.sign_up(name, password=password)
        staying = StayingBot(server, bot, players, tables, typer.echo)
        try:
            typer.echo(f"{name} is online at {server.url}. Invite it from a room. Ctrl+C stops it.")
            staying.run()
        except KeyboardInterrupt:
            typer.echo(f"{name} is offline.")
        finally:
            staying.stop()


def _interrupt_on_any_stop() -> None:
    """`kill` and a closed terminal free the seat, as Ctrl+C does. Under `nohup` the bot stays."""
    for stop in (signal.SIGTERM, getattr(signal, "SIGHUP", None)):
        if stop and signal.getsignal(stop) is signal.SIG_DFL:
            signal.signal(stop, signal.default_int_handler)

"""Opening a league's next round. Its tables are stored together, or not at all."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pkgutil import resolve_name

from sqlalchemy import Connection

from casenight.engine.lazy import Lazy
from casenight.leagues import access, people
from casenight.leagues.deals import Deal, Dealer
from casenight.leagues.history import History
from casenight.leagues.outcomes import outcomes_of
from casenight.leagues.points import role_points
from casenight.leagues.sizes import table_sizes
from casenight.leagues.standings import tallies
from casenight.leagues.terms import options_of
from casenight.runtime.errors import Busy, Untimely
from casenight.runtime.workers import Workers
from casenight.storage.leagues import StoredLeague, add_fixtures, change_league
from casenight.storage.tables import add_table
from casenight.tables.live.node import Node
from casenight.tables.model.snapshot import Snapshot

MOST_ROUNDS = 100
_ATTEMPTS = 5
_pair = Lazy("casenight.leagues.pairing:pair")


async def warm_up(workers: Workers, code: str) -> None:
    """Has the league's worker start and load NumPy, which takes longer than to seat a round."""
    with suppress(Busy):
        await workers.run(_load_pairing, about=code)


def _load_pairing() -> None:
    resolve_name(_pair.path)


async def open_round(
    node: Node,
    workers: Workers,
    code: str,
    caller_id: str,
    number: int | None,
    allow: Callable[[int], None],
) -> None:
    """If round `number` has already opened, nothing happens. `allow` may refuse so many tables.

    The tables stay out of memory until a player, or the sweep for deadlines, asks for them.
    """
    for _ in range(_ATTEMPTS):
        league = await access.read(node, code)
        people.require_organiser(league, caller_id)
        if number is not None and number <= league.row.rounds:
            return
        _require_ready(league, number)
        deals = await _deal_round(node, workers, league, allow)
        if await access.change(node, code, partial(_store, league, deals)):
            for deal in deals:
                node.log_status(Snapshot(node.games[deal.row.game], deal.row, []))
            node.tasks.spawn(node.delivery.deliver())
            return
    raise Busy("This league is changing too fast. Try again.")


def _require_ready(league: StoredLeague, number: int | None) -> None:
    access.require_unfinished(league)
    rounds = league.row.rounds
    if number not in (None, rounds + 1):
        raise Untimely(f"The next round is round {rounds + 1}.", "wrong_round")
    if any(one.status == "playing" for one in outcomes_of(league)):
        raise Untimely(
            f"Round {rounds} is still being played. Wait for its tables, or end them.",
            "round_running",
        )
    if rounds >= MOST_ROUNDS:
        raise Untimely(f"A league has at most {MOST_ROUNDS} rounds.", "last_round")
    if not people.to_be_seated(league):
        raise Untimely("Nobody is in for this round.", "no_entrants")


async def _deal_round(
    node: Node, workers: Workers, league: StoredLeague, allow: Callable[[int], None]
) -> list[Deal]:
    game, outcomes = node.games[league.row.game], outcomes_of(league)
    so_far, history = tallies(game, outcomes), History(game, league.fixtures)
    points = {who: so_far[who].points for who in people.to_be_seated(league)}
    allowed = game.seats_with(options_of(game, league.row))
    sizes = table_sizes(len(points), allowed, league.row.table_size)
    allow(len(sizes))
    seed = secrets.randbits(64)
    tables = await workers.run(_pair, points, sizes, history, seed, about=league.row.code)
    await node.time.settle()
    dealer, deals = Dealer(node, league, history, role_points(game, outcomes)), []
    for number, table in enumerate(tables, 1):
        deals.append(dealer.deal(number, table))
        await asyncio.sleep(0)
    return deals


def _store(
    planned: StoredLeague, deals: list[Deal], connection: Connection, league: StoredLeague
) -> bool:
    """False if the plan no longer holds. Someone who has entered meanwhile is only late."""
    row, before = league.row, planned.row
    if (row.rounds, row.finished, row.options) != (before.rounds, before.finished, before.options):
        return False
    if not people.to_be_seated(planned).keys() <= people.to_be_seated(league).keys():
        return False
    now = deals[0].fixture.started_at
    for deal in deals:
        add_table(connection, deal.row, deal.room.roles, deal.moves, deal.messages, now)
    add_fixtures(connection, row.code, [deal.fixture for deal in deals])
    change_league(connection, row.code, now, rounds=row.rounds + 1)
    return True

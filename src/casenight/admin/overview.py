"""What an operator is shown. It has who sits where, and nothing from inside a game."""

import unicodedata

from msgspec import Struct
from sqlalchemy import Connection

from casenight.storage.leagues import ListedLeague, all_leagues
from casenight.storage.moderation import ListedPlayer, PlayerReport, all_players, latest_reports
from casenight.storage.operator import LoggedAct, latest_acts
from casenight.tables.live.node import Node
from casenight.tables.lobby.listing import summary_of
from casenight.tables.views.wire import Summary

ACTIVE_SECONDS = 3600
_MOST = 200


class Overview(Struct):
    """`tables` are the unfinished ones that changed within an hour, the latest first."""

    tables: list[Summary]
    reports: list[PlayerReport]
    log: list[LoggedAct]


async def overview(node: Node) -> Overview:
    rows = await node.store.tables.unfinished(node.time.wall() - ACTIVE_SECONDS, _MOST)
    tables = [summary_of(row, None) for row in rows]
    return Overview(
        tables=[table for table in tables if any(seat.player for seat in table.seats)],
        reports=await node.store.read(lambda connection: latest_reports(connection, _MOST)),
        log=await node.store.read(lambda connection: latest_acts(connection, _MOST)),
    )


def players_like(connection: Connection, typed: str) -> list[ListedPlayer]:
    """By id, or by part of a name in any letter case and with or without accents."""
    wanted = _plain(typed)
    everyone = all_players(connection)
    return [one for one in everyone if wanted in _plain(one.name) or one.id == typed.strip()]


def leagues_like(connection: Connection, typed: str) -> list[ListedLeague]:
    """By code, or by part of a name."""
    wanted, every = _plain(typed), all_leagues(connection)
    return [one for one in every if wanted in _plain(one.name) or wanted == _plain(one.code)]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(
        c for c in letters if unicodedata.category(c) not in ("Mn", "Cf") and not c.isspace()
    )

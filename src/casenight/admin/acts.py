"""The operator's acts. Each is logged, and reaches a running server within a second or two."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from casenight.leagues import access, terms
from casenight.leagues.outcomes import outcomes_of
from casenight.players import personal_data, recovery
from casenight.players.renaming import rename
from casenight.runtime.errors import NotFound, Untimely
from casenight.storage import operator
from casenight.storage.leagues import StoredLeague, change_league, delete_league
from casenight.storage.moderation import set_banned, settle_report
from casenight.storage.operator import Act, LoggedAct, Source
from casenight.storage.player_changes import note_change
from casenight.storage.pruning import delete_old_games
from casenight.storage.rows import Player
from casenight.tables.live.registry import Registry
from casenight.tables.model import commands

LINK_SECONDS = 600
RECOVERY_SECONDS = 24 * 3600


class Operator:
    def __init__(self, registry: Registry, source: Source) -> None:
        self._registry = registry
        self._store = registry.node.store
        self._wall = registry.node.time.wall
        self._source: Source = source

    async def page_key(self) -> str:
        """It signs one browser in to the operator's page."""
        await self.log("link")
        return await self._store.write(
            lambda connection: operator.add_key(connection, "link", LINK_SECONDS, self._wall())
        )

    async def recovery_codes(self, player_id: str) -> tuple[str, str]:
        """A long one for a link and a short one to type. Either signs one device in as them."""
        player = await self._player(player_id)
        await self.log("recover", player.id)
        return await recovery.new_transfer(
            self._store, player.id, RECOVERY_SECONDS, keep_earlier=True
        )

    async def rename(self, player_id: str, typed: str) -> Player:
        player = await rename(
            self._registry, (await self._player(player_id)).id, typed, in_games=True
        )
        await self.log("rename", player.id)
        return player

    async def ban(self, player_id: str, *, banned: bool = True) -> Player:
        player = await self._player(player_id)
        await self.log("ban" if banned else "unban", player.id)
        await self._store.write(lambda c: set_banned(c, player.id, banned, self._wall()))
        return player

    async def erase(self, player_id: str) -> Player:
        player = await self._player(player_id)
        await self.log("erase", player.id)
        await personal_data.erase(self._registry, player.id)
        return player

    async def close_table(self, typed: str) -> str:
        table = await self._registry.find(typed)
        members = table.snapshot.room.members
        await table.change(commands.close)

        def tell_servers(connection: Connection) -> None:
            for player_id in members:
                note_change(connection, player_id, self._wall())

        await self._store.write(tell_servers)
        await self.log("close", table.code)
        return table.code

    async def rename_league(self, typed: str, typed_name: str) -> str:
        """Gives the new name."""
        node, name = self._registry.node, terms.read_name(typed_name)
        code = (await access.find(node, typed)).code
        await self._store.write(lambda c: change_league(c, code, self._wall(), name=name))
        await self.log("rename_league", code)
        return name

    async def delete_league(self, typed: str) -> str:
        """Its running tables are closed, and its finished games stay. Gives its name."""
        node = self._registry.node
        row = await access.find(node, typed)

        def delete(connection: Connection, league: StoredLeague) -> list[str]:
            delete_league(connection, row.code)
            return [one.fixture.code for one in outcomes_of(league) if one.status == "playing"]

        running = await access.change(node, row.code, delete)
        await self.log("delete_league", row.code)
        for table_code in running:
            # Its game may have ended meanwhile.
            with suppress(NotFound, Untimely):
                await self.close_table(table_code)
        return row.name

    async def settle(self, report_id: str) -> None:
        if not await self._store.write(partial(settle_report, report_id=report_id)):
            raise NotFound("There is no such report.", "unknown_report")
        await self.log("settle", report_id)

    async def prune(self, before: float) -> int:
        """Deletes the games that last changed before then, and gives their number."""
        total = 0
        while count := await self._store.write(lambda c: delete_old_games(c, before, self._wall())):
            total += count
        await self.log("prune", str(total))
        return total

    async def log(self, act: Act, subject: str = "") -> None:
        logged = LoggedAct(self._wall(), self._source, act, subject)
        await self._store.write(partial(operator.log_act, act=logged))

    async def _player(self, player_id: str) -> Player:
        if (player := await self._store.players.by_id(player_id.strip())) is None:
            raise NotFound("There is no player with that id.", "no_such_player")
        return player

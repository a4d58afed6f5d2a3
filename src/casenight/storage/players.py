"""Players, and the secrets by which they are known. Only hashes of those are stored."""

import hashlib
import secrets
from collections.abc import Callable

from sqlalchemy import Connection, bindparam, or_, select

from casenight.storage.database import Database
from casenight.storage.rows import Player
from casenight.storage.schema import players, tokens, transfers

_BY_TOKEN = (
    select(players.c.id, players.c.name)
    .join_from(tokens, players)
    .where(tokens.c.hash == bindparam("hash"))
)


def _hashed(secret: str) -> bytes:
    """The secrets are long and random, so a salt or a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


class Players:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def create(self, name: str) -> tuple[Player, str]:
        """A new player and their token."""
        player = Player(secrets.token_urlsafe(12), name)

        def insert(connection: Connection) -> str:
            row = {"id": player.id, "name": name, "created_at": self._now()}
            connection.execute(players.insert(), row)
            return self._issue_token(connection, player.id)

        return player, await self._database.write(insert)

    async def by_token(self, token: str) -> Player | None:
        return await self._database.read(lambda connection: _holder(connection, token))

    async def rename(self, player_id: str, name: str) -> None:
        rename = players.update().where(players.c.id == player_id).values(name=name)
        await self._database.write(lambda connection: connection.execute(rename).close())

    async def offer_transfer(self, player_id: str, seconds: float) -> str:
        """A code that signs one more device in as this player. It replaces their last one."""
        code, now = secrets.token_urlsafe(18), self._now()

        def replace(connection: Connection) -> None:
            stale = or_(transfers.c.player_id == player_id, transfers.c.expires_at <= now)
            connection.execute(transfers.delete().where(stale))
            row = {"hash": _hashed(code), "player_id": player_id, "expires_at": now + seconds}
            connection.execute(transfers.insert(), row)

        await self._database.write(replace)
        return code

    async def redeem_transfer(self, code: str) -> tuple[Player, str] | None:
        """The player and a new token, once. Their other tokens stay valid."""
        use_up = (
            transfers.delete()
            .where(transfers.c.hash == _hashed(code), transfers.c.expires_at > self._now())
            .returning(transfers.c.player_id)
        )

        def redeem(connection: Connection) -> tuple[Player, str] | None:
            if (player_id := connection.scalar(use_up)) is None:
                return None
            name = select(players.c.name).where(players.c.id == player_id)
            player = Player(player_id, connection.execute(name).scalar_one())
            return player, self._issue_token(connection, player_id)

        return await self._database.write(redeem)

    def _issue_token(self, connection: Connection, player_id: str) -> str:
        token = secrets.token_urlsafe(32)
        row = {"hash": _hashed(token), "player_id": player_id, "created_at": self._now()}
        connection.execute(tokens.insert(), row)
        return token


def _holder(connection: Connection, token: str) -> Player | None:
    row = connection.execute(_BY_TOKEN, {"hash": _hashed(token)}).first()
    return Player(*row) if row else None

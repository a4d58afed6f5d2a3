"""A seat's private notes. They stay outside the table's version and its log."""

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from casenight.storage.database import Database
from casenight.storage.errors import Conflict
from casenight.storage.schema import notes


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, code: str, seat: int) -> bytes | None:
        query = select(notes.c.body).where(notes.c.code == code, notes.c.seat == seat)
        body: bytes | None = await self._database.read(lambda connection: connection.scalar(query))
        return body

    async def put(self, code: str, seat: int, body: bytes) -> None:
        """Raises `Conflict` if the table is gone."""

        def replace(connection: Connection) -> None:
            connection.execute(notes.delete().where(notes.c.code == code, notes.c.seat == seat))
            try:
                connection.execute(notes.insert(), {"code": code, "seat": seat, "body": body})
            except IntegrityError:
                raise Conflict("The table is gone.") from None

        await self._database.write(replace, code)

import asyncio

from sqlalchemy import select

from casenight.storage import schema
from casenight.storage.location import existing_url_of
from casenight.storage.migrate import transaction
from casenight.storage.rows import LoggedMove, Table


class FakeClock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


def table(code="AAAAAA", **fields):
    usual = {"game": "g", "status": "playing", "public": False, "seed": "s", "room": b"\0room"}
    return Table(code=code, **usual | fields)


def move(seq, body=None):
    return LoggedMove(seq, body or b"move %d" % seq)


def every_row(location):
    with transaction(existing_url_of(location), writing=False) as connection:
        return {
            name: set(map(tuple, connection.execute(select(stored))))
            for name, stored in schema.metadata.tables.items()
        }


async def until(condition, seconds=30):
    deadline = asyncio.get_running_loop().time() + seconds
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, f"still false after {seconds} s"
        await asyncio.sleep(0.01)

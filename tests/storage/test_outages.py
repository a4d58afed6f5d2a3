import asyncio

import pytest
from sqlalchemy import make_url

from casenight.storage import database
from casenight.storage.downtime import GRACE
from casenight.storage.errors import Conflict, Unavailable
from tests.storage.samples import move, table

pytestmark = pytest.mark.anyio


async def with_a_table(store):
    await store.tables.create(table(), {}, [move(1)])
    await store.tables.load("AAAAAA")
    return store


async def test_a_full_disk_refuses_a_move_whole_and_even_a_short_outage_counts(
    open_store, tmp_path
):
    store = await with_a_table(await open_store(tmp_path))
    await store.beat(100)
    before, large = await store.tables.load("AAAAAA"), move(2, b"x" * 100_000)

    async def allow_pages(pages):
        limit = f"PRAGMA max_page_count = {pages}"
        await store._database.write(lambda connection: connection.exec_driver_sql(limit).all())

    await allow_pages(1)
    with pytest.raises(Unavailable, match="disk is full"):
        await store.tables.append("AAAAAA", 1, large, b"clock", 5)
    assert await store.tables.load("AAAAAA") == before
    assert not store.steady(100.5)
    await allow_pages(10_000)
    assert await store.tables.append("AAAAAA", 1, large, b"clock", 5) == 2
    assert await store.beat(101) == 1 + GRACE
    assert store.steady(101.5)
    assert await store.beat(102) == 1 + GRACE


async def test_the_store_is_unavailable_while_postgresql_is_away_and_then_carries_on(
    open_store, postgres
):
    url = postgres.new_database()
    store, idle = await with_a_table(await open_store(url)), await open_store(url)
    await asyncio.gather(idle.ping(), idle.beat(1))
    postgres.kill()
    try:
        for call in store.ping(), store.tables.append("AAAAAA", 1, move(2), b"", None):
            with pytest.raises(Unavailable):
                await call
    finally:
        postgres.start()
    # Its connections died unnoticed, and no caller is told so.
    assert await idle.tables.append("AAAAAA", 1, move(2), b"", None) == 2
    for node in store, idle:
        assert (await node.tables.load("AAAAAA"))[1] == [move(1), move(2)]


async def test_a_database_that_hangs_is_not_waited_for(open_store, postgres, monkeypatch):
    store = await with_a_table(await open_store(postgres.new_database()))
    postgres.freeze()
    try:
        with monkeypatch.context() as patch:
            patch.setattr(database, "PATIENCE", 0.2)
            for call in store.ping(), store.tables.append("AAAAAA", 1, move(2), b"", None):
                with pytest.raises(Unavailable, match="not answering"):
                    await call
    finally:
        postgres.thaw()
    await store.beat(1)
    stored, moves = await store.tables.load("AAAAAA")
    assert stored.version == len(moves)


@pytest.mark.parametrize("moves", [[move(2)], []], ids=["a lone move", "a transaction"])
async def test_a_commit_whose_answer_is_lost_is_never_made_twice(open_store, postgres, moves):
    logged, answer = (moves[0], b"INSERT") if moves else (None, b"COMMIT")
    url, cut = make_url(postgres.new_database()), asyncio.Event()

    async def carry(reader, writer, answers):
        while (data := await reader.read(65536)) and not (
            answers and cut.is_set() and answer in data
        ):
            writer.write(data)
        writer.close()

    async def relay(from_node, to_node):
        from_database, to_database = await asyncio.open_connection(url.host, url.port)
        await asyncio.gather(
            carry(from_node, to_database, answers=False),
            carry(from_database, to_node, answers=True),
        )

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as relaying:
        port = relaying.sockets[0].getsockname()[1]
        store = await with_a_table(await open_store(str(url.set(port=port))))
        cut.set()
        with pytest.raises(Unavailable):
            await store.tables.append("AAAAAA", 1, logged, b"", None)
        cut.clear()
        with pytest.raises(Conflict):
            await store.tables.append("AAAAAA", 1, logged, b"", None)
        table, log = await store.tables.load("AAAAAA")
        assert (table.version, log) == (2, [move(1), *moves])
        await store.close()

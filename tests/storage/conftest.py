import pytest

from casenight.storage.store import Store
from tests.storage.fixtures import anyio_backend, postgres, redis  # noqa: F401
from tests.storage.samples import FakeClock


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "data"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def open_store(clock):
    opened = []

    async def open_one(location):
        opened.append(await Store.open(location, clock))
        return opened[-1]

    yield open_one
    for store in opened:
        await store.close()


@pytest.fixture
async def store(open_store, location):
    return await open_store(location)

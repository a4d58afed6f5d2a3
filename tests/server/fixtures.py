import pytest

from tests.server.night import Night


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def night(tmp_path):
    night = Night(tmp_path)
    yield night
    await night.close()


@pytest.fixture
async def node(night):
    return await night.node()

import pytest

from tests.puzzles.lineup import LINEUP
from tests.server.fixtures import anyio_backend, night  # noqa: F401


@pytest.fixture
async def node(night):  # noqa: F811
    return await night.node(games=[LINEUP])

import pytest

from tests.faults.worlds import Cluster, Laptop
from tests.storage.fixtures import postgres, redis  # noqa: F401


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres, redis):  # noqa: F811
    """Whatever a test stops, it starts again."""
    with Cluster(tmp_path_factory.mktemp("cluster"), postgres, redis) as world:
        yield world


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path) as world:
        yield world

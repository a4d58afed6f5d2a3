import os

import pytest
from hypothesis import HealthCheck, settings

# Tests already keep every core busy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Reviews run far below a server's priority, so beside busy browsers they would starve. Starting
# near the lowest priority leaves them little room to fall.
if hasattr(os, "setpriority"):
    os.setpriority(os.PRIO_PROCESS, 0, max(os.getpriority(os.PRIO_PROCESS, 0), 16))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.games.checks", "tests.live", "tests.e2e.page")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than the cores, since many tests wait for a clock; but each has its own servers."""
    return min((os.cpu_count() or 1) + 1, 8)


def pytest_collection_modifyitems(items):
    """A browser test meets a random deal and real timing, so it gets two more tries.

    So does any other game on the shared server, which a lucky bot may win with its first question.
    """
    for item in items:
        if item.path.parent.name in ("e2e", "other_browsers") or "server" in item.fixturenames:
            item.add_marker(pytest.mark.flaky(reruns=2))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all the tests of a process. A test that stops it needs its own."""
    from tests.live import Server

    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running

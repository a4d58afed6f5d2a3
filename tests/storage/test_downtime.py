import pytest

from casenight.storage.downtime import GRACE

pytestmark = pytest.mark.anyio


async def test_only_gaps_in_which_no_node_was_up_are_downtime(store, open_store, location):
    other = await open_store(location)
    assert await store.beat(100) == 0
    for now in range(100, 110):
        assert await other.beat(now) == 0
    assert await store.beat(110) == 0
    assert await store.beat(170) == 60 + GRACE
    assert await other.beat(170.5) == 60 + GRACE


async def test_even_a_quick_restart_is_downtime(store, open_store, location):
    await store.beat(100)
    restarted = await open_store(location)
    assert await restarted.beat(101.5) == 1.5
    assert await restarted.beat(103) == 1.5


async def test_a_node_whose_clock_is_behind_adds_no_downtime(store):
    for now in 100, 90, 101, 91, 102:
        assert await store.beat(now) == 0


async def test_a_node_is_steady_only_just_after_a_beat(store):
    assert not store.steady(100)
    await store.beat(100)
    assert store.steady(102)
    assert not store.steady(104)

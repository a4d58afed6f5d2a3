"""Deals and first goes, on every database."""

import asyncio
from functools import partial

import pytest

from casenight.storage import deals
from casenight.storage.deals import DealPlay, StoredDeal
from tests.storage.samples import table

pytestmark = pytest.mark.anyio


async def test_a_seat_has_one_deal_and_a_player_one_go_however_many_ask_at_once(store):
    (ada, _), (bo, _) = await store.players.create("Ada"), await store.players.create("Bo")
    await store.tables.create(table("FIRST", status="over"), {ada.id: "seated"})
    offers = [
        partial(deals.add_deal, deal=StoredDeal(code, "FIRST", 0), player_id=ada.id, now=1)
        for code in ("ONE", "TWO")
    ]
    (deal,) = set(await asyncio.gather(*map(store.write, offers)))

    for code in "AGAIN", "MORE":
        await store.tables.create(table(code, status="playing"), {bo.id: "seated"})
    go = partial(deals.add_first_go, deal=deal, player_id=bo.id, now=2)
    await asyncio.gather(*(store.write(partial(go, code=code)) for code in ("AGAIN", "MORE")))
    solved = DealPlay(deal.code, "FIRST", "solved", 7)
    await store.write(partial(deals.save_finish, play=solved))

    plays = await store.read(partial(deals.plays_of_deal, deal=deal.code))
    assert [(one.name, one.over, one.play.turns) for one in plays] == [
        ("Ada", True, 7),
        ("Bo", False, None),
    ]

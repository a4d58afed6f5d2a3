"""The deal that a request is about. A wrong code counts against its address, as a table's does."""

from collections.abc import Awaitable
from typing import TypeVar

from casenight.runtime.errors import NotFound
from casenight.server.http.call import Call
from casenight.storage.deals import StoredDeal
from casenight.tables.lobby import deals

T = TypeVar("T")


async def find_deal(call: Call) -> StoredDeal:
    code = call.connection.path_params["code"]
    return await _counted(call, deals.find_deal(call.services.registry, code))


async def find_source(call: Call, code: str) -> deals.Source:
    return await _counted(call, deals.find_source(call.services.registry, code))


def link_of(call: Call, deal: StoredDeal) -> str:
    return f"{call.site.url}/d/{deal.code}"


async def deal_for(call: Call, deal: StoredDeal) -> deals.Deal:
    return await deals.describe(call.services.registry, deal, link_of(call, deal), call.visitor_id)


async def _counted(call: Call, finding: Awaitable[T]) -> T:
    cost = 0
    try:
        return await finding
    except NotFound:
        cost = 1
        raise
    finally:
        call.services.limiter.spend("wrong_codes", call.address, cost=cost)

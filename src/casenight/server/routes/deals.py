"""Beat my deal. `POST /api/tables` with `deal_of` plays one."""

from typing import Annotated

from starlette.responses import Response

from casenight.server.http.call import Call
from casenight.server.http.deals import deal_for, find_deal, find_source, link_of
from casenight.server.http.responses import respond
from casenight.server.http.routing import Media, Routes
from casenight.server.site.qr import qr_svg
from casenight.tables.lobby.deals import Deal, offer

routes = Routes("Beat my deal", anyone=False)


@routes.post("/api/tables/{code}/deal")
async def offer_deal(call: Call) -> Deal:
    """Your seat's side of a finished game, under a code that does not lead to that game."""
    source = await find_source(call, call.connection.path_params["code"])
    return await deal_for(call, await offer(call.services.registry, source, call.player))


@routes.get("/api/deals/{code}", anyone=True)
async def get_deal(call: Call) -> Deal:
    """A deal's terms, and who has solved it in how many turns."""
    return await deal_for(call, await find_deal(call))


@routes.get("/api/deals/{code}/qr.svg", anyone=True)
async def deal_qr_code(call: Call) -> Annotated[Response, Media("image/svg+xml")]:
    """The deal's link as a QR code."""
    return respond(qr_svg(link_of(call, await find_deal(call))), "image/svg+xml")

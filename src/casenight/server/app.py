"""The web application: the API, its reference, the sockets and the client."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache, partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import compile_path

from casenight.server.http.proxy import not_upgraded
from casenight.server.http.responses import respond, respond_json
from casenight.server.http.routing import Routes
from casenight.server.openapi import openapi
from casenight.server.routes import BUILT_IN
from casenight.server.services import Services
from casenight.server.shapes import ErrorBody, Problem
from casenight.server.site.pages import page_or_file
from casenight.server.site.reference import STYLE, reference_page
from casenight.server.ws import connection


def create_app(services: Services, routers: Sequence[Routes] = ()) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, Services]]:
        yield {"services": services}

    app = Starlette(lifespan=lifespan)
    app.router.redirect_slashes = False
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=3)
    routes = [route for group in (*BUILT_IN, *routers) for route in group.routes]
    for route in routes:
        app.add_route(route.path, route.answer, [route.method])
    app.router.add_websocket_route(connection.PATH, connection.live)
    app.add_route(connection.PATH, not_upgraded)
    _add_reference(app, routers)
    for path in ("/t/{code}", "/t/{code}/{rest:path}", "/l/{code}", "/d/{code}"):
        app.add_route(path, page_or_file)

    async def no_route(request: Request, error: Exception) -> Response:
        path = request.scope["path"]
        if isinstance(error, HTTPException) and error.status_code == 405:
            taken = [r.method for r in routes if compile_path(r.path)[0].match(path)] or ["GET"]
            problem = Problem("wrong_method", f"This address takes {', '.join(taken)}.")
            return respond_json(ErrorBody(problem), 405, {"allow": ", ".join(taken)})
        if request.method in ("GET", "HEAD") and not f"{path}/".startswith("/api/"):
            return await page_or_file(request)
        problem = Problem("not_found", "There is no such route. /docs lists them.")
        return respond_json(ErrorBody(problem), 404)

    app.add_exception_handler(HTTPException, no_route)
    return app


def _add_reference(app: Starlette, routers: Sequence[Routes]) -> None:
    spec = cache(partial(openapi, routers))

    async def as_json(_: Request) -> Response:
        return respond_json(spec())

    async def as_page(_: Request) -> Response:
        return respond(reference_page(spec()), "text/html")

    async def style(_: Request) -> Response:
        return respond(STYLE, "text/css")

    app.add_route("/openapi.json", as_json)
    app.add_route("/docs", as_page)
    app.add_route("/docs/style.css", style)

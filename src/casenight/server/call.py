"""One request or socket: who is calling, from where, and about which table."""

from collections.abc import Callable
from typing import TypeVar

from starlette.requests import HTTPConnection
from starlette.responses import Response

from casenight.server.addresses import household, site_for
from casenight.server.errors import TooMany, Unidentified
from casenight.server.services import Services
from casenight.storage.rows import Player
from casenight.tables.errors import Forbidden, NotFound
from casenight.tables.states import Site
from casenight.tables.table import Plan, Table
from casenight.tables.wire import State

T = TypeVar("T")

COOKIE = "casenight"
_COOKIE_SECONDS = 400 * 24 * 3600


class Call:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.services: Services = connection.state.services
        self.address = household(connection.client.host if connection.client else "")
        self.visitor: Player | None = None
        """The caller, if they have an identity."""

    @property
    def player(self) -> Player:
        """The caller, who must have an identity."""
        if self.visitor is None:
            raise Unidentified("Give a name first: this request has no known player.")
        return self.visitor

    @property
    def visitor_id(self) -> str | None:
        return self.visitor.id if self.visitor else None

    @property
    def site(self) -> Site:
        scheme = "https" if self._is_secure else "http"
        asked_at = f"{scheme}://{self.connection.headers.get('host', 'localhost')}"
        return site_for(self.services.settings, asked_at)

    def check_origin(self) -> None:
        """A page of another site may make a browser send its cookie, but not a Bearer token."""
        headers = self.connection.headers
        origin = headers.get("origin", "").lower()
        if not origin or self._bearer is not None or origin == self.services.settings.public_url:
            return
        if origin.partition("://")[2] != headers.get("host", "").lower():
            raise Forbidden("This request came from a page of another site.", "bad_origin")

    async def identify(self) -> None:
        """A cookie that is no longer known leaves the caller a stranger, who can start afresh."""
        self.services.limiter.spend("address_requests", self.address)
        bearer = self._bearer
        if token := bearer or self.cookie:
            self.visitor = await self.services.players.by_token(token)
        if self.visitor:
            self.services.limiter.spend("player_requests", self.visitor.id)
        elif bearer is not None:
            raise Unidentified(
                "That token is not known. POST /api/players without it for a new one."
            )

    def count_request(self) -> None:
        """For each frame on a socket, as `identify` does for a request."""
        if self.visitor:
            self.services.limiter.spend("player_requests", self.visitor.id)
        self.services.limiter.spend("address_requests", self.address)

    def sign_in(self, response: Response, token: str) -> Response:
        headers, public_url = self.connection.headers, self.services.settings.public_url or ""
        # Whoever runs a tunnel with TLS may still open the page on their own network without.
        page = headers.get("origin") or headers.get("referer") or public_url
        secure = self._is_secure or page.startswith("https://")
        response.set_cookie(COOKIE, token, _COOKIE_SECONDS, secure=secure, httponly=True)
        return response

    async def table(self) -> Table:
        """An address that keeps guessing codes finds only the tables where the caller sits."""
        limiter = self.services.limiter
        try:
            table = await self.services.hall.find(self.connection.path_params["code"])
        except NotFound:
            limiter.spend("wrong_codes", self.address)
            raise
        if self.visitor and table.position.room.seat_of(self.visitor.id) is not None:
            table.company.saw(self.visitor.id)
        else:
            limiter.spend("wrong_codes", self.address, cost=0)
        return table

    def state(self, table: Table, after: int = 0) -> State:
        return table.state(table.position.room.seat_of(self.visitor_id), after, self.site)

    async def change(self, plan: Plan) -> State:
        table = await self.table()
        await table.change(plan)
        return self.state(table)

    async def allow_another_table(self) -> None:
        limits, tables = self.services.settings.limits, self.services.node.store.tables
        if limits and await tables.count_open(self.player.id) >= limits.open_tables:
            message = f"You sit at {limits.open_tables} unfinished tables. Leave some first."
            raise TooMany(message, "too_many_tables")

    async def analyse(self, function: Callable[..., T], *arguments: object) -> T:
        """Runs a module-level function in a worker process, within the caller's allowance."""
        if self.visitor:
            self.services.limiter.spend("player_analyses", self.visitor.id)
        self.services.limiter.spend("address_analyses", self.address)
        return await self.services.analysts.run(function, *arguments)

    @property
    def _is_secure(self) -> bool:
        return self.connection.scope["scheme"] in ("https", "wss")

    @property
    def _bearer(self) -> str | None:
        scheme, _, token = self.connection.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else None

    @property
    def cookie(self) -> str | None:
        """Browsers name the Origin of all that can change something, so it counts only with one."""
        if self._bearer is not None:
            return None
        only_reads = self.connection.scope.get("method") in ("GET", "HEAD")
        if only_reads or "origin" in self.connection.headers:
            return self.connection.cookies.get(COOKIE)
        return None

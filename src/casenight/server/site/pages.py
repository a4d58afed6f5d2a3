"""The client's files, and its one page at every address that is not a file."""

import re
from contextlib import suppress
from html import escape

from starlette.requests import Request
from starlette.responses import Response

from casenight.engine.errors import Refusal
from casenight.runtime.errors import NotFound
from casenight.server.client_files import File
from casenight.server.http.call import Call
from casenight.server.http.deals import deal_for, find_deal
from casenight.server.http.leagues import find_league
from casenight.server.http.responses import respond, respond_error
from casenight.server.http.tables import find_table
from casenight.storage.errors import Unavailable
from casenight.tables.live.table import Table
from casenight.tables.lobby.deals import Deal

_TITLE = "Casenight"
_ABOUT = "Deduction games for phones and laptops. No account: just a link."
_ABOUT_PUZZLES = "Three minutes, no guessing, and a new one tomorrow. No account."
_NOT_BUILT = (
    "Casenight's server is running, but its web client has not been built.\n"
    "In a checkout, `make run` builds it. The API reference is at /docs.\n"
)
_TITLE_TAG = re.compile(r"<title>.*?</title>", re.DOTALL)


async def page_or_file(request: Request) -> Response:
    call, name = Call(request), request.scope["path"].lstrip("/")
    if name != "index.html" and (file := call.services.client.get(name)):
        return _file(request, name, file)
    if name.startswith("assets/"):
        return respond_error(NotFound("There is no such file. Reload the page."))
    page = call.services.client.get("index.html")
    if page is None:
        return respond(_NOT_BUILT, "text/plain")
    title, about = _TITLE, _ABOUT
    if "code" in request.path_params:
        with suppress(Refusal, Unavailable):
            await call.identify()
            if name.startswith("l/"):
                title, about = _league_invitation((await find_league(call)).name)
            elif name.startswith("d/"):
                title, about = _challenge(call, await deal_for(call, await find_deal(call)))
            else:
                title, about = _invitation(await find_table(call))
    elif name.partition("/")[0] == "puzzles":
        title, about = _puzzle_title(call, name), _ABOUT_PUZZLES
    return respond(_with_preview(page, call, title, about), "text/html")


def _file(request: Request, name: str, file: File) -> Response:
    lasting = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {"cache-control": lasting, "etag": f'W/"{file.digest}"', "vary": "accept-encoding"}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return respond(b"", file.media_type, 304, headers)
    if file.compressed and "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
        return respond(file.compressed, file.media_type, headers=headers)
    return respond(file.content, file.media_type, headers=headers)


def _invitation(table: Table) -> tuple[str, str]:
    snapshot = table.snapshot
    title = f"{snapshot.game.title} · {_TITLE}"
    names = ", ".join(seat.label for seat in table.roster.seats if seat.name)
    match snapshot.row.status:
        case "waiting":
            return title, f"Take a seat with {names}. All you need is a name." if names else _ABOUT
        case "playing":
            return title, f"{names} are playing. Come and watch."
        case "over":
            return title, f"Replay the game of {names}, and see who could have known what."


def _league_invitation(name: str) -> tuple[str, str]:
    return f"{name} · {_TITLE}", "Enter this league, or see its standings. All you need is a name."


def _puzzle_title(call: Call, path: str) -> str:
    game = call.services.node.games.get([*path.split("/"), ""][1])
    return f"Puzzle: {game.title} · {_TITLE}" if game else f"Daily puzzles · {_TITLE}"


def _challenge(call: Call, deal: Deal) -> tuple[str, str]:
    title = f"Beat my deal · {call.services.node.game(deal.game).title} · {_TITLE}"
    first = next((one for one in deal.board if one.original and one.turns), None)
    if first is None:
        return title, "You get the very same deal. Can you solve it?"
    turns = "1 turn" if first.turns == 1 else f"{first.turns} turns"
    return title, f"{first.name} solved this deal in {turns}. You get the very same one."


def _with_preview(page: File, call: Call, title: str, about: str) -> str:
    """Messengers run no script, so a link's preview must be in the page as it is sent."""
    site = call.site.url
    properties = {
        "og:site_name": _TITLE,
        "og:type": "website",
        "og:title": title,
        "og:description": about,
        "og:url": site + call.connection.scope["path"],
        "og:image": f"{site}/preview.png",
    }
    tags = [f'<meta property="{key}" content="{escape(text)}">' for key, text in properties.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    tags.append(f'<meta name="build" content="{page.digest}">')
    html = page.content.decode()
    if title != _TITLE:
        html = _TITLE_TAG.sub(lambda _: f"<title>{escape(title)}</title>", html, count=1)
    return html.replace("</head>", "\n".join([*tags, "</head>"]), 1)

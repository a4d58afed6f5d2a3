"""The API, one module per heading of its reference."""

from casenight.server.routes import (
    company,
    deals,
    finished,
    leagues,
    lobby,
    operator,
    play,
    players,
    programs,
    push,
    puzzles,
    records,
    room,
    service,
    solving,
)

BUILT_IN = (
    players.routes,
    records.routes,
    lobby.routes,
    room.routes,
    play.routes,
    company.routes,
    finished.routes,
    deals.routes,
    leagues.routes,
    programs.routes,
    push.routes,
    puzzles.routes,
    solving.routes,
    operator.routes,
    service.routes,
)

"""The API, one module per heading of its reference."""

from casenight.server.routes import company, finished, lobby, play, players, room, service

BUILT_IN = (
    players.routes,
    lobby.routes,
    room.routes,
    play.routes,
    company.routes,
    finished.routes,
    service.routes,
)

"""The games on offer, by id."""

from collections.abc import Mapping

from casenight.engine.game import AnyGame

_ALL: list[AnyGame] = []

GAMES: Mapping[str, AnyGame] = {game.id: game for game in _ALL}

"""The games on offer, by id."""

from collections.abc import Mapping

from casenight.engine.game import AnyGame
from casenight.games.caper.game import CAPER
from casenight.games.secrets.game import SECRETS
from casenight.games.stash.game import STASH

_ALL: list[AnyGame] = [STASH, CAPER, SECRETS]

GAMES: Mapping[str, AnyGame] = {game.id: game for game in _ALL}

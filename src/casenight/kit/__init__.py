"""What a bot needs beyond its State: odds, the built-in bots, imagined games, and vectors.

Every function is given one seat's State, and so can tell no secret. The names in `__all__` are
public, and the modules of this package are not. See docs/bots.md.
"""

from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState as State
from casenight.kit.built_in import bot
from casenight.kit.errors import BadCase, BadState, IllegalAction
from casenight.kit.solving import odds, solve
from casenight.kit.vectors import Observation, action, observe
from casenight.kit.world import World, imagine

__all__ = [
    "Action",
    "BadCase",
    "BadState",
    "IllegalAction",
    "Observation",
    "State",
    "World",
    "action",
    "bot",
    "imagine",
    "observe",
    "odds",
    "solve",
]

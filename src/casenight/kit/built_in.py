"""The built-in bots, as functions from a State to an action."""

from collections.abc import Callable
from typing import get_args

from casenight.engine.events import plain
from casenight.engine.offers import Action
from casenight.engine.seat_state import Level, SeatState
from casenight.kit.errors import BadState
from casenight.kit.states import checked_on_failure, game_of
from casenight.kit.world import seeded

LEVELS: tuple[Level, ...] = get_args(Level)


def bot(level: str, seed: int | None = None) -> Callable[[SeatState], Action]:
    """The bot `easy`, `normal` or `hard`. It plays any game, from any seat.

    With a seed it has chance of its own. Without one, it draws on Python's `random`.
    """
    known = level_named(level)
    own = None if seed is None else seeded(seed)

    def play(state: SeatState) -> Action:
        game = game_of(state)
        if not state.get("prompt"):
            raise BadState("This State has no prompt: its seat has nothing to decide.")
        with checked_on_failure(state):
            action: Action = plain(game.bots[known](state, own or seeded(None)))
        return action

    return play


def level_named(name: object) -> Level:
    for level in LEVELS:
        if isinstance(name, str) and level == name.strip().casefold():
            return level
    raise ValueError(f'There is no bot "{name}". The bots are {", ".join(LEVELS)}.')

"""From the name of a bot to something that plays, and what to say when it goes wrong."""

import importlib
import json
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import cast

import msgspec

from casenight.engine.errors import Malformed, Refusal
from casenight.engine.game import AnyGame
from casenight.engine.headless import Player
from casenight.engine.seat_state import Level, SeatState

_QUOTED_CHARACTERS = 1500


class BotFailed(Refusal):
    """A bot raised, or played something that was not on offer."""

    code = "bot_failed"


def level_of(game: AnyGame, name: str) -> Level | None:
    return next((level for level in game.bots if level == name.strip().casefold()), None)


def load(game: AnyGame, name: str, rng: Random) -> Player:
    """`name` is a level of the game's own bots, or `module:function`."""
    if level := level_of(game, name):
        return lambda state: game.bots[level](state, rng)
    module_name, _, function_name = name.strip().rpartition(":")
    if not module_name or not function_name:
        levels = ", ".join(game.bots)
        raise Malformed(f'There is no bot "{name}". Use {levels} or module:function.')
    if "/" in module_name or os.sep in module_name:
        raise Malformed(f'"{name}" has a path. Run this from the bot\'s folder: module:function.')
    # A console script, unlike `python -m`, does not look in the working folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        raise Malformed(f'Cannot import the bot "{name}": {_one_line(error)}') from None
    function = getattr(module, function_name, None)
    if not callable(function):
        # Python's own modules come first, and `secrets` is one of them.
        origin = getattr(module, "__file__", "Python itself")
        raise Malformed(
            f'The module "{module_name}" has no function "{function_name}". It came from {origin}.'
        )
    return cast(Callable[[SeatState], object], function)


def consult(name: str, player: Player, state: SeatState, where: str) -> object:
    """The player's action. Whatever it prints goes to standard error, clear of any results."""
    try:
        with redirect_stdout(sys.stderr):
            action = player(state)
    except (Exception, SystemExit) as error:
        trace = "".join(traceback.format_tb(error.__traceback__)[1:]).rstrip()
        raise BotFailed(
            f'The bot "{name}" raised {_one_line(error)}\n{trace}\n{_context(state, where)}'
        ) from None
    return without_numpy(action)


def without_numpy(action: object) -> object:
    """The action with Python's own numbers, strings and lists in place of NumPy's."""
    try:
        return msgspec.to_builtins(action, enc_hook=_from_numpy)
    except (TypeError, RecursionError):
        return action


def _from_numpy(value: object) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError
    return value.tolist()


def refused(name: str, action: object, why: str, state: SeatState, where: str) -> BotFailed:
    return BotFailed(
        f'The bot "{name}" played {_cut(repr(action))}, which was refused: {why}\n'
        f"{_context(state, where)}"
    )


def _context(state: SeatState, where: str) -> str:
    offers = state["prompt"]["offers"] if state["prompt"] else []
    lines = "".join(f"\n  {_cut(json.dumps(offer, default=repr))}" for offer in offers)
    return f"It sat in seat {state['seat']} {where}, and was offered:{lines}"


def _one_line(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _cut(text: str) -> str:
    return text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS]}…"

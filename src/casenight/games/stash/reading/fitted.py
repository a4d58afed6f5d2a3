"""The numbers that `python -m bench.stash_fit` writes to `fitted.json`."""

from functools import cache
from importlib.resources import files
from typing import TypeAlias

import msgspec

Shares: TypeAlias = tuple[float, float, float]
"""How readily a player names a card of their own, a suspect, and a card that is ruled out."""


class Style(msgspec.Struct, frozen=True):
    """One way to play."""

    naming: tuple[Shares, ...]
    """For each of `tells.CONTEXTS`."""
    overlooks: float
    """The chance of not accusing after a question, though a notes sheet has the answer."""


class Tells(msgspec.Struct, frozen=True):
    styles: dict[str, Style]
    again: Shares
    """How much likelier a card is than others of its sort, if the player has named it before."""
    shown_again: float
    """How much likelier than a new one it is that a card which the asker has seen is shown."""
    room_shown: float
    """How much likelier than another card it is that a location is shown."""
    trust: float
    """The power to which the likelihood of a rival's play is raised. Strangers fit no style."""


class Race(msgspec.Struct, frozen=True):
    """The weights of two logistic regressions."""

    next_turn: dict[str, float]
    """For the chance that a rival wins on their next turn."""
    pace: dict[str, float]
    """What each style adds to it."""
    playing_on: dict[str, float]
    """For the chance of winning after ending a turn without an accusation."""


class Questions(msgspec.Struct, frozen=True):
    hands: float
    """What a bit about the hands is worth beside a bit about the stash, at the start of a game."""
    giveaway: float
    """What a bit given to the rivals adds to the logarithm of their threat."""
    credulity: float
    """How far rivals are taken to believe that an asker lacks the cards named, from 0 to 1."""


class Fitted(msgspec.Struct, frozen=True):
    tells: Tells
    race: Race
    questions: Questions


@cache
def fitted() -> Fitted:
    return msgspec.json.decode(files(__package__).joinpath("fitted.json").read_bytes(), type=Fitted)

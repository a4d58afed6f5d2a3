"""A State as the environments show it, so that a trained agent can play anywhere."""

import operator
from typing import SupportsIndex, TypedDict

from casenight.engine.catalogue import Catalogue, Mask
from casenight.engine.encoder import AnyEncoder, Vector
from casenight.engine.events import plain
from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.kit.errors import BadState
from casenight.kit.states import Told, checked_on_failure, read


class Observation(TypedDict):
    observation: Vector
    action_mask: Mask


def observe(state: SeatState, *, odds: bool = False, mask_impossible: bool = False) -> Observation:
    """What an environment with the same two switches shows this seat (docs/environments.md)."""
    told = read(state)
    offers = told.prompt["offers"] if told.prompt else []
    with checked_on_failure(state):
        encoder = _encoder(told, odds)
        for event in told.events:
            encoder.hear(event)
        return {
            "observation": encoder.vector(told.view),
            "action_mask": encoder.mask(told.view, offers, told.game.choices, mask_impossible),
        }


def action(state: SeatState, number: SupportsIndex) -> Action:
    """The action that an environment's action number stands for, in this State's game."""
    catalogue = _encoder(read(state), odds=False).catalogue
    chosen: Action = plain(catalogue.actions[checked_number(catalogue, number)])
    return chosen


def checked_number(catalogue: Catalogue, number: SupportsIndex | None) -> int:
    try:
        whole = operator.index(number)  # type: ignore[arg-type]
    except TypeError:
        whole = -1
    if not 0 <= whole < len(catalogue.actions):
        raise ValueError(f"An action is a number from 0 to {len(catalogue.actions) - 1}.")
    return whole


def _encoder(told: Told, odds: bool) -> AnyEncoder:
    if told.game.encoder is None:
        raise BadState(f"{told.game.title} has no encoding as vectors.")
    return told.game.encoder(told.events[0], told.seat, odds)

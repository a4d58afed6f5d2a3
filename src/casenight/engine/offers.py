"""Offers say what a seat may do; an action is an offer with one value per field."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import msgspec

from casenight.engine.errors import Illegal, Malformed

Action: TypeAlias = dict[str, Any]
"""`{"type": "show", "card": "laptop"}`"""

Offer: TypeAlias = Mapping[str, Any]
"""`{"type": "show", "card": ["laptop", "jun"]}`. A field that is `None` is free."""

_QUOTED_CHARACTERS = 40
_LISTED_VALUES = 12


def free_fields(offer: Offer) -> list[str]:
    return [field for field, values in offer.items() if values is None]


def actions_in(offer: Offer) -> Iterator[Action]:
    """Every action of an offer that has no free field."""
    fields = [field for field in offer if field != "type"]
    for values in itertools.product(*(offer[field] for field in fields)):
        yield {"type": offer["type"], **dict(zip(fields, values, strict=True))}


def same_action(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Equal but for letter case and stray spaces."""
    return one.keys() == other.keys() and all(_alike(one[field], other[field]) for field in one)


def match_offer(offers: Sequence[Offer], action: object) -> tuple[Offer, Action]:
    """The offer that `action` takes up, and the action spelled as that offer spells it.

    A refusal is worded from the offers alone, so it cannot tell a secret.
    """
    if not isinstance(action, dict) or not isinstance(action.get("type"), str):
        raise Malformed('An action is an object with a "type", such as {"type": "end"}.')
    kind = action["type"].strip().casefold()
    refusals = []
    for offer in offers:
        if offer["type"] == kind:
            taken = _take_up(offer, action)
            if isinstance(taken, dict):
                return offer, taken
            refusals.append(taken)
    if refusals:
        raise Illegal(max(refusals)[1])
    kinds = ", ".join(dict.fromkeys(offer["type"] for offer in offers))
    raise Illegal(f"You cannot {_quoted(kind)} now. You can: {kinds}.")


def _take_up(offer: Offer, action: Action) -> Action | tuple[int, str]:
    """The action in the offer's spelling, or how many fields fitted and why the next did not."""
    kind = offer["type"]
    taken: Action = {"type": kind}
    for field, values in offer.items():
        if field == "type":
            continue
        if field not in action:
            return len(taken), f'"{kind}" needs a "{field}".'
        given = action[field]
        if values is None or (type(given) is str and given in values):
            taken[field] = given
        elif fitting := [value for value in values if _alike(value, given)]:
            taken[field] = fitting[0]
        else:
            return len(taken), (
                f'{_quoted(given)} is not a choice for "{field}" in "{kind}" now. '
                f"The choices are {_listed(values)}."
            )
    if len(action) > len(taken):
        extra = next(field for field in action if field not in taken)
        return len(taken), f'"{kind}" has no field {_quoted(extra)}.'
    return taken


def _alike(offered: object, given: object) -> bool:
    """Python takes `True`, `1` and `1.0` for equal; JSON does not."""
    if isinstance(offered, str) and isinstance(given, str):
        return offered.casefold().split() == given.casefold().split()
    if isinstance(offered, list | tuple) and isinstance(given, list | tuple):
        return len(offered) == len(given) and all(map(_alike, offered, given))
    return type(offered) is type(given) and offered == given


def _quoted(value: object) -> str:
    try:
        text = msgspec.json.encode(value, enc_hook=repr).decode()
    except (TypeError, ValueError, RecursionError):
        return "That value"
    return text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS]}…"


def _listed(values: Sequence[object]) -> str:
    shown = ", ".join(map(_quoted, values[:_LISTED_VALUES]))
    return shown if len(values) <= _LISTED_VALUES else f"{shown} and more"

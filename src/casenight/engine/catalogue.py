"""Every action of a game, numbered, and which of them a prompt allows."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from casenight.engine.offers import Action, Offer, actions_in, free_fields

Mask: TypeAlias = NDArray[np.int8]
Choices: TypeAlias = Callable[[Any, str, str], Sequence[object]]
_Numbers: TypeAlias = NDArray[np.intp] | slice

_json = msgspec.json.Encoder(order="sorted").encode
_quick_json = msgspec.json.Encoder().encode


class Catalogue:
    def __init__(self, offers: Iterable[Offer]) -> None:
        """`offers` have no free fields, and cover all that can ever be legal."""
        listed = {_json(action): action for offer in offers for action in actions_in(offer)}
        self.actions: Sequence[Action] = tuple(listed.values())
        """Shared by every game that uses the catalogue, so never to be changed."""
        self._numbers = {key: number for number, key in enumerate(listed)}
        self.spans: dict[str, slice] = {}
        """The numbers of each type of action."""
        for number, action in enumerate(self.actions):
            first = self.spans.get(action["type"], slice(number, None)).start
            self.spans[action["type"]] = slice(first, number + 1)
        self._of_offer: dict[bytes, _Numbers] = {}
        self._of_value: dict[str, dict[object, int]] = {}
        self._latest_choices: dict[str, tuple[Sequence[object], _Numbers]] = {}

    def mask(self, offers: Iterable[Offer], view: object, choices: Choices) -> Mask:
        """1 for each action on offer. A free field takes the game's `choices`."""
        mask = np.zeros(len(self.actions), np.int8)
        for offer in offers:
            key = _quick_json(offer)
            numbers = self._of_offer.get(key)
            if numbers is None and None in offer.values():
                (field,) = free_fields(offer)
                numbers = self._of_choices(offer["type"], field, view, choices)
            elif numbers is None:
                found = [self._numbers[_json(action)] for action in actions_in(offer)]
                numbers = self._of_offer[key] = _as_index(found)
            mask[numbers] = 1
        return mask

    def _of_choices(self, kind: str, field: str, view: object, choices: Choices) -> _Numbers:
        """For a type of action whose one field is free."""
        values = choices(view, kind, field)
        latest = self._latest_choices.get(kind)
        if latest and latest[0] is values:
            return latest[1]
        if kind not in self._of_value:
            span = self.spans[kind]
            numbered = enumerate(self.actions[span], span.start)
            self._of_value[kind] = {action[field]: number for number, action in numbered}
        # A game under older rules may allow a value that today's catalogue lacks.
        found = [n for n in map(self._of_value[kind].get, values) if n is not None]
        self._latest_choices[kind] = values, (numbers := _as_index(found))
        return numbers


def _as_index(numbers: list[int]) -> _Numbers:
    """A slice where the numbers have no gaps, since it is several times as fast."""
    if numbers and max(numbers) - min(numbers) + 1 == len(set(numbers)):
        return slice(min(numbers), max(numbers) + 1)
    return np.array(numbers, np.intp)

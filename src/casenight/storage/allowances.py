"""Rate limits as counts per fixed window.

They are checked on every move, so a check is a dictionary look-up. (The `limits` package scans
all its keys in memory after each hit, and waits for a round trip on Redis.)
"""

import time
from collections.abc import Callable
from typing import TypeAlias

Window: TypeAlias = tuple[float, float]
"""Its end and its length. Windows are aligned to the wall clock, so that nodes agree on them."""


class Allowances:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self._now = now
        self._spent: dict[Window, dict[str, int]] = {}

    def window(self, seconds: float) -> Window:
        return (self._now() // seconds + 1) * seconds, seconds

    def spend(self, key: str, limit: int, window: Window, cost: int) -> float:
        """0 if `cost` fits and is now spent; otherwise the seconds until the next window."""
        if window not in self._spent:
            now = self._now()
            self._spent = {old: spent for old, spent in self._spent.items() if old[0] > now}
            self._spent[window] = {}
        spent = self._spent[window]
        so_far = spent.get(key, 0)
        if so_far + max(cost, 1) > limit:
            return max(window[0] - self._now(), 0.001)
        if cost:
            spent[key] = so_far + cost
        return 0.0

    def raise_to(self, key: str, window: Window, total: int) -> None:
        """Takes in what other nodes have spent."""
        if (spent := self._spent.get(window)) is not None:
            spent[key] = max(spent.get(key, 0), total)

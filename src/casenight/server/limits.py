"""How much one player or one address may ask for. docs/security.md states the same figures."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, TypeAlias

from casenight.server.errors import TooMany
from casenight.storage.allowances import Allowances

BODY_BYTES = 16 * 1024
"""Of a request's body, unless its route says otherwise, and of a socket's frame."""
JSON_DEPTH = 32


@dataclass(frozen=True)
class Rate:
    most: int
    seconds: int
    of: str


@dataclass(frozen=True, kw_only=True)
class Limits:
    player_requests: Rate = Rate(10_000, 10, "requests")
    address_requests: Rate = Rate(30_000, 10, "requests from this address")
    new_players: Rate = Rate(3000, 600, "new players from this address")
    new_tables: Rate = Rate(3000, 600, "new tables from this address")
    new_puzzles: Rate = Rate(2000, 600, "new puzzles for this address")
    new_leagues: Rate = Rate(300, 600, "new leagues from this address")
    wrong_codes: Rate = Rate(200, 60, "wrong codes from this address")
    wrong_keys: Rate = Rate(20, 600, "wrong recovery keys from this address")
    key_checks: Rate = Rate(120, 60, "recovery keys from this address")
    stored_bytes: Rate = Rate(100_000_000, 3600, "bytes stored from this address")
    wrong_passwords: Rate = Rate(30, 600, "wrong passwords from this address")
    reports: Rate = Rate(10, 600, "reports")
    exports: Rate = Rate(10, 600, "exports")
    player_analyses: Rate = Rate(600, 60, "things to work out")
    address_analyses: Rate = Rate(6000, 60, "things to work out for this address")
    chat: Rate = Rate(10, 10, "messages")
    open_tables: int = 300
    player_sockets: int = 100
    address_sockets: int = 2000


RateName: TypeAlias = Literal[
    "player_requests",
    "address_requests",
    "new_players",
    "new_tables",
    "new_puzzles",
    "new_leagues",
    "wrong_codes",
    "wrong_keys",
    "key_checks",
    "stored_bytes",
    "wrong_passwords",
    "reports",
    "exports",
    "player_analyses",
    "address_analyses",
    "chat",
]


class Limiter:
    """Rates are counted across nodes, and sockets at each. Without `limits`, all is allowed."""

    def __init__(self, limits: Limits | None, allowances: Allowances) -> None:
        self.limits = limits
        self.sockets = 0
        self._allowances = allowances
        self._held: Counter[str] = Counter()

    def spend(self, name: RateName, who: str, cost: int = 1) -> None:
        """With no `cost`, this only checks that something is left."""
        if self.limits is None:
            return
        rate: Rate = getattr(self.limits, name)
        wait = math.ceil(self._allowances.spend(f"{name}:{who}", rate.most, rate.seconds, cost))
        if wait:
            raise TooMany(f"Too many {rate.of}. Try again in {wait} s.", retry_after=wait)

    def charge(self, name: RateName, who: str, cost: int) -> None:
        """Counts what has already been used, even past the limit."""
        if self.limits:
            self._allowances.charge(f"{name}:{who}", getattr(self.limits, name).seconds, cost)

    @contextmanager
    def socket(self, address: str, player_id: str | None) -> Iterator[None]:
        if self.limits and self._held[address] >= self.limits.address_sockets:
            raise TooMany("Too many connections from this address.", "too_many_sockets")
        if self.limits and player_id and self._held[player_id] >= self.limits.player_sockets:
            raise TooMany("You have too many tables open. Close some tabs.", "too_many_sockets")
        holders = [address, player_id] if player_id else [address]
        self._held.update(holders)
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1
            for holder in holders:
                self._held[holder] -= 1
                if not self._held[holder]:
                    del self._held[holder]

"""The game as vectors of fixed size. docs/environments.md lists the parts."""

from array import array
from functools import cache, lru_cache
from itertools import permutations
from typing import Final

import numpy as np
from numpy.typing import NDArray

from casenight.engine.catalogue import Catalogue
from casenight.engine.encoder import Encoder, Layout, Numbers, Vector
from casenight.engine.events import Seat
from casenight.engine.offers import Offer
from casenight.games.secrets import cards as c
from casenight.games.secrets.cards import SLOTS, TIMES, all_layouts
from casenight.games.secrets.clues import KnownCards, note
from casenight.games.secrets.events import Opened, SecretsEvent
from casenight.games.secrets.layouts import Belief, uniform_belief
from casenight.games.secrets.offers import CARDS_TO_COVER, pairs
from casenight.games.secrets.view import View

_FIELDS: Final[dict[int, Offer]] = {
    c.TIMELINE: {"slots": pairs(SLOTS)},
    c.PRINTS: {},
    c.SHAKEDOWN: {"slot": SLOTS},
    c.INFORMANT: {"time": TIMES},
    c.TAIL: {"slots": pairs(SLOTS)},
    c.PAPER_SHUFFLE: {"slots": pairs(SLOTS), "swap": (False, True)},
    c.PULL_RANK: {},
}
_TAKEN: Final = ("collect", "accuse", *TIMES)
_ROLES: Final = ("viewer", "turn", "replying", "badge")

# The numbers of one slot: three flags, its Time where it is known, and the odds of each Time.
_PRESENT, _FACE_UP, _SAFE, _TIME = range(4)
_ODDS: Final = _TIME + len(TIMES)
_SLOT: Final = _ODDS + len(TIMES)


@cache
def _catalogue(seats: int) -> Catalogue:
    everyone = tuple(range(seats))
    orders = [tuple(permutations(SLOTS, count + 1)) for count in range(CARDS_TO_COVER)]
    offers: list[Offer] = [
        {"type": "arrange", "cards": all_layouts()},
        {"type": "collect"},
        {"type": "accuse", "seat": everyone, "slot": SLOTS, "time": TIMES},
        *(
            {"type": "use", "card": (card,), "badge": (False, True), "seat": everyone, **fields}
            for card, fields in _FIELDS.items()
        ),
        {"type": "expose", "slot": SLOTS},
        *({"type": "cover", "from": order, "to": order} for order in orders),
        {"type": "claim"},
        {"type": "end"},
    ]
    return Catalogue(offers)


@cache
def _layout(seats: int) -> Layout:
    parts = [("pool", 1), ("taken", len(_TAKEN)), *((role, seats) for role in _ROLES)]
    for seat in range(seats):
        parts += [(f"seat{seat}.pieces", 2), (f"seat{seat}.slots", len(SLOTS) * _SLOT)]
    return Layout(parts)


class SecretsEncoder(Encoder[SecretsEvent, View]):
    """The vector has the odds whether or not they are asked for."""

    claim = "accuse"

    def __init__(self, opened: Opened, seat: Seat, odds: bool) -> None:
        self.catalogue, self.layout = _catalogue(opened.seats), _layout(opened.seats)
        self._opened = opened
        self._seq = 0
        self._known = [KnownCards() for _ in range(opened.seats)]
        self._beliefs = [(uniform_belief(), 0)] * opened.seats
        """For each seat: a belief, and how many of the seat's clues it has taken in."""

    def hear(self, event: SecretsEvent) -> None:
        self._seq += 1
        note(self._known, self._seq, event, self._opened.prints)

    def vector(self, view: View) -> Vector:
        out, at, pieces = self.layout.zeros(), self.layout.starts, self._opened.pool
        out[at["pool"]] = view.pool / pieces
        for taken in view.taken:
            out[at["taken"] + _TAKEN.index(taken)] = 1
        for role in _ROLES:
            if (seat := getattr(view, role)) is not None:
                out[at[role] + seat] = 1
        for seat, player in enumerate(view.players):
            start = at[f"seat{seat}.pieces"]
            out[start], out[start + 1] = player.evidence / pieces, player.locker / pieces
            odds = _odds_by_slot(self._belief(seat))
            for slot, card in enumerate(player.cards):
                if card:
                    first = start + 2 + slot * _SLOT
                    out[first + _PRESENT] = 1
                    out[first + _FACE_UP] = card.face_up
                    out[first + _SAFE] = slot in player.safe
                    if card.time:
                        out[first + _TIME + card.time - 1] = 1
                    out[first + _ODDS : first + _SLOT] = odds[slot]
        return np.frombuffer(out, np.float32)

    def possible_claims(self, view: View) -> NDArray[np.bool_]:
        # A sum of weights is 0 only if each is, so rounding hides no possibility.
        return np.ravel([self._belief(seat).odds for seat in range(len(view.players))]) > 0

    def _belief(self, seat: Seat) -> Belief:
        (belief, taken_in), clues = self._beliefs[seat], self._known[seat].clues
        if taken_in < len(clues):
            belief = belief.given(clues[taken_in:])
            self._beliefs[seat] = belief, len(clues)
        return belief


@lru_cache(maxsize=16)
def _odds_by_slot(belief: Belief) -> list[Numbers]:
    # Single precision rounds away whatever a sum has gained over 1.
    return [array("f", odds) for odds in belief.odds]

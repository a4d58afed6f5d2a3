"""The rivals' notes sheets, filled in for them in many imagined deals at once.

They make the steps of `deduction.sheet` twice over, and not until nothing more follows. So one may
lack a mark that a long chain gives, but it never has a wrong one.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Final, NamedTuple

import numpy as np

from casenight.deduction.case.model import Question
from casenight.deduction.count.piles import Masks
from casenight.engine.events import Seat
from casenight.games.stash.deck import DECK
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.masks import EVERY_CARD, KIND_MASKS, size

_ROUNDS: Final = 2
_MOST_SHOWINGS: Final = 24
"""Only so many of the latest hidden cards are reasoned about, which keeps a long game cheap."""


class Moment(NamedTuple):
    """A rival, after so many entries of the log."""

    rival: Seat
    entries: int


class Sheets(NamedTuple):
    possible: Masks
    """By [player, moment, deal]: the cards that are not crossed out in that player's column."""
    suspects: Masks
    """By [moment, deal]: the cards that may be in the stash."""
    placed: Masks
    """By [moment, deal]: the cards whose owner is known."""


class _Showers(NamedTuple):
    """Players who each showed one of some cards."""

    players: tuple[int, ...]
    cards: int


class _Seen(NamedTuple):
    cards: Masks
    """By [moment, deal]."""
    passed_on: Masks
    """By [player, moment, 1]."""
    showings: dict[_Showers, int]
    """The first moment after each."""


def sheets_at(
    moments: Sequence[Moment], history: History, hands: Masks, rng: np.random.Generator
) -> Sheets:
    """`moments` are in the order of the log. `hands` is by [owner, deal], with the stash last."""
    placed, passed_on, showings = _seen_by(moments, history, hands, rng)
    held, stash = hands[:-1, None], hands[-1]
    sizes = np.array([player.cards for player in history.case.players], np.uint8)[:, None, None]
    unpassed = EVERY_CARD ^ passed_on

    def still_possible() -> Masks:
        # A hand that is known in full has room for no other card.
        return np.asarray(held | (unpassed & ~placed) * (held & ~placed != 0))

    cleared = np.zeros_like(placed)
    for _ in range(_ROUNDS):
        possible = still_possible()
        for (players, cards), first in list(showings.items())[-_MOST_SHOWINGS:]:
            left = reduce(or_, (possible[player, first:] for player in players)) & np.uint32(cards)
            (cleared if players[1:] else placed)[first:] |= left * (size(left) == len(players))
        placed |= np.bitwise_or.reduce(possible * (size(possible) == sizes))
        once, twice = np.zeros_like(placed), np.zeros_like(placed)
        for column in possible:
            twice |= once & column
            once |= column
        placed |= EVERY_CARD ^ once | cleared & ~twice
        cleared |= placed
        for kind in KIND_MASKS:
            solved = (placed & stash & kind != 0) | (size(kind & ~cleared) == 1)
            placed |= (kind & (~twice | stash)) * solved
    suspects = np.broadcast_to(stash, placed.shape).copy()
    for kind in KIND_MASKS:
        suspects |= (kind & ~cleared) * (placed & stash & kind == 0)
    return Sheets(still_possible(), suspects, placed)


def _seen_by(
    moments: Sequence[Moment], history: History, hands: Masks, rng: np.random.Generator
) -> _Seen:
    case = history.case
    seen = {rival: hands[rival] | np.uint32(DECK.mask(case.face_up)) for rival in history.rivals}
    passed_on = [0] * len(case.players)
    rows, passes = [], []
    showings: dict[_Showers, int] = {}
    read = 0
    for number, (rival, entries) in enumerate(moments):
        for entry in case.log[read:entries]:
            if not isinstance(entry, Question):
                continue
            cards = DECK.mask(entry.cards)
            for player in entry.passed:
                passed_on[player] |= cards
            if entry.also:
                together = tuple(showing.player for showing in entry.showings)
                showings.setdefault(_Showers(together, cards), number)
            for shower, shown in entry.showings:
                showings.setdefault(_Showers((shower,), cards), number)
                if entry.asker in seen and shown:
                    seen[entry.asker] |= np.uint32(DECK.mask([shown]))
                elif entry.asker in seen:
                    fitting = hands[shower] & np.uint32(cards)
                    seen[entry.asker] |= _new_card(fitting, seen[entry.asker], rng)
        read = entries
        turn = case.log[entries].turn if entries < len(case.log) else None
        for look in history.looks:
            if look.seat == rival and (turn is None or look.turn <= turn):
                seen[rival] |= hands[look.owner]
        rows.append(seen[rival].copy())
        passes.append(passed_on[:])
    return _Seen(np.array(rows), np.array(passes, np.uint32).T[:, :, None], showings)


def _new_card(fitting: Masks, seen: Masks, rng: np.random.Generator) -> Masks:
    """One of the first two that fit, by the toss of a coin; none if an old one can be shown."""
    rest = fitting & fitting - 1
    cards = np.where((rest != 0) & (rng.random(len(rest)) < 0.5), rest, fitting)
    return np.asarray((cards ^ cards & cards - 1) * (fitting & seen == 0))

"""How likely the rivals' play was, in each imagined deal and for each style of player.

To the rival who names it, a card is of one of three sorts: their own, a suspect, or ruled out.
Which it was depends on the deal, and a style says how readily each sort is named. No style is
assumed: a deal is as likely as the styles make it on average, so a rival's own questions settle
which of them count.
"""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from casenight.deduction.case.model import Accusation, Question
from casenight.deduction.count.piles import Floats, Masks, Numbers
from casenight.engine.events import Seat
from casenight.games.stash.cards import INDEX, LOCATIONS
from casenight.games.stash.deck import DECK
from casenight.games.stash.reading.fitted import Style, Tells
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.masks import BITS, KIND_MASKS, Reals, size
from casenight.games.stash.reading.sheets import Moment, sheets_at

CONTEXTS: Final = tuple(
    (choice, solved)
    for choice in (
        "location without the board",
        "location on the board",
        "crew",
        "crew, in an own location",
        "method",
        "method, beside one own card",
        "method, beside two own cards",
    )
    for solved in (False, True)
)
"""What is being chosen, and whether the player has solved that kind."""
SORTS: Final = 3
_LATEST: Final = 8
"""How many of a rival's questions are read."""
_SLIP: Final = 0.05
"""The allowance for an accusation that names a card which its maker had ruled out."""


class Namings(NamedTuple):
    """The cards that rivals have named. Arrays are by [kind, question, deal]."""

    askers: Numbers
    """By question."""
    context: NDArray[np.uint8]
    sort: NDArray[np.uint8]
    sorts_there: NDArray[np.uint8]
    """1 if the asker has a card of the kind, plus 2 if one is ruled out."""
    alike: Masks
    """The cards of the same kind and sort."""
    card: Masks
    named_before: Masks


class Play(NamedTuple):
    """What the rivals did, set against what they knew in each deal."""

    namings: Namings
    overlooked: dict[Seat, NDArray[np.bool_]]
    """Whether the sheet had the answer after their last question, and they did not accuse."""
    accusations: dict[Seat, Floats]
    """The logarithm of the chance of the cards in their wrong accusation."""


def play_in(history: History, hands: Masks, rng: np.random.Generator) -> Play | None:
    """`None` until a rival has asked a question."""
    log = history.case.log
    asked: list[Moment] = []
    after: list[Moment] = []
    for rival in history.rivals:
        places = [n for n, q in enumerate(log) if isinstance(q, Question) and q.asker == rival]
        asked += [Moment(rival, place) for place in places[-_LATEST:]]
        after += [Moment(rival, place + 1) for place in places[-1:]]
    if not asked:
        return None
    accused = {
        Moment(entry.accuser, place): entry
        for place, entry in enumerate(log)
        if isinstance(entry, Accusation) and entry.accuser != history.seat
    }
    moments = sorted({*asked, *after, *accused}, key=lambda moment: moment[::-1])
    suspects = sheets_at(moments, history, hands, rng).suspects
    row = {moment: number for number, moment in enumerate(moments)}
    return Play(
        _namings(history, asked, hands, suspects[[row[moment] for moment in asked]]),
        {moment.rival: size(suspects[row[moment]]) == len(KIND_MASKS) for moment in after},
        {at.rival: _accusing(entry, suspects[row[at]]) for at, entry in accused.items()},
    )


def by_style(play: Play, tells: Tells) -> dict[Seat, Floats]:
    """For each rival who has asked: the log-likelihood of their play, by [deal, style]."""
    styles = tuple(tells.styles.values())
    named = play.namings
    cell = (named.context * np.uint8(4) + named.sorts_there) * np.uint8(SORTS) + named.sort
    of_sorts = _log_shares(styles).take(cell, axis=0).sum(axis=0)
    of_cards = np.log(share_of_sort(named, tells.again)).sum(axis=0)
    overlooks = np.log([style.overlooks for style in styles])
    return {
        rival: of_sorts[named.askers == rival].sum(axis=0)
        + (of_cards[named.askers == rival].sum(axis=0) + play.accusations.get(rival, 0))[:, None]
        + overlooked[:, None] * overlooks
        for rival, overlooked in play.overlooked.items()
    }


def share_of_sort(named: Namings, again: tuple[float, ...]) -> Reals:
    """The chance of the very card that was named, among those of its kind and sort."""
    extra = (np.array(again, np.float32) - 1).take(named.sort)
    weight = 1 + extra * (named.card & named.named_before != 0)
    return np.asarray(weight / (size(named.alike) + extra * size(named.alike & named.named_before)))


def of_showings(history: History, hands: Masks, tells: Tells) -> Floats:
    """The log-likelihood, in each deal, of the cards that were shown to this seat.

    A player who holds two of the cards might have shown the other.
    """
    total = np.zeros(hands.shape[1])
    seen: set[str] = set()
    for entry in history.case.log:
        if not isinstance(entry, Question) or entry.asker != history.seat:
            continue
        for shower, shown in entry.showings:
            if shown is None or shown in seen:
                continue
            weights = sum(
                (hands[shower] & BITS[INDEX[card]] != 0)
                * (tells.shown_again if card in seen else 1)
                * (tells.room_shown if card in LOCATIONS else 1)
                for card in entry.cards
            )
            total -= np.log(weights)
            seen.add(shown)
    return total


def _namings(history: History, asked: list[Moment], hands: Masks, suspects: Masks) -> Namings:
    cards, before, so_far = [], [], dict.fromkeys(history.rivals, 0)
    for rival, place in asked:
        question = history.case.log[place]
        assert isinstance(question, Question)
        cards.append(DECK.mask(question.cards))
        before.append(so_far[rival])
        so_far[rival] |= cards[-1]
    askers = np.array([moment.rival for moment in asked])
    kinds = KIND_MASKS[:, None, None]
    card = np.array(cards, np.uint32)[:, None] & kinds
    own, suspected = hands[askers] & kinds, suspects & kinds
    ruled_out = kinds ^ own ^ suspected
    is_own, is_ruled_out = own & card != 0, ruled_out & card != 0
    is_suspect = ~(is_own | is_ruled_out)

    own_crew, _, own_location = is_own.view(np.uint8)
    location = np.full_like(own_location, history.board)
    choice = np.stack([2 + own_location, 4 + own_location + own_crew, location])
    return Namings(
        askers,
        context=choice * np.uint8(2) + (size(suspected) == 1),
        sort=is_ruled_out * np.uint8(2) + is_suspect,
        sorts_there=(ruled_out != 0) * np.uint8(2) + (own != 0),
        alike=own * is_own | suspected * is_suspect | ruled_out * is_ruled_out,
        card=card,
        named_before=np.array(before, np.uint32)[:, None],
    )


def _accusing(accusation: Accusation, suspects: Masks) -> Floats:
    by_kind = suspects & KIND_MASKS[:, None]
    suspected = by_kind & np.uint32(DECK.mask(accusation.cards)) != 0
    chance = (1 - _SLIP) * suspected / size(by_kind) + _SLIP / size(KIND_MASKS)[:, None]
    return np.asarray(np.log(chance).sum(axis=0))


@lru_cache(maxsize=16)
def _log_shares(styles: tuple[Style, ...]) -> Reals:
    """By [context and the sorts there and the sort named, style]."""
    there = np.array([[code & 1, 1, code >> 1] for code in range(4)])
    shares = np.array([style.naming for style in styles]).transpose(1, 2, 0)[:, None]
    totals = (shares * there[:, :, None]).sum(axis=2, keepdims=True)
    return np.asarray(np.log(shares / totals).reshape(-1, len(styles)), np.float32)

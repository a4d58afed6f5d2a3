"""The odds of the cards that a viewer cannot see, and whole games that fit what they were told.

Every first layout counts as equally likely, and so does every way to lay cards down again.
"""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace

from casenight.deduction.case.model import Impossible
from casenight.engine.events import Seat, Viewer
from casenight.games.secrets import events as e
from casenight.games.secrets.cards import TIMES, Slot, all_layouts
from casenight.games.secrets.clues import KnownCards, Mixed, known_cards
from casenight.games.secrets.layouts import Belief, Floats, fits, origins, times, uniform_belief
from casenight.games.secrets.view import PlayerView, View


def odds(events: Sequence[e.SecretsEvent], view: View, viewer: Viewer) -> dict[str, Any]:
    """`cards[seat][slot]` has the odds of each Time that is possible, or is `None` if empty."""
    cards = []
    for seat, known in enumerate(known_cards(list(events))):
        player = view.players[seat]
        by_slot = Belief(_as_seen(_beliefs(known, seat)[-1], player, seat)).odds
        slots = zip(player.cards, by_slot, strict=True)
        cards.append([_possible(chances) if card else None for card, chances in slots])
    return {"cards": cards}


def imagine(
    events: Sequence[e.SecretsEvent], view: View, viewer: Viewer, rng: Random
) -> list[e.SecretsEvent]:
    """Draws each player's cards as they lie now, and then undoes their moves, last first."""
    whole = list(events)
    for seat, known in enumerate(known_cards(whole)):
        *earlier, latest = _beliefs(known, seat)
        row = _draw(_as_seen(latest, view.players[seat], seat), seat, rng)
        for before, clue, seq in reversed([*zip(earlier, known.clues, known.sources, strict=True)]):
            event = whole[seq - 1]
            if isinstance(clue, Mixed) and isinstance(event, e.Covered | e.Shuffled):
                orders, rows = list(permutations(clue.filled)), origins(clue)[:, row]
                allowed = [_order_told(event) in (None, order) for order in orders]
                choice = _draw(before.weights[rows] * allowed, seat, rng)
                row, whole[seq - 1] = int(rows[choice]), _in_order(event, orders[choice])
        for place, event in enumerate(whole):
            if isinstance(event, e.Arranged) and event.seat == seat:
                whole[place] = replace(event, cards=all_layouts()[row])
    return whole


def _beliefs(known: KnownCards, seat: Seat) -> list[Belief]:
    """Before each clue, and after the last."""
    beliefs = [uniform_belief()]
    for clue in known.clues:
        if not isinstance(clue, Mixed) and not beliefs[-1].weights @ fits(clue):
            raise _no_layout(seat)
        beliefs.append(beliefs[-1].given([clue]))
    return beliefs


def _as_seen(belief: Belief, player: PlayerView, seat: Seat) -> Floats:
    """The weights of the layouts that have each card which the viewer can see."""
    weights = belief.weights
    for slot, card in enumerate(player.cards):
        if card and card.time:
            weights = weights * (times()[slot] == card.time)
    if not weights.any():
        raise _no_layout(seat)
    return weights


def _possible(chances: Sequence[float]) -> dict[int, float]:
    """Scaled again, so that a certainty is exactly 1."""
    total = sum(chances)
    return {time: chance / total for time, chance in zip(TIMES, chances, strict=True) if chance}


def _draw(weights: Floats, seat: Seat, rng: Random) -> int:
    (possible,) = weights.nonzero()
    if not len(possible):
        raise _no_layout(seat)
    running = np.cumsum(weights[possible])
    return int(possible[running.searchsorted(rng.random() * running[-1])])


def _order_told(event: e.Covered | e.Shuffled) -> tuple[Slot, ...] | None:
    """Where the cards went, if the viewer was told."""
    if isinstance(event, e.Covered):
        return event.to
    if event.swapped is None:
        return None
    return event.slots[::-1] if event.swapped else event.slots


def _in_order(event: e.Covered | e.Shuffled, order: tuple[Slot, ...]) -> e.SecretsEvent:
    if isinstance(event, e.Covered):
        return replace(event, to=order)
    return replace(event, swapped=order != event.slots)


def _no_layout(seat: Seat) -> Impossible:
    return Impossible(f"No layout of seat {seat}'s cards fits what was said about them.")

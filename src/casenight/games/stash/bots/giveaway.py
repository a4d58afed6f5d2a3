"""What the rivals learn about the stash from watching a question go round."""

import numpy as np

from casenight.deduction.count.piles import Floats, Numbers
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.masks import BITS, Reals, spread
from casenight.games.stash.reading.race import Standing

_SURPRISE = np.float32(0.02)
"""Added to the chance of any outcome, because the rivals' odds are rough."""


def given_away(
    questions: Numbers, history: History, standing: Standing, credulity: float
) -> Floats:
    """Bits, by [question, deal of the standing]. The nearer a rival is, the more theirs count.

    `questions` is by [kind, question], and has card numbers. A rival gains by as much as the
    passes and showings are likelier with the true stash than they had thought them. To the extent
    of their `credulity`, they take asking about a card as a pass on it, so a bluff can cost them.
    """
    rivals, order = standing.rivals, [*history.rivals, history.seat]
    asked = BITS[questions].sum(axis=0, dtype=np.uint32)
    holds = rivals.hands[order][:, None] & asked[:, None] != 0
    reached = np.ones_like(holds) if history.case.everyone_shows else holds.cumsum(0) - holds == 0
    passes, shows = (reached & ~holds).astype(np.float32), reached & holds
    passes[-1], shows[-1] = credulity, False

    def chance_of_outcome(odds: Reals) -> Reals:
        """`odds` is by [seat in order, rival, card, deal]."""
        named = odds[:, :, questions]
        unpassed = np.maximum(1 - np.einsum("srkqd,sqd->rkqd", named, passes), np.float32(1e-6))
        lacks_all = np.maximum(1 - named / unpassed, 0).prod(axis=2)
        shown = (1 - lacks_all * shows[:, None]).prod(axis=0)
        return np.asarray(unpassed.prod(axis=1) * shown + _SURPRISE)

    thought = rivals.in_hands[order]
    in_a_hand = rivals.in_hands.sum(axis=0) + np.float32(1e-9)
    knowing = thought * ((1 - spread(rivals.hands[-1])) / in_a_hand)
    bits = np.log2(chance_of_outcome(knowing) / chance_of_outcome(thought))
    nearness = standing.next_turn.mean(axis=1)
    return np.asarray(np.einsum("rqd,r->qd", bits, nearness / nearness.sum()))

"""Two kinds of rival that no number of Hard's is fitted to or tuned on. Keep it so."""

import random

from bench.stash_league.counting import choices, play
from bench.stash_league.rivals import likeliest
from casenight.deduction.case.model import Question


def follower(state):
    """Follows up the last question of another player, and accuses at even odds."""
    return play(state, _follow_up, accuses_at=0.5)


def deceiver(state):
    """Opens honestly, then keeps naming one card of its own, as if it were in the stash."""
    return play(state, _with_a_decoy)


def _questions(count):
    return [entry for entry in count.case.log if isinstance(entry, Question)]


def _follow_up(now, count):
    """It keeps the cards still in doubt. For a solved kind, it names the last answerer's card."""
    theirs = [question.cards for question in _questions(count) if question.asker != now.seat]
    last = count.case.answering(now.seat)[-1]
    cards = []
    for kind, card in zip(choices(now), likeliest(now, count), strict=True):
        again = [c for c in kind if theirs and c in theirs[-1] and count.in_doubt(c)]
        cover = [] if count.in_doubt(card) else [c for c in kind if count.holder(c) == last]
        cards.append(random.choice(again or (cover if random.random() < 0.3 else []) or [card]))
    return tuple(cards)


def _with_a_decoy(now, count):
    cards = list(likeliest(now, count))
    if sum(question.asker == now.seat for question in _questions(count)) < 2:
        return tuple(cards)
    for place, kind in enumerate(choices(now)):
        others = cards[:place] + cards[place + 1 :]
        if (own := count.own(kind)) and any(map(count.in_doubt, others)):
            cards[place] = own[0]
            break
    return tuple(cards)

"""The kinds of rival that Hard's numbers are fitted to. The notes-sheet player is Normal.

Each is a bot for the arena too: `bench.stash_league.rivals:prober`.
"""

import random

import numpy as np

from bench.stash_league.counting import choices, play
from casenight.deduction.case.model import Question
from casenight.games.stash.cards import INDEX


def counter(state):
    """Counts exactly, asks what tells most about the stash, and never gambles."""
    return play(state, _most_telling, by_bits=True)


def prober(state):
    """Counts exactly, names two of its own cards to test a third, and never gambles."""
    return play(state, probe)


def bluffer(state):
    """Counts exactly, and names one or two of its own cards in nine questions of ten."""
    return play(state, _bluff)


def gambler(state):
    """Counts exactly, asks about the likeliest cards, and accuses at one chance in three."""
    return play(state, likeliest, accuses_at=1 / 3)


def reader(state):
    """A counter that takes the others to name few of their own cards, and accuses at 80 %."""
    return play(state, _most_telling, accuses_at=0.8, weigh=_plain_tells, by_bits=True)


def likeliest(now, count):
    return tuple(map(count.likeliest, choices(now)))


def probe(now, count):
    kinds = choices(now)
    cards = list(likeliest(now, count))
    tested = max(cards, key=lambda card: count.in_doubt(card) * count.stashed[card])
    if now.location and count.in_doubt(now.location):
        tested = now.location
    return tuple(
        card if card == tested else random.choice(count.own(kind) or [card])
        for card, kind in zip(cards, kinds, strict=True)
    )


def _most_telling(now, count):
    return max(count.best_questions[location] for location in now.askable)[1]


def _bluff(now, count):
    """A bluff never takes the place of the question's last card in doubt."""
    cards = list(likeliest(now, count))
    own = [(place, count.own(kind)) for place, kind in enumerate(choices(now)) if count.own(kind)]
    random.shuffle(own)
    (bluffs,) = random.choices((0, 1, 2), (1, 6, 3))
    for place, held in own:
        if bluffs and any(count.in_doubt(card) for card in cards if card != cards[place]):
            cards[place], bluffs = random.choice(held), bluffs - 1
    return tuple(cards)


def _plain_tells(case):
    """An asker seldom holds a card that they name, or names again one that they were shown."""
    weight = np.ones((len(case.players), len(INDEX)))
    showers = {}
    for entry in case.log:
        if isinstance(entry, Question) and entry.asker != case.me:
            for card in entry.cards:
                weight[entry.asker, INDEX[card]] = 0.2
                for shower, _ in showers.get((entry.asker, card), ()):
                    weight[shower, INDEX[card]] *= 0.4
                showers[entry.asker, card] = entry.showings
    return weight

"""What the league's exact counters share: the odds, and the course of a turn."""

import random
from functools import cached_property, lru_cache

import numpy as np

from casenight.deduction.count.odds import solve
from casenight.deduction.count.questions import forecast
from casenight.games.stash.actions import accuse, end, show
from casenight.games.stash.cards import CARDS, CREW, INDEX, KINDS, LOCATIONS, METHODS
from casenight.games.stash.judge.showing import least_telling
from casenight.games.stash.judge.travel import ANYWHERE, Worth, travel
from casenight.games.stash.situation import Situation


class Count:
    """A seat's exact odds, with `weigh(case)` by [player, card] if it reads tells."""

    def __init__(self, case, weigh):
        self.case = case
        self.odds = solve(case, weigh(case) if weigh else None)
        self.stashed = dict(zip(CARDS, self.odds.cards[:, -1].tolist(), strict=True))
        self.confidence = self.odds.stashes.max()

    @property
    def favourite(self):
        return self.odds.solutions()[0][0]

    def in_doubt(self, card):
        return 0 < self.stashed[card] < 1

    def likeliest(self, kind):
        return max(kind, key=lambda card: (round(self.stashed[card], 9), random.random()))

    def own(self, kind):
        return [card for card in kind if card in self.case.hand]

    def unshowable(self, card):
        return card in self.case.hand or card in self.case.face_up or self.stashed[card] == 1

    def holder(self, card):
        owner = self.odds.cards[INDEX[card]]
        return int(owner.argmax()) if owner.max() == 1 else None

    @cached_property
    def worth(self):
        """Best is a likely location; next, one whose card nobody can show."""
        others_open = any(map(self.in_doubt, (*CREW, *METHODS)))
        top = max(self.stashed[location] for location in LOCATIONS)

        def asking(location):
            if self.in_doubt(location):
                return 0.6 + 0.4 * self.stashed[location] / top
            return others_open * (0.7 if self.unshowable(location) else 0.05)

        return Worth({location: asking(location) for location in LOCATIONS}, {})

    @cached_property
    def best_questions(self):
        """By location: the bits that its best question is expected to tell, and that question."""
        crew, methods = (
            [
                *sorted(filter(self.stashed.get, kind), key=self.stashed.get)[-3:],
                *self.own(kind)[:1],
            ]
            for kind in (CREW, METHODS)
        )
        rng = np.random.default_rng(len(self.case.log))
        choices = crew, methods, LOCATIONS
        bits = forecast(self.case, self.odds, rng, choices=choices, samples=300).about_the_stash
        best = {}
        for location, there in zip(LOCATIONS, bits.transpose(2, 0, 1), strict=True):
            who, how = divmod(int(there.argmax()), len(methods))
            best[location] = float(there[who, how]), (crew[who], methods[how], location)
        return best

    @cached_property
    def worth_in_bits(self):
        return Worth({location: bits for location, (bits, _) in self.best_questions.items()}, {})


count_of = lru_cache(maxsize=16)(Count)


def play(state, question, *, accuses_at=1.0, weigh=None, by_bits=False):
    """A turn of a rival who asks `question(now, count)`, and gambles only after asking."""
    now = Situation.of(state)
    if "show" in now.offered:
        return show(least_telling(now))
    count = count_of(now.case, weigh)
    certain = count.confidence == 1
    if certain and "accuse" in now.offered:
        return accuse(count.favourite)
    if now.may_travel:
        worth = ANYWHERE if certain else count.worth_in_bits if by_bits else count.worth
        if step := travel(now, worth):
            return step
    if now.askable:
        return now.asking(question(now, count))
    if "accuse" in now.offered and count.confidence >= accuses_at - 1e-9:
        return accuse(count.favourite)
    return end()


def choices(now):
    """What a question may name, kind by kind."""
    return *list(KINDS.values())[:2], now.askable

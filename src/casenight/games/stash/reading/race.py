"""How near each rival is to the answer, and the chance of getting there first."""

from collections.abc import Mapping
from typing import Final, TypeAlias

import numpy as np

from casenight.deduction.case.model import Question
from casenight.deduction.count.piles import Floats, Masks
from casenight.games.stash.deck import DECK
from casenight.games.stash.reading.belief import Belief
from casenight.games.stash.reading.fitted import Race
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.masks import KIND_MASKS, KIND_OF, Reals, size, spread
from casenight.games.stash.reading.sheets import Moment, sheets_at

Features: TypeAlias = Mapping[str, Floats | float]

_DEALS: Final = 64
_LEAST_THREAT: Final = 0.003
_SURE: Final = 0.97
"""A guess this likely beats playing on, however far off the rivals are."""
_IN_KIND: Final = (np.arange(len(KIND_MASKS))[:, None] == KIND_OF).astype(np.float32)


class Rivals:
    """What the rivals who can still win think, in each of some deals."""

    def __init__(self, history: History, hands: Masks, rng: np.random.Generator) -> None:
        self._history, self.hands = history, hands
        self.seats = history.contenders
        moments = [Moment(rival, len(history.case.log)) for rival in self.seats]
        possible, self._suspects, placed = sheets_at(moments, history, hands, rng)
        # A card is as likely to be in a hand as that hand's other unplaced cards are.
        room = size(hands[:-1, None] & ~placed) + np.float32(0.01)
        in_hands = spread(possible) * (room / (size(possible & ~placed) + 1))[:, :, None]
        suspected = spread(self._suspects)
        in_stash = suspected / (_IN_KIND @ suspected + 1)[:, KIND_OF]
        total = in_hands.sum(axis=0) + in_stash + np.float32(1e-9)
        self.in_hands: Reals = in_hands / total
        """The odds that a rival gives, by [player, rival, card, deal]."""
        self._in_stash = in_stash / total

    def features(self) -> Features:
        """For the chance of winning on the next turn. Arrays are by [rival, deal]."""
        case, board, stash = self._history.case, self._history.board, self.hands[-1]
        truth = _IN_KIND @ (self._in_stash * spread(stash))
        doubt = np.log2(_IN_KIND @ self._in_stash / truth)
        on_sheet = np.log2(size(self._suspects[:, None] & KIND_MASKS[:, None]), dtype=np.float32)
        unanswered = DECK.mask(
            card
            for entry in case.log
            if isinstance(entry, Question) and not entry.showings
            for card in entry.cards
        )
        hinted = stash & np.uint32(unanswered) & KIND_MASKS[:, None] != 0
        return {
            "doubt": doubt.sum(axis=1),
            "doubt on the sheet": on_sheet.sum(axis=1),
            "doubt about unanswered cards": (doubt * hinted).sum(axis=1),
            "doubt about the location on the board": doubt[:, -1] * board,
            "solved": (on_sheet.sum(axis=1) == 0) * 1.0,
            "board": float(board),
            "everyone shows": float(case.everyone_shows),
        }


class Standing:
    """A seat's place in the race, at the end of its turn. Some rival must still be in."""

    def __init__(self, belief: Belief, race: Race) -> None:
        self._belief, self._race = belief, race
        self.deals = belief.typical(_DEALS)
        """Which of the belief's deals the rivals are imagined in."""
        rng = np.random.default_rng(len(belief.history.case.log))
        self.rivals = Rivals(belief.history, belief.hands[:, self.deals], rng)
        pace = [
            sum(chance * race.pace[style] for style, chance in belief.styles(rival).items())
            for rival in self.rivals.seats
        ]
        self.next_turn = _chance(self.rivals.features(), race.next_turn, np.array(pace)[:, None])
        """By [rival, deal]: the chance that they win on their next turn."""
        self.threat = _LEAST_THREAT - float(np.log((1 - self.next_turn).prod(axis=0).mean()))
        """Minus the logarithm of the chance of having another turn."""

    @property
    def by_playing_on(self) -> float:
        """The chance of winning without an accusation on this turn."""
        chance = self.after(self._belief.doubt, self._belief.confidence, self.threat)
        return min(float(chance), _SURE)

    def after(
        self, doubt: Floats | float, confidence: Floats | float, threat: Floats | float
    ) -> Floats:
        """The same, if the turn were to end with these."""
        return _chance(self.features(doubt, confidence, threat), self._race.playing_on, 0.0)

    def features(
        self, doubt: Floats | float, confidence: Floats | float, threat: Floats | float
    ) -> Features:
        history = self._belief.history
        return {
            "constant": 1.0,
            "doubt": doubt,
            "confidence": confidence,
            "threat": threat,
            "log of the threat": np.log(threat),
            "board": float(history.board),
            "log of the rivals": float(np.log(len(self.rivals.seats))),
        }


def _chance(features: Features, weights: Mapping[str, float], start: Floats | float) -> Floats:
    total = sum((weights[name] * feature for name, feature in features.items()), start)
    return np.asarray(1 / (1 + np.exp(-np.clip(total, -12, 12))), np.float64)

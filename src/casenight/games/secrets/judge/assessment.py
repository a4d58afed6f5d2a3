"""A seat's State, read for what matters to a decision: odds, scores and what each card is worth."""

from functools import cached_property
from math import exp
from operator import add
from random import Random
from typing import Final

from casenight.engine.events import Seat
from casenight.engine.offers import Offer
from casenight.games.secrets import cards as c
from casenight.games.secrets.cards import TIMES, Slot, Time
from casenight.games.secrets.clues import KnownCards, known_cards
from casenight.games.secrets.judge.weights import FITTED, Weights
from casenight.games.secrets.layouts import Belief
from casenight.games.secrets.teams import opponents_of, team_of
from casenight.games.secrets.typed import SecretsState, set_up_of
from casenight.games.secrets.view import PlayerView

PIECE: Final = 0.5
"""Points for one loose Evidence, and points more for moving it to the Locker."""
AS_A_TOOL: Final = {
    c.TIMELINE: 1.5,
    c.PRINTS: 0.3,
    c.SHAKEDOWN: 0.3,
    c.INFORMANT: 0.6,
    c.RED_HERRING: 0.0,
    c.TAIL: 0.4,
    c.PAPER_SHUFFLE: 0.3,
    c.PULL_RANK: 0.1,
}
"""How useful each card's power is. Not fitted."""


class Hand:
    """One player: what the table knows of their cards, and what this seat sees of them."""

    def __init__(self, player: PlayerView, known: KnownCards, prior: Belief, lasts: float) -> None:
        self.evidence = player.evidence
        self.locker = player.locker
        self.safe = player.safe
        self.seen: dict[Slot, Time] = {
            slot: card.time for slot, card in enumerate(player.cards) if card and card.time
        }
        self.known = known
        self.face_down = [slot for slot in known.held if slot not in known.face_up]
        self._prior = prior
        self._lasts = lasts
        """The odds that a secret card is still secret at the end."""

    @cached_property
    def belief(self) -> Belief:
        return self._prior.given(self.known.clues)

    @cached_property
    def secret(self) -> list[float]:
        """By Time: the odds that it lies face down here."""
        unseen = [self.belief.odds[slot] for slot in self.face_down if slot not in self.seen]
        odds: list[float] = [
            sum(column) for column in zip([0.0] * len(TIMES), *unseen, strict=True)
        ]
        for slot in self.face_down:
            if slot in self.seen:
                odds[self.seen[slot] - 1] = 1.0
        return odds

    @cached_property
    def score(self) -> float:
        latest = 0.0
        for time, odds in zip(TIMES, self.secret, strict=True):
            latest += odds * (time - latest)
        return latest + self.locker + PIECE * self.evidence

    @cached_property
    def loss(self) -> list[float]:
        """By Time: the points that this player should finish without, if that card went.

        While turns remain, later cards may fall too, so a card below the latest counts for some.
        """
        stays = [odds * self._lasts for odds in self.secret]
        losses, below = [], 0.0
        for time, odds in zip(TIMES, stays, strict=True):
            losses.append(time - below)
            below += odds * (time - below)
        none_later = 1.0
        for index in reversed(range(len(TIMES))):
            losses[index] *= none_later
            none_later *= 1 - stays[index]
        return losses


class Assessment:
    """The table as one seat sees it once play has begun. `prior` is the belief before any clue."""

    def __init__(self, state: SecretsState, prior: Belief, weights: Weights = FITTED) -> None:
        self.weights = weights
        view = state.view
        seats = len(view.players)
        opened, picked = set_up_of(state.events)
        self.me = state.seat
        self.on_turn = picked.first if view.turn is None else view.turn
        self.team = team_of(self.me, seats)
        self.opponents = opponents_of(self.me, seats)
        self.pool = view.pool
        self.taken = view.taken
        self.prints = opened.prints
        self.first = picked.first
        self.turns = (self.pool - 1) / seats
        """The fewest turns that each player is likely to have after this one."""
        lasts = 1 - min(weights.most_lost, weights.lost_a_turn * self.turns)
        self.hands = [
            Hand(player, known, prior, lasts)
            for player, known in zip(view.players, known_cards(state.events), strict=True)
        ]
        self.offers = offers_by_type(state)

    def shuffle_offers(self, rng: Random) -> None:
        """Of two equally good targets the first is taken, which must not be the lower seat."""
        for offers in self.offers.values():
            rng.shuffle(offers)

    @cached_property
    def threat(self) -> dict[Seat, float]:
        """What one point taken from each opponent is worth. Of two rivals, the leader matters."""
        if len(self.opponents) == len(self.team):
            return dict.fromkeys(self.opponents, 1.0)
        weights = {seat: exp(self.hands[seat].score / 3) for seat in self.opponents}
        return {seat: weight / sum(weights.values()) for seat, weight in weights.items()}

    @cached_property
    def lead(self) -> float:
        theirs = sum(weight * self.hands[seat].score for seat, weight in self.threat.items())
        return sum(self.hands[seat].score for seat in self.team) - theirs

    @cached_property
    def worth(self) -> list[list[float]]:
        """By seat and Time: the swing in points when that card is rightly accused."""
        tools = [
            self.weights.disarming * min(1.0, self.turns / 4) * AS_A_TOOL[time] for time in TIMES
        ]
        return [
            [PIECE + self.threat.get(seat, 1.0) * lost for lost in map(add, hand.loss, tools)]
            for seat, hand in enumerate(self.hands)
        ]


def offers_by_type(state: SecretsState) -> dict[str, list[Offer]]:
    offers: dict[str, list[Offer]] = {}
    for offer in state.offers:
        offers.setdefault(offer["type"], []).append(offer)
    return offers

"""Scores every option at one decision. The coach hints the best; the review grades against it."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from math import tanh
from random import Random
from typing import Final, NamedTuple

from casenight.games.secrets.cards import PAPER_SHUFFLE, PULL_RANK, SHAKEDOWN, all_layouts
from casenight.games.secrets.judge import prices
from casenight.games.secrets.judge.arranging import layout_points
from casenight.games.secrets.judge.assessment import Assessment
from casenight.games.secrets.judge.choices import (
    Accuse,
    Arrange,
    Choice,
    Claim,
    Collect,
    Cover,
    End,
    Expose,
    Use,
)
from casenight.games.secrets.judge.ending import LastPiece
from casenight.games.secrets.layouts import uniform_belief
from casenight.games.secrets.questions import ASKING
from casenight.games.secrets.typed import SecretsState

_SAFE_LEAD: Final = 5
_SAFE_ODDS: Final = 0.95
_SPARE_POINTS: Final = 0.4
"""With a safe lead, all but emptying the pool counts for this share of its price."""
_POINTS_A_WIN: Final = 10
_EQUAL: Final = 1e-4


class Option(NamedTuple):
    choice: Choice
    points: float
    """What this action is worth by itself."""
    score: float
    """What the rest of the turn is worth if it starts with this action."""
    then: "Option | None" = None
    """The second action that `score` counts on."""

    @property
    def gains(self) -> bool:
        return self.points > prices.WORTH_DOING


class Decision:
    """One prompt of one seat. Every layout counts as equally likely until a clue says otherwise."""

    def __init__(self, state: SecretsState) -> None:
        self.state = state
        self.position = Assessment(state, uniform_belief())

    @cached_property
    def last_piece(self) -> LastPiece:
        return LastPiece(self.position)

    @cached_property
    def decided(self) -> bool:
        """Whether the seat is so far ahead that it need only bring the game to an end."""
        return self.position.lead >= _SAFE_LEAD and self.last_piece.now >= _SAFE_ODDS

    @property
    def can_end_the_game(self) -> bool:
        return self.position.pool == 1 and "collect" in self.position.offers

    @cached_property
    def options(self) -> Mapping[Choice, Option]:
        if self.state.view.turn is None:
            return _layouts()
        alone = self._priced(prices.offered(self.position))
        if "expose" in self.position.offers:
            return {option.choice: option for option in alone}
        options = [*self._with_second_actions(alone), _alone(End(), 0.0)]
        if self.can_end_the_game:
            options = self._by_odds_of_winning(options)
        return {option.choice: option for option in options}

    @cached_property
    def best(self) -> Option:
        top = max(option.score for option in self.options.values())
        equal = [option for option in self.options.values() if option.score > top - _EQUAL]
        soonest = min(map(self._order, equal))
        equal = [option for option in equal if self._order(option) == soonest]
        if self.can_end_the_game and isinstance(equal[0].choice, Accuse):
            # Of two catches that win alike, a player would expect the later card.
            return max(equal, key=lambda o: o.choice.time if isinstance(o.choice, Accuse) else 0)
        if not mixes(equal[0].choice):
            return equal[0]
        # The seat's own cards pick the order, so that opponents cannot work it out.
        seen = self.position.hands[self.position.me].seen
        return Random(f"{self.state.seq} {sorted(seen.items())}").choice(
            [option for option in equal if mixes(option.choice)]
        )

    @property
    def lost(self) -> bool:
        """Whether one piece is left, and no action could bring the seat near a win."""
        return self.can_end_the_game and not any(o.score for o in self.options.values())

    def is_sure(self, choice: Choice) -> bool:
        if not isinstance(choice, Accuse):
            return False
        return self.position.hands[choice.seat].belief.possible[choice.slot] == (choice.time,)

    def is_futile(self, choice: Choice) -> bool:
        """Whether the clues already say that an accusation is wrong, or what an answer will be."""
        if isinstance(choice, Accuse):
            return self.chance_of(choice) == 0
        if isinstance(choice, Use) and choice.card in ASKING - {SHAKEDOWN}:
            return prices.forecast_of(self.position, choice).rules_out == 0
        return False

    def chance_of(self, choice: Accuse) -> float:
        """Exactly 1 only if the accusation is sure, and 0 only if it cannot be right."""
        if self.is_sure(choice):
            return 1.0
        odds = self.position.hands[choice.seat].belief.odds[choice.slot][choice.time - 1]
        return min(odds, 0.999999)

    def _priced(self, priced: Iterable[tuple[Choice, float]]) -> list[Option]:
        options = []
        for choice, price in priced:
            points = self._when_decided(choice, price) if self.decided else price
            # Passing is better than an action that gains nothing.
            idle = points <= prices.WORTH_DOING and not isinstance(choice, Expose)
            score = min(points, 0.0) - prices.WORTH_DOING if idle else points
            options.append(Option(choice, points, score))
        return options

    def _when_decided(self, choice: Choice, price: float) -> float:
        """No card's use then outranks collecting, so every turn but a cover drains the pool."""
        if isinstance(choice, Collect):
            return price
        if isinstance(choice, Use):
            most = prices.value_of_collecting(self.position) - self.position.weights.second_choice
            return min(_SPARE_POINTS * price, most)
        return _SPARE_POINTS * price

    def _with_second_actions(self, alone: list[Option]) -> list[Option]:
        position = self.position
        if position.taken:
            return alone
        seconds = [option for option in alone if not takes_the_turn(option.choice)]
        if not position.hands[position.me].evidence:
            seconds += self._priced(prices.accusations(position))
        best_of_its_kind: dict[object, Option] = {}
        for option in sorted(seconds, key=lambda option: -option.points):
            if option.gains:
                best_of_its_kind.setdefault(_kind(option.choice), option)
        options = []
        for first in alone:
            if takes_the_turn(first.choice):
                options.append(first)
                continue
            following = (o for o in best_of_its_kind.values() if self._follows(first, o))
            then = next(following, None)
            score = (
                first.score
                + self.position.weights.second_choice * first.gains
                + (then.points if then else 0)
            )
            options.append(first._replace(score=score, then=then))
        return options

    def _follows(self, first: Option, second: Option) -> bool:
        """Whether `second` would be on offer after `first`, short of ending the game."""
        hands, me = self.position.hands, self.position.me
        match second.choice:
            case choice if _kind(choice) == _kind(first.choice):
                return False
            case Collect():
                return not self.can_end_the_game
            case Accuse():
                return hands[me].evidence > 0 or _kind(first.choice) in (Collect, PULL_RANK)
            case Use(card=card, seat=target) if card == PULL_RANK:
                return hands[target].evidence > hands[me].evidence + (first.choice == Collect())
            case _:
                return True

    def _by_odds_of_winning(self, options: list[Option]) -> list[Option]:
        """Rescores the options when one piece is left, so that only the win matters."""
        reach = self.position.lead + max(option.score for option in options)
        outcomes = (o for option in options for o in self.last_piece.after(option.choice))
        if reach <= -_SAFE_LEAD and not any(outcome.wins for outcome in outcomes):
            # Waiting would only draw out a lost game.
            return [_alone(option.choice, 0.0) for option in options]
        return [self._with_one_piece_left(option) for option in options]

    def _with_one_piece_left(self, option: Option) -> Option:
        now = self.last_piece.now
        waiting = _odds_after_waiting(now)
        taking = _alone(Collect(), _POINTS_A_WIN * (now - waiting))
        if option.choice == Collect():
            return taking
        room = 1 - waiting if option.score > 0 else waiting
        option = option._replace(score=_POINTS_A_WIN * room * tanh(option.score / _POINTS_A_WIN))
        if self.position.taken or takes_the_turn(option.choice) or option.choice == End():
            return option
        outcomes = self.last_piece.after(option.choice)
        wins = sum(
            chance * (odds if over else max(odds, _odds_after_waiting(odds)))
            for chance, odds, over in outcomes
        )
        score = _POINTS_A_WIN * (wins - waiting)
        if score <= option.score or all(o.wins < _odds_after_waiting(o.wins) for o in outcomes):
            return option
        return Option(option.choice, score - max(0.0, taking.score), score, taking)

    def _order(self, option: Option) -> int:
        """Which of two actions comes first in a turn, where the score is the same either way."""
        match option.choice:
            case Collect() if self.can_end_the_game:
                return 0
            case Collect():
                return 2 if self.decided else 5
            case Accuse() if self.is_sure(option.choice):
                return 4 if option.then and measures(option.then.choice, option.choice) else 1
            case Use():
                # An answer may change what the second action should be.
                return 3
            case _:
                return 4


def takes_the_turn(choice: Choice) -> bool:
    return isinstance(choice, Cover | Claim) or (isinstance(choice, Use) and choice.badge)


def mixes(choice: Choice) -> bool:
    return isinstance(choice, Cover) or _kind(choice) == PAPER_SHUFFLE


def measures(choice: Choice, accusation: Accuse) -> bool:
    """Whether a question compares another card with the one that the accusation would remove."""
    return (
        isinstance(choice, Use)
        and choice.seat == accusation.seat
        and accusation.slot in choice.slots
    )


def _alone(choice: Choice, points: float) -> Option:
    return Option(choice, points, points)


def _kind(choice: Choice) -> object:
    """A turn cannot have two actions of one kind."""
    return choice.card if isinstance(choice, Use) else type(choice)


def _odds_after_waiting(odds: float) -> float:
    """The odds of winning after leaving the last piece, for an opponent to take or leave.

    Taking it is better from odds of 0.32, the level that self-play found for Hard.
    """
    return 0.12 + 0.625 * odds


@cache
def _layouts() -> dict[Choice, Option]:
    options = (_alone(Arrange(cards), layout_points(cards)) for cards in all_layouts())
    return {option.choice: option for option in options}

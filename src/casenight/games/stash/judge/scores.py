"""The judge: a score for every option at a decision. Hints and reviews both come from it."""

from functools import cached_property
from itertools import combinations
from typing import Final, NamedTuple

from casenight.deduction.sheet import sheet_of
from casenight.engine.offers import Action
from casenight.engine.review import MOST_LOSS
from casenight.games.stash import actions
from casenight.games.stash.board import routes
from casenight.games.stash.cards import LOCATIONS, Card, Triple
from casenight.games.stash.floor_plan import PASSAGES
from casenight.games.stash.judge.insight import by_counting
from casenight.games.stash.judge.showing import least_telling
from casenight.games.stash.judge.travel import ANYWHERE, Journey, travel
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.reading import reading_of
from casenight.games.stash.situation import Situation

NOTHING: Final = 0.01
"""A value below this is the noise of sampling."""
CLOSE_ENOUGH: Final = 0.08
"""The share of a question's value by which an option may trail the best at no loss."""
SECOND_BEST: Final = 0.08
"""The loss of an option that is sound, but that the judge would not advise."""
SLIP: Final = 0.35
"""The loss of a mistake that has no measure of its own."""
FAIR_BLUFF: Final = 0.4
"""The share of the best question's value that a bluff must keep to count as one."""
TEMPTING: Final = 0.5
"""From this chance of being right, not accusing counts as a decision."""


class Score(NamedTuple):
    loss: float
    """From 0, for an option as good as any, to 1."""
    weight: float
    """How much hangs on the decision: 1 for a question, 0 where there is nothing to judge."""


NO_CHOICE: Final = Score(0, 0)


class Judge:
    """One decision of one seat, which must have a prompt."""

    def __init__(self, now: Situation) -> None:
        self.now = now
        self.insight = by_counting(now.evidence)

    @cached_property
    def best(self) -> Action:
        """The option of the highest value. It is never an accusation short of certainty."""
        now, insight = self.now, self.insight
        if "show" in now.offered:
            return actions.show(least_telling(now))
        if insight.certain and "accuse" in now.offered:
            return actions.accuse(insight.favourite)
        worth = ANYWHERE if insight.certain else insight.worth
        if now.may_travel and (step := travel(now, worth)):
            return step
        if "undo" in now.offered and self._loss_of_last_move > MOST_LOSS["good"]:
            return actions.undo()
        if self.worth_here > NOTHING:
            return now.asking(insight.best_among(now.askable))
        return actions.end()

    def score(self, action: Action) -> Score:
        """`action` is one that is on offer. A poor move is not charged again to what follows it."""
        score = self._score(action)
        return score._replace(loss=0) if action == self.best else score

    def cards_of(self, action: Action) -> Triple:
        """The three cards of a question or an accusation."""
        return action["crew"], action["method"], action.get("location", self.now.location or "")

    @property
    def worth_here(self) -> float:
        """The value of the best question that may be asked without moving."""
        return max((self.insight.worth.asking[at] for at in self.now.askable), default=0)

    @property
    def plain_to_see(self) -> bool:
        """Whether a notes sheet gives the answer, with no need to count deals."""
        return sheet_of(self.now.evidence).solution() is not None

    def loss_of_question(self, cards: Triple) -> float:
        """Beside the best question that may be asked without moving.

        A bluff hides about as much as it fails to learn, so it is sound if the rest of the
        question is. On the board that holds for one own card, and not for two.
        """
        now, insight, best = self.now, self.insight, self.worth_here
        if best <= NOTHING:
            return 0
        value = insight.value(cards)
        loss = _loss(best - value, best)
        chosen = cards[:2] if now.opening.board else cards
        own = list(filter(insight.is_own_in_open_kind, chosen))
        for bluff in filter(None, combinations(own, min(len(own), len(chosen) - 1))):
            if (bar := insight.best_value_with(bluff, now.askable)) >= FAIR_BLUFF * best:
                loss = min(loss, max(_loss(bar - value, bar), SECOND_BEST))
        return loss

    def loss_of_staying(self) -> float:
        """Of asking the best question here, beside travelling."""
        if not self.now.may_travel:
            return 0
        return self._loss_on_the_way(self._journey.ending_at(self.now.place))

    def chance_of(self, stash: Triple) -> float:
        """By counting deals, or by reading the others' questions if that gives it more."""
        belief = reading_of(History.of(self.now)).belief
        return max(self.insight.chance(stash), belief.chance(stash))

    def destination(self, action: Action) -> tuple[Card, bool]:
        """Where a move or a passage leads, and whether it arrives on this turn."""
        now = self.now
        if action["type"] == "passage":
            return PASSAGES[now.location or ""], True
        to = action["to"]
        return to, routes(now.opening.plan, now.place, sum(now.view.dice or ()))[to].arrives

    def _score(self, action: Action) -> Score:
        match action["type"]:
            case "show":
                return self._showing(action["card"])
            case "accuse":
                return self._accusing(self.cards_of(action))
            case "undo":
                return Score(SECOND_BEST, 0)
            case _ if self.insight.certain and "accuse" in self.now.offered:
                return self._putting_off_the_win(action)
            case "ask":
                return self._asking(self.cards_of(action))
            case "end":
                return self._ending()
            case _:
                return self._travelling(action)

    def _showing(self, card: Card) -> Score:
        now = self.now
        if len(now.showable) == 1:
            return NO_CHOICE
        best, seen = least_telling(now), now.shown_to(now.view.turn)
        if best in seen:
            return Score(0 if card in seen else SLIP, 0.5)
        return Score(0, 0.25)

    def _accusing(self, stash: Triple) -> Score:
        """A guess is held against the chance of winning by playing on."""
        now = self.now
        if self.insight.certain:
            return Score(0, 3) if stash == self.insight.favourite else Score(1, 6)
        read = reading_of(History.of(now))
        favourite = max(read.belief.confidence, self.insight.confidence)
        playing_on = read.by_playing_on
        # A question costs nothing, and the guess could still follow it.
        bits = self.insight.bits(self.insight.best_among(now.askable)) if now.askable else 0
        loss = 1 - self.chance_of(stash) / max(playing_on, min(favourite * 2**bits, 1))
        return Score(max(loss, SECOND_BEST), 3 + 3 * max(loss, 0))

    def _putting_off_the_win(self, action: Action) -> Score:
        """Only ending the turn, or stopping where nobody may accuse, loses the win for now."""
        kind = action["type"]
        if kind == "ask":
            return Score(SLIP, 0.5)
        stranded = kind == "move" and not self.destination(action)[1]
        if kind == "end" or (stranded and not self.now.opening.accuse_anywhere):
            return Score(1 if self.plain_to_see else SLIP, 2)
        return Score(SECOND_BEST, 0)

    def _asking(self, cards: Triple) -> Score:
        staying = self.loss_of_staying()
        if self.worth_here <= NOTHING:
            return Score(max(staying, SLIP), 1) if self.now.may_travel else Score(SECOND_BEST, 0)
        return Score(1 - (1 - staying) * (1 - self.loss_of_question(cards)), 1)

    def _ending(self) -> Score:
        now = self.now
        if now.may_travel and self.best == actions.end():
            return NO_CHOICE
        if now.may_travel:
            return Score(1, 2)
        if self.worth_here > NOTHING:
            return Score(1, 1)
        tempted = now.view.asked and self.insight.confidence >= TEMPTING
        return Score(0, 0.25) if tempted else NO_CHOICE

    def _travelling(self, action: Action) -> Score:
        journey, now = self._journey, self.now
        if action["type"] == "roll":
            if "passage" not in now.offered:
                return NO_CHOICE
            return Score(self._loss_on_the_way(journey.rolling()), 0.25)
        if action["type"] == "passage":
            return Score(self._loss_on_the_way(journey.by_passage()), 1)
        value = journey.moving(action["to"], sum(now.view.dice or ()))
        loss = self._loss_on_the_way(value)
        # A needless stop in a corridor decides the turn's question too.
        lost_question = loss > MOST_LOSS["good"] and not self.destination(action)[1]
        return Score(loss, 2 if self.insight.certain or lost_question else 1)

    @cached_property
    def _journey(self) -> Journey:
        return Journey.of(self.now, ANYWHERE if self.insight.certain else self.insight.worth)

    def _loss_on_the_way(self, value: float, journey: Journey | None = None) -> float:
        """Losing the value of a whole question, in the best location, is a loss of 1."""
        journey, dice = journey or self._journey, self.now.view.dice
        if dice:
            best = journey.moving(journey.best_move(sum(dice)), sum(dice))
        else:
            best = max(journey.rolling(), journey.by_passage())
        return _loss(best - value, max(map(journey.worth.of, LOCATIONS)))

    @cached_property
    def _loss_of_last_move(self) -> float:
        now, must_move = self.now, self.now.opening.must_move
        worth = ANYWHERE if self.insight.certain else self.insight.worth
        origin = now.origin
        may_stay = not must_move or (origin == now.place and "ask" in now.offered)
        again = Journey(now.opening.plan, origin, worth, may_stay=may_stay, must_move=must_move)
        return self._loss_on_the_way(again.ending_at(now.place), again)


def _loss(shortfall: float, whole: float) -> float:
    if whole <= 0:
        return 0
    share = shortfall / whole
    return min(share, 1) if share > CLOSE_ENOUGH else 0

"""The Stash, put together."""

from casenight.engine.events import Seat
from casenight.engine.game import Game
from casenight.engine.lazy import Lazy
from casenight.games.stash import deal, options, rules
from casenight.games.stash.bots.easy import easy
from casenight.games.stash.bots.normal import normal
from casenight.games.stash.events import Shown, StashEvent, Unanswered, redact
from casenight.games.stash.puzzle.puzzles import PUZZLES
from casenight.games.stash.refusals import explain
from casenight.games.stash.repeats import REPEATS
from casenight.games.stash.report import StashReview
from casenight.games.stash.standing_order import STANDING_ORDERS
from casenight.games.stash.state import State, begin, evolve
from casenight.games.stash.view import StashView, open_view, view


def _answers_a_question(event: StashEvent) -> bool:
    return isinstance(event, Shown | Unanswered)


def _first_seat(state: State) -> Seat:
    return state.turn.seat


def _is_out(state: State, seat: Seat) -> bool:
    return seat in state.out


STASH: Game[State, StashEvent, StashView] = Game(
    id="stash",
    title="The Stash",
    version=deal.RULES_VERSION,
    seats=range(2, 7),
    usual_seats=3,
    first_seat=_first_seat,
    options=options.StashOptions,
    house_rules=(*options.PRIVATE_RULES, "must_move"),
    private_rules=options.PRIVATE_RULES,
    fewest_seats=options.fewest_seats,
    event_type=StashEvent,
    view_type=StashView,
    other_types=(StashReview,),
    set_up=deal.set_up,
    begin=begin,
    evolve=evolve,
    prompts=rules.prompts,
    decide=rules.decide,
    time_out=rules.time_out,
    draw=rules.draw,
    winners=rules.winners,
    follows_chance=deal.follows_chance,
    worth_noting=_answers_a_question,
    is_out=_is_out,
    standing_orders=STANDING_ORDERS,
    redact=redact,
    view=view,
    offers=rules.offers,
    open_view=open_view,
    explain=explain,
    bots={"easy": easy, "normal": normal, "hard": Lazy(f"{__package__}.bots.hard:hard")},
    bot_ratings=({"easy": 920, "normal": 1500, "hard": 1640},),
    coach=Lazy(f"{__package__}.coach.advice:advise"),
    review=Lazy(f"{__package__}.review.build:review"),
    puzzles=PUZZLES,
    odds=Lazy(f"{__package__}.imagine:odds"),
    imagine=Lazy(f"{__package__}.imagine:imagine"),
    encoder=Lazy(f"{__package__}.encoding:StashEncoder"),
    narrate=Lazy(f"{__package__}.narration:narrate"),
    repeats=REPEATS,
)

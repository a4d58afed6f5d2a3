"""Dirty Little Secrets, as the engine sees it."""

from collections.abc import Sequence

from casenight.engine.game import Game
from casenight.engine.lazy import Lazy
from casenight.games.secrets import refusals, rules
from casenight.games.secrets.cards import all_layouts
from casenight.games.secrets.events import Accused, Covered, Exposed, SecretsEvent, Used
from casenight.games.secrets.offers import offers
from casenight.games.secrets.puzzle.puzzles import PUZZLES
from casenight.games.secrets.reports import Deductions, SecretsReview
from casenight.games.secrets.scoring import winners
from casenight.games.secrets.standing_order import STANDING_ORDERS
from casenight.games.secrets.state import State, begin, evolve
from casenight.games.secrets.teams import teams
from casenight.games.secrets.view import View, open_view, redact, view


def _first_seat(state: State) -> int:
    return state.first


def _layouts(view: View, kind: str, field: str) -> Sequence[object]:
    return all_layouts()


def _gives_a_clue(event: SecretsEvent) -> bool:
    return isinstance(event, Used | Accused | Exposed | Covered)


SECRETS: Game[State, SecretsEvent, View] = Game(
    id="secrets",
    title="Dirty Little Secrets",
    version=rules.VERSION,
    seats=range(2, 5),
    usual_seats=2,
    teams=teams,
    first_seat=_first_seat,
    options=rules.SecretsOptions,
    event_type=SecretsEvent,
    view_type=View,
    other_types=(Deductions, SecretsReview),
    set_up=rules.set_up,
    begin=begin,
    evolve=evolve,
    prompts=rules.prompts,
    decide=rules.decide,
    time_out=rules.time_out,
    winners=winners,
    follows_chance=rules.follows_chance,
    worth_noting=_gives_a_clue,
    standing_orders=STANDING_ORDERS,
    redact=redact,
    view=view,
    offers=offers,
    open_view=open_view,
    preview=refusals.preview,
    explain=refusals.explain,
    choices=_layouts,
    bots={
        "easy": Lazy(f"{__package__}.bots.easy:easy"),
        "normal": Lazy(f"{__package__}.bots.normal:normal"),
        "hard": Lazy(f"{__package__}.bots.hard:hard"),
    },
    bot_ratings=({"easy": 950, "normal": 1500, "hard": 1860},),
    coach=Lazy(f"{__package__}.advice.coach:coach"),
    assist=Lazy(f"{__package__}.notes:assist"),
    review=Lazy(f"{__package__}.advice.review:review"),
    puzzles=PUZZLES,
    odds=Lazy(f"{__package__}.imagine:odds"),
    imagine=Lazy(f"{__package__}.imagine:imagine"),
    encoder=Lazy(f"{__package__}.encoding:SecretsEncoder"),
    narrate=Lazy(f"{__package__}.narration:narrate"),
)

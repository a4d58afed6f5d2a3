"""Word Caper, as the rest of Casenight sees it."""

from casenight.engine.game import Game
from casenight.engine.lazy import Lazy
from casenight.games.caper import drafts, ideas, reports, rules, state, view
from casenight.games.caper.events import CaperEvent, worth_noting
from casenight.games.caper.puzzle.puzzles import PUZZLES
from casenight.games.caper.repeats import REPEATS

CAPER: Game[state.State, CaperEvent, view.View] = Game(
    id="caper",
    title="Word Caper",
    version=rules.VERSION,
    seats=range(2, 3),
    usual_seats=2,
    roles=("Thief", "Detective"),
    options=rules.CaperOptions,
    timers=(60, 120, 180),
    public_timer=120,
    event_type=CaperEvent,
    view_type=view.View,
    other_types=(drafts.WordReading, drafts.QuestionReading, ideas.Ideas, reports.CaperReview),
    set_up=rules.set_up,
    begin=state.begin,
    evolve=state.evolve,
    prompts=rules.prompts,
    decide=rules.decide,
    time_out=rules.time_out,
    winners=rules.winners,
    follows_chance=rules.follows_chance,
    decided_otherwise=rules.decided_otherwise,
    worth_noting=worth_noting,
    redact=view.redact,
    view=view.view,
    offers=rules.offers,
    open_view=view.open_view,
    preview=drafts.preview,
    choices=drafts.choices,
    explain=drafts.explain,
    bots={
        "easy": Lazy("casenight.games.caper.bots.levels:easy"),
        "normal": Lazy("casenight.games.caper.bots.levels:normal"),
        "hard": Lazy("casenight.games.caper.bots.levels:hard"),
    },
    bot_ratings=(
        {"easy": 1530, "normal": 1500, "hard": 1650},
        {"easy": 1430, "normal": 1660, "hard": 1930},
    ),
    coach=Lazy("casenight.games.caper.coach:advise"),
    assist=ideas.more_ideas,
    review=Lazy("casenight.games.caper.review:review"),
    puzzles=PUZZLES,
    odds=Lazy(f"{__package__}.imagine:odds"),
    imagine=Lazy(f"{__package__}.imagine:imagine"),
    encoder=Lazy(f"{__package__}.encoding:CaperEncoder"),
    narrate=Lazy(f"{__package__}.narration:narrate"),
    repeats=REPEATS,
)

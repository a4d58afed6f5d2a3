"""A game: a pure state machine over events, and what plugs in beside it.

Tables, clocks, storage, replay and the arena are written once, against `Game`.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

import msgspec

from casenight.engine.chance import Chance
from casenight.engine.coaching import Advice
from casenight.engine.errors import Malformed
from casenight.engine.events import E, Seat, Viewer
from casenight.engine.offers import Action, Offer
from casenight.engine.options import Options
from casenight.engine.puzzle import AnyPuzzles
from casenight.engine.record import Record
from casenight.engine.repeats import Repeats
from casenight.engine.seat_state import Level, SeatState
from casenight.engine.seat_state import V as V
from casenight.engine.standing_orders import StandingOrders

if TYPE_CHECKING:
    from casenight.engine.encoder import Encoder  # It loads NumPy.

S = TypeVar("S")

Bot: TypeAlias = Callable[[SeatState, Random], Action]


class Clock(NamedTuple):
    """The time allowed for a prompt.

    A seat's successive prompts with the same `key` share one allowance of `seconds`, which runs
    only while that seat is prompted. After such a pause it resumes with at least `floor`.
    """

    key: str
    seconds: float
    floor: float = 0
    resumed: bool = False
    """The seat's own last move counts as such a pause, though nobody else was prompted."""


def _everyone_alone(seats: int) -> Sequence[Sequence[Seat]]:
    return [(seat,) for seat in range(seats)]


def _never(*about: object) -> bool:
    return False


def _as_sent(view: object, action: Action, bots: Set[Seat]) -> object:
    return {}


def _no_choices(view: object, kind: str, field: str) -> Sequence[object]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, E, V]):
    """`S` is the immutable state, `E` the union of events, `V` what one viewer sees of a state."""

    id: str
    title: str
    version: int
    """Raise it whenever `set_up`, `decide` or `time_out` would give other events than before."""
    seats: range
    usual_seats: int
    """The size of a quick game and of a tutorial."""
    roles: Sequence[str] = ()
    """A name per seat, where seats differ. The arena does not rotate them; a rematch does."""
    teams: Callable[[int], Sequence[Sequence[Seat]]] = _everyone_alone
    first_seat: Callable[[S], Seat] | None = None
    """Who goes first, from the state after the set-up, if chance decides that in the open."""

    options: type[Options] = Options
    house_rules: Sequence[str] = ()
    """The options that change the rules. A game with one off its default is not rated."""
    private_rules: Sequence[str] = ()
    """Those of the house rules that a public table sets back to their defaults."""
    fewest_seats: Callable[[Any], int] | None = None
    """(options): for house rules that need more players than `seats` allows."""
    timers: Sequence[int] = (30, 45, 60)
    """What the room offers, beside no timer."""
    public_timer: int = 45

    event_type: Any
    """The union `E`, to read events back and to publish their schema."""
    view_type: type[V]
    other_types: Sequence[type] = ()
    """What `preview`, `assist` and `review` return, for the published schema."""

    set_up: Callable[[int, Any, Chance], Sequence[E]]
    """(seats, options, chance): the first events, starting with the game's `Opening`."""
    begin: Callable[[Any], S]
    """The state after the `Opening`."""
    evolve: Callable[[S, E], S]
    """Applies a fact. It checks no rule, so that old games replay after the rules change."""
    prompts: Callable[[S], Mapping[Seat, Clock | None]]
    """Who has something to decide, and on which clock. Empty once the game is over."""
    decide: Callable[[S, Seat, Action, Chance], Sequence[E]]
    """One event or more, for an action that has passed `offers` and `preview`."""
    time_out: Callable[[S, Seat, Chance], Sequence[E]]
    """One event or more, for a prompt whose clock ran out."""
    winners: Callable[[S], Sequence[Seat]]
    follows_chance: Callable[[S, E, Chance], bool]
    """Whether the deal or roll in an event, if any, is the seed's. `S` is the state before it."""

    decided_otherwise: Callable[[S, Sequence[E]], bool] | None = None
    """Whether older rules may have decided a move, given as the state before it and its events,
    otherwise than today's. Without it, no move of a game under older rules is checked."""
    draw: Callable[[S], Sequence[E]] | None = None
    """The events that end a game with no winner, if its rules alone do not bound its length."""
    worth_noting: Callable[[E], bool] = _never
    """Whether bots that wait for a lone player stop after this event. It must tell no secret."""
    is_out: Callable[[S, Seat], bool] = _never
    """Whether a seat has lost, in a game that goes on."""
    standing_orders: StandingOrders[S] | None = None

    # Secrets leave by these three alone.
    redact: Callable[[E, Viewer], E]
    view: Callable[[S, Viewer], V]
    offers: Callable[[S, Seat], Sequence[Offer]]
    """Asked only of a prompted seat."""

    open_view: Callable[[S], V]
    """The view with nothing hidden, for replays of a finished game."""
    preview: Callable[[V, Action, Set[Seat]], object] = _as_sent
    """(view, draft, seats that bots play): how the draft reads, or raises `Illegal`.

    This is the one check on free fields. It has only the view, so a refusal cannot tell a secret.
    """
    choices: Callable[[V, str, str], Sequence[object]] = _no_choices
    """(view, action type, field): legal values for a free field, at least one."""
    explain: Callable[[V, Action], str | None] | None = None
    """(view, unchecked action that is not on offer): the rule that it breaks, or `None`."""

    # These run in worker processes, so each is a module-level function or a `Lazy`.
    bots: Mapping[Level, Bot]
    bot_ratings: Sequence[Mapping[Level, int]] = ({"easy": 1100, "normal": 1500, "hard": 1700},)
    """Each level's fixed rating, as `bench.anchors` measures it: once, or for each role."""
    coach: Callable[[SeatState], Advice] | None = None
    assist: Callable[[SeatState], object] | None = None
    """Help for a player's notes that is too slow or too large for every view."""
    review: Callable[[Record, Seat, Any, bool], object] | None = None
    """(record, seat, its notes or `None`, whether its own player is the reader): a `Review`."""

    # For people who write bots. Each is given the events and the view of one viewer, and no more.
    odds: Callable[[Sequence[E], V, Viewer], dict[str, Any]] | None = None
    """The odds of what is hidden from the viewer, as plain values."""
    imagine: Callable[[Sequence[E], V, Viewer, Random], Sequence[E]] | None = None
    """The same events with every secret filled in, drawn by those odds."""
    encoder: "Callable[[Any, Seat, bool], Encoder[E, V]] | None" = None
    """(the `Opening`, seat, whether to add the odds): the game as vectors."""
    narrate: Callable[[E], str | None] | None = None
    """A redacted event in plain English, or `None` for one that needs no line."""

    puzzles: AnyPuzzles | None = None
    repeats: Repeats[E] | None = None
    """For a game with something to solve. Without it, a repeat has no link and no board."""

    def seats_with(self, options: Options) -> range:
        """The numbers of seats that can play under these options."""
        fewest = self.fewest_seats(options) if self.fewest_seats else self.seats.start
        return range(fewest, self.seats.stop)

    def check_seats(self, seats: int, options: Options | None = None) -> None:
        if seats not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            span = str(most) if fewest == most else f"{fewest} to {most}"
            raise Malformed(f"{self.title} is for {span} players, not {seats}.", "bad_seats")
        if options and seats < (fewest := self.seats_with(options).start):
            raise Malformed(
                f"With these house rules, {self.title} needs {fewest} players or more, "
                f"not {seats}.",
                "bad_seats",
            )

    def read_options(self, given: Mapping[str, object]) -> Options:
        """Fills in defaults, and overrules a timer, rule or rating that the table cannot have."""
        try:
            options = msgspec.convert(given, self.options)
        except msgspec.ValidationError as error:
            raise Malformed(f"Bad options for {self.title}: {error}.", "bad_options") from None
        if options.public and options.tutorial:
            raise Malformed("A tutorial cannot be a public table.", "bad_options")
        if options.days and (options.public or options.tutorial):
            raise Malformed("A slow game cannot be a public table or a tutorial.", "bad_options")
        usual = self.options()
        if options.public:
            published = {rule: getattr(usual, rule) for rule in self.private_rules}
            options = msgspec.structs.replace(options, **published)
        bent = any(getattr(options, rule) != getattr(usual, rule) for rule in self.house_rules)
        if options.rated and (options.tutorial or bent):
            options = msgspec.structs.replace(options, rated=False)
        if options.public:
            return msgspec.structs.replace(options, timer=self.public_timer)
        if options.tutorial or options.days:
            return msgspec.structs.replace(options, timer=None)
        return options


AnyGame: TypeAlias = Game[Any, Any, Any]

"""Reading a State from outside, and finding a whole game that fits it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, Generic, NamedTuple

import msgspec

from casenight.engine.errors import Refusal
from casenight.engine.events import E, Opening, Seat, Viewer, plain
from casenight.engine.game import AnyGame
from casenight.engine.match import AnyMatch, Match
from casenight.engine.seat_state import Occupant, Prompt, SeatState, V
from casenight.games import GAMES
from casenight.kit.errors import BadState

# The games' code trusts its events, and these come from outside.
_MISFITS = (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration)


class _Fields(msgspec.Struct, Generic[E, V]):
    seat: Viewer
    seats: list[Occupant]
    seq: int
    events: list[E]
    view: V
    prompt: Prompt | None


class Told(NamedTuple):
    """A State with its game's own types."""

    game: AnyGame
    viewer: Viewer
    events: Sequence[Any]
    view: Any
    prompt: Prompt | None

    @property
    def seat(self) -> Seat:
        if self.viewer is None:
            raise BadState("This is a spectator's State, and a spectator has no seat to play.")
        return self.viewer


def game_of(state: object) -> AnyGame:
    if not isinstance(state, dict) or not isinstance(state.get("game"), str):
        raise BadState('This is not a State: a State is a dict that names its "game".')
    if state["game"] not in GAMES:
        raise BadState(f'There is no game "{state["game"]}". The games are {", ".join(GAMES)}.')
    if state.get("status") == "waiting":
        raise BadState("This is the State of a game that has not started.")
    return GAMES[state["game"]]


def read(state: SeatState) -> Told:
    """Checks the form alone."""
    game = game_of(state)
    try:
        given = msgspec.convert(state, _Fields[game.event_type, game.view_type])  # type: ignore[name-defined]
    except msgspec.ValidationError as error:
        raise BadState(f"This is not a State of {game.title}: {error}.") from None
    if len(given.events) != given.seq:
        raise BadState(
            f"This State has {len(given.events)} of its game's {given.seq} events. "
            "The kit needs them all."
        )
    if not given.events or not isinstance(opening := given.events[0], Opening):
        raise _no_game("Its events do not start with the opening.")
    if opening.seats not in game.seats or len(given.seats) != opening.seats:
        raise _no_game("It has the wrong number of seats.")
    if given.seat is not None and not 0 <= given.seat < opening.seats:
        raise _no_game(f"There is no seat {given.seat}.")
    return Told(game, given.seat, given.events, given.view, given.prompt)


def fitting_match(told: Told, rng: Random) -> AnyMatch:
    """A whole game in which the viewer is told exactly this, or a `BadState`."""
    game, viewer, prompt = told.game, told.viewer, told.prompt
    if game.imagine is None:
        raise BadState(f"The kit cannot imagine a game of {game.title}.")
    ids = {viewer: prompt["id"]} if prompt and viewer is not None else {}
    try:
        events = game.imagine(told.events, told.view, viewer, rng)
        match = Match.resume(game, rng.randbytes(32).hex(), events, ids)
        view, offers = match.view(viewer), () if viewer is None else match.offers(viewer)
    except Refusal as refusal:
        raise _no_game(refusal.message) from None
    except _MISFITS as error:
        raise _no_game("Its events do not follow from one another.") from error
    for seq, (event, given) in enumerate(zip(events, told.events, strict=True), 1):
        if game.redact(event, viewer) != given:
            raise _no_game(f"Event {seq} is not what its seat would have been told.")
    for field in view.__struct_fields__:
        if getattr(view, field) != getattr(told.view, field):
            raise _no_game(f'The "{field}" of its view does not follow from its events.')
    if prompt and plain(prompt["offers"]) != plain(offers):
        raise _no_game("Its offers do not follow from its events.")
    return match


@contextmanager
def checked_on_failure(state: SeatState) -> Iterator[None]:
    """For work that is too frequent to check every State first. Other errors pass through."""
    try:
        yield
    except (Refusal, *_MISFITS):
        fitting_match(read(state), Random(0))
        raise


def _no_game(why: str) -> BadState:
    return BadState(f"No game fits this State. {why}")

"""One game in progress, without clocks, storage or a server."""

import copy
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, Generic, NamedTuple, Self, TypeAlias

import msgspec

from casenight.engine.chance import Chance
from casenight.engine.errors import Illegal, NotPrompted
from casenight.engine.events import E, Move, Seat, Viewer, numbered_json, plain
from casenight.engine.game import Clock, Game, S, V
from casenight.engine.offers import Action, Offer, match_offer
from casenight.engine.options import Options
from casenight.engine.seat_state import Occupant, Prompt, SeatState

NO_BOTS: Set[Seat] = frozenset()
MOVE_LIMIT = 2500
"""A game at a table ends in a draw with this move. Real games take a few hundred."""


class Step(NamedTuple):
    """A move with the state and the prompts that follow it. It has not happened yet."""

    move: Move[Any]
    state: Any
    prompts: Mapping[Seat, Clock | None]


class Visible(NamedTuple):
    """All that a match shows to one viewer. Every State is made from one of these."""

    events: list[msgspec.Raw]
    view: Any
    prompt_id: str | None
    offers: Sequence[Offer]


class Match(Generic[S, E, V]):
    """A log of moves and the state that it leads to.

    `decide` and `time_out` only work a move out, and `step` what follows from it; `advance` makes
    it happen. A table stores the move in between.
    """

    def __init__(self, game: Game[S, E, V], seed: str, moves: Iterable[Move[E]]) -> None:
        """`moves` starts with the set-up."""
        self.game = game
        self.seed = seed
        self.move_limit: int | None = None
        """The move that ends the game in a draw, not counting the set-up."""
        self.moves: list[Move[E]] = []
        self.events: list[E] = []
        self.state: S
        self.prompts: Mapping[Seat, Clock | None] = {}
        self._chance = Chance(seed)
        self._prompt_ids: dict[Seat, str] = {}
        self._offers: dict[Seat, Sequence[Offer]] = {}
        self._answers: dict[str, Move[E]] = {}
        for move in moves:
            self.apply(move)

    @classmethod
    def start(
        cls, game: Game[S, E, V], seats: int, seed: str, options: Options | None = None
    ) -> Self:
        game.check_seats(seats, options)
        events = game.set_up(seats, options or game.options(), Chance(seed))
        return cls(game, seed, [Move(1, None, None, tuple(events))])

    @classmethod
    def resume(
        cls, game: Game[S, E, V], seed: str, events: Iterable[E], prompt_ids: Mapping[Seat, str]
    ) -> Self:
        """Goes on from events whose moves are not known. They count as the set-up."""
        match = cls(game, seed, [Move(1, None, None, tuple(events))])
        match._prompt_ids = {s: prompt_ids.get(s, made) for s, made in match._prompt_ids.items()}
        return match

    def copy(self) -> Self:
        """A match that goes on apart from this one, with the same chance."""
        other = copy.copy(self)
        other.moves, other.events = list(self.moves), list(self.events)
        other._prompt_ids, other._answers = dict(self._prompt_ids), dict(self._answers)
        return other

    @property
    def seq(self) -> int:
        return len(self.events)

    @property
    def over(self) -> bool:
        return not self.prompts

    @property
    def winners(self) -> list[Seat]:
        return list(self.game.winners(self.state)) if self.over else []

    def prompt_id(self, seat: Viewer) -> str | None:
        """Made of the seat and the `seq` at which it opened: never reused, and tells nothing."""
        return None if seat is None else self._prompt_ids.get(seat)

    def answer_to(self, seat: Seat, prompt_id: str) -> Move[E] | None:
        """The move with which this seat closed that prompt, to recognise a repeated request."""
        move = self._answers.get(prompt_id)
        return move if move and move.seat == seat else None

    def offers(self, seat: Seat) -> Sequence[Offer]:
        if seat not in self.prompts:
            return ()
        if seat not in self._offers:
            self._offers[seat] = self.game.offers(self.state, seat)
        return self._offers[seat]

    def view(self, viewer: Viewer) -> V:
        return self.game.view(self.state, viewer)

    def preview(self, seat: Seat, action: object, bots: Set[Seat] = NO_BOTS) -> object:
        """How the game reads a draft. Raises what `decide` would raise."""
        return self.game.preview(self.view(seat), self._match(seat, action)[1], bots)

    def decide(self, seat: Seat, action: object, bots: Set[Seat] = NO_BOTS) -> Move[E]:
        """The move that an action would cause, or a `Refusal`. `bots` are the seats bots play."""
        offer, taken = self._match(seat, action)
        if None in offer.values():
            self.game.preview(self.view(seat), taken, bots)
        events = self.game.decide(self.state, seat, taken, self._chance)
        return self._move(seat, taken, events)

    def time_out(self, seat: Seat) -> Move[E]:
        self._require_prompt(seat)
        events = self.game.time_out(self.state, seat, self._chance)
        return self._move(seat, None, events)

    def step(self, move: Move[E]) -> Step:
        if move.seq != len(self.events) + 1 or not move.events:
            raise ValueError(f"The move at {move.seq} does not continue a log of {self.seq}.")
        if self.events:
            state, fresh = self.state, move.events
        else:
            state, fresh = self.game.begin(move.events[0]), move.events[1:]
        for event in fresh:
            state = self.game.evolve(state, event)
        return Step(move, state, self.game.prompts(state))

    def advance(self, step: Step) -> None:
        """`step` must have been worked out from the match as it stands."""
        move, self.state, self.prompts = step
        self.moves.append(move)
        self.events.extend(move.events)
        self._offers = {}
        ids, seq = self._prompt_ids, len(self.events)
        if move.seat is not None and move.seat in ids:
            self._answers[ids.pop(move.seat)] = move
        self._prompt_ids = {seat: ids.get(seat) or f"{seat}-{seq}" for seat in self.prompts}

    def apply(self, move: Move[E]) -> None:
        self.advance(self.step(move))

    def play(self, seat: Seat, action: object, bots: Set[Seat] = NO_BOTS) -> Move[E]:
        move = self.decide(seat, action, bots)
        self.apply(move)
        return move

    def play_offered(self, seat: Seat, action: Action) -> None:
        """`play` without its checks, for an action that is copied from the seat's offers."""
        events = self.game.decide(self.state, seat, action, self._chance)
        self.advance(self.step(self._move(seat, action, events)))

    def visible_to(self, viewer: Viewer, after: int = 0) -> Visible:
        """With the events after `after`. Before the set-up there is no view."""
        redact, fresh = self.game.redact, enumerate(self.events[after:], after + 1)
        events = [numbered_json(redact(event, viewer), seq) for seq, event in fresh]
        view = self.view(viewer) if self.events else None
        if viewer is None or viewer not in self.prompts:
            return Visible(events, view, None, ())
        return Visible(events, view, self._prompt_ids[viewer], self.offers(viewer))

    def events_for(self, viewer: Viewer, after: int = 0) -> list[dict[str, Any]]:
        events: list[dict[str, Any]] = plain(self.visible_to(viewer, after).events)
        return events

    def seat_state(
        self, viewer: Viewer, seats: Sequence[Occupant], code: str = "", after: int = 0
    ) -> SeatState:
        """For play without a table, and so without clocks."""
        events, view, prompt_id, offers = plain(self.visible_to(viewer, after))
        prompt: Prompt | None = None
        if prompt_id:
            prompt = {"id": prompt_id, "seconds": None, "offers": offers}
        return {
            "code": code,
            "game": self.game.id,
            "status": "over" if self.over else "playing",
            "seat": viewer,
            "seats": plain(seats),
            "seq": self.seq,
            "events": events,
            "view": view,
            "prompt": prompt,
            "winners": self.winners,
        }

    def _move(self, seat: Seat, action: Action | None, events: Sequence[E]) -> Move[E]:
        move = Move(len(self.events) + 1, seat, action, tuple(events))
        at_limit = self.move_limit is not None and len(self.moves) >= self.move_limit
        if at_limit and self.game.draw and (step := self.step(move)).prompts:
            return Move(move.seq, seat, action, (*events, *self.game.draw(step.state)))
        return move

    def _match(self, seat: Seat, action: object) -> tuple[Offer, Action]:
        self._require_prompt(seat)
        try:
            return match_offer(self.offers(seat), action)
        except Illegal:
            explain = self.game.explain
            if explain and isinstance(action, dict) and (why := explain(self.view(seat), action)):
                raise Illegal(why) from None
            raise

    def _require_prompt(self, seat: Seat) -> None:
        if seat not in self.prompts:
            raise NotPrompted("The game is over." if self.over else "It is not your move.")


AnyMatch: TypeAlias = Match[Any, Any, Any]

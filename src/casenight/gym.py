"""Every game as a Gymnasium environment: one seat against bots. Needs the `rl` extra."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

try:
    import gymnasium
except ImportError as error:
    raise ImportError(
        'casenight.gym needs the "rl" extra: pip install ".[rl]" in a clone.'
    ) from error

from casenight.arena.entrants import without_numpy
from casenight.engine.encoder import Vector
from casenight.engine.errors import Refusal
from casenight.engine.events import Seat
from casenight.engine.headless import MAX_MOVES, Feed, numbered_seats
from casenight.engine.offers import Action
from casenight.engine.seat_state import Level, SeatState
from casenight.kit.built_in import level_named
from casenight.kit.episode import RENDER_MODES, Episode, Terms
from casenight.kit.errors import IllegalAction
from casenight.kit.vectors import checked_number

__all__ = ["Environment", "env"]

_Player: TypeAlias = Callable[[SeatState], Action]
_Opponent: TypeAlias = str | _Player
_Outcome: TypeAlias = tuple[Vector, float, bool, bool, dict[str, Any]]

_MOST_DEALS = 100


def env(
    game: str,
    seats: int | None = None,
    opponents: _Opponent | Sequence[_Opponent] = "normal",
    options: Mapping[str, Any] | None = None,
    *,
    seat: int | None = None,
    odds: bool = False,
    mask_impossible: bool = False,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> "Environment":
    """A game in which the agent plays `seat`, or a random seat in each episode.

    `opponents` is a bot's level or a function from a State to an action, or a list with one for
    each other seat, in turn order after the agent's. See docs/environments.md.
    """
    terms = Terms.read(game, seats, options, odds, mask_impossible, render_mode)
    listed = list(opponents) if isinstance(opponents, list | tuple) else None
    others = [opponents] * (terms.seats - 1) if listed is None else listed
    if len(others) != terms.seats - 1:
        raise ValueError(
            f"Name one opponent for each other seat: {terms.seats - 1}, not {len(others)}."
        )
    if seat is not None and seat not in range(terms.seats):
        raise ValueError(f"There is no seat {seat!r}. They are 0 to {terms.seats - 1}.")
    players = [other if callable(other) else level_named(other) for other in others]
    return Environment(terms, players, None if seat is None else int(seat), max_moves)


class Environment(gymnasium.Env[Vector, SupportsIndex]):
    """`env` makes one."""

    def __init__(
        self, terms: Terms, others: Sequence[Level | _Player], seat: Seat | None, max_moves: int
    ) -> None:
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.render_mode = terms.render_mode
        self._terms, self._others, self._max_moves = terms, others, max_moves
        self._fixed_seat = seat
        self._deal(Random())
        self._playing = False

        self.actions = self._episode.actions()
        """What each action number means."""
        self.layout = dict(self._episode.layout.slices)
        """Where each named part of the observation lies."""
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.Box(
            0, 1, (self._episode.layout.size,), np.float32
        )
        self._mask = np.zeros(len(self.actions), np.int8)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that the agent may take now."""
        return self._mask.astype(np.bool_)

    def state(self) -> SeatState:
        """The agent's State, as a bot would get it."""
        return self._feed.state(self._seat)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        super().reset(seed=seed)
        rng = Random(self.np_random.bytes(16))
        for _ in range(_MOST_DEALS):
            self._deal(rng)
            self._let_others_play()
            if self._seat in self._episode.match.prompts:
                self._playing = True
                return self._observe()
        raise ValueError(f"{_MOST_DEALS} games in a row ended before the agent had a move.")

    def step(self, action: SupportsIndex) -> _Outcome:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No episode is running. Call reset() first.")
        number, match = checked_number(self._episode.catalogue, action), self._episode.match
        try:
            self._episode.play(self._seat, number)
        except Refusal as refusal:
            # Gymnasium expects every action of the space to be taken, masked or not.
            warnings.warn("A masked action forfeits the game. See action_masks().", stacklevel=2)
            self._playing = False
            vector, info = self._observe()
            return vector, -1.0, True, False, info | {"refused": refusal.message}
        self._let_others_play()
        ended = self._has_ended()
        truncated = not ended and len(match.moves) >= self._max_moves
        self._playing = not (ended or truncated)
        vector, info = self._observe()
        reward = (1.0 if self._seat in match.winners else -1.0) if ended else 0.0
        return vector, reward, ended, truncated, info

    def render(self) -> Any:
        """The game so far, as the agent was told it."""
        return self._episode.render(self._seat)

    def _deal(self, rng: Random) -> None:
        seats = self._terms.seats
        self._rng, self._episode = rng, Episode(self._terms, rng)
        self._seat = rng.randrange(seats) if self._fixed_seat is None else self._fixed_seat
        self._feed = Feed(self._episode.match, numbered_seats(seats))

    def _has_ended(self) -> bool:
        """An agent that is out has lost, whatever follows."""
        match = self._episode.match
        return match.over or self._terms.game.is_out(match.state, self._seat)

    def _let_others_play(self) -> None:
        match, bots = self._episode.match, self._terms.game.bots
        while not (
            self._seat in match.prompts or self._has_ended() or len(match.moves) >= self._max_moves
        ):
            seat = min(match.prompts)
            other = self._others[(seat - self._seat) % self._terms.seats - 1]
            state = self._feed.state(seat)
            action = (
                without_numpy(other(state)) if callable(other) else bots[other](state, self._rng)
            )
            try:
                match.play(seat, action, self._episode.everyone)
            except Refusal as refusal:
                self._playing = False
                raise IllegalAction(
                    f"The opponent in seat {seat} played {action}. {refusal.message}"
                ) from None

    def _observe(self) -> tuple[Vector, dict[str, Any]]:
        vector, self._mask = self._episode.observe(self._seat, prompted=self._playing)
        return vector, {"seat": self._seat, "action_mask": self._mask.copy()}

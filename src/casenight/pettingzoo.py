"""Every game as a PettingZoo AEC environment with action masks. Needs the `rl` extra."""

import json
from random import Random
from typing import Any, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        'casenight.pettingzoo needs the "rl" extra: pip install ".[rl]" in a clone.'
    ) from error

from casenight.engine.errors import Refusal
from casenight.engine.game import AnyGame
from casenight.engine.headless import MAX_MOVES, Feed, numbered_seats
from casenight.engine.legal import listed
from casenight.engine.match import AnyMatch, Match
from casenight.engine.offers import Action, actions_in
from casenight.games import GAMES

__all__ = ["env"]

_Observation: TypeAlias = dict[str, NDArray[Any]]


def env(
    game: str,
    seats: int | None = None,
    *,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> AECEnv[str, Any, Any]:
    """A game of `seats` agents, `player_0` and up. It is truncated after `max_moves` moves."""
    rules = GAMES.get(game.strip().casefold())
    if rules is None:
        raise ValueError(f'There is no game "{game}". The games are {", ".join(GAMES)}.')
    size = rules.usual_seats if seats is None else seats
    try:
        return OrderEnforcingWrapper(_Environment(rules, size, max_moves, render_mode))
    except Refusal as refusal:
        raise ValueError(refusal.message) from None


def _key(action: Action) -> bytes:
    return msgspec.json.encode(action, order="sorted")


class _Environment(AECEnv[str, Any, Any]):
    def __init__(self, game: AnyGame, seats: int, max_moves: int, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if game.encoding is None:
            raise ValueError(f"{game.title} has no encoding as vectors.")
        if render_mode not in (None, "ansi"):
            raise ValueError(f'There is no render mode "{render_mode}"; there is "ansi".')
        self.metadata = {"name": f"casenight_{game.id}_v{game.version}", "render_modes": ["ansi"]}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._game, self._features, self._max_moves = game, game.encoding.features, max_moves
        self._rng = Random()
        self._deal()

        catalogue = (a for offer in game.encoding.actions(seats) for a in actions_in(offer))
        by_key = {_key(action): action for action in catalogue}
        self.actions: list[Action] = msgspec.json.decode(b"[%b]" % b",".join(by_key))
        """What each action number means."""
        self._numbers = {key: number for number, key in enumerate(by_key)}

        width, count = len(self._features(self._feed.state(0))), len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (width,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._deal()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[min(self._match.prompts)]

    def observe(self, agent: str) -> _Observation:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            for offer in self._match.offers(seat):
                legal = actions_in(listed(self._match, seat, offer))
                mask[[self._numbers[_key(action)] for action in legal]] = 1
        features = np.asarray(self._features(self._feed.state(seat)), np.float32)
        return {"observation": features, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent, match = self.agent_selection, self._match
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.actions):
            raise ValueError(f"An action is a number from 0 to {len(self.actions) - 1}.")
        everyone = frozenset(range(len(self.possible_agents)))
        try:
            match.play(self.possible_agents.index(agent), self.actions[action], everyone)
        except Refusal as refusal:
            raise ValueError(f"Action {action} is masked out: {refusal.message}") from None
        if match.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {
                name: 1.0 if seat in match.winners else -1.0
                for seat, name in enumerate(self.possible_agents)
            }
            self._accumulate_rewards()
        elif len(match.moves) >= self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[min(match.prompts)]

    def render(self) -> str | None:
        """The log as a spectator sees it, an event a line."""
        if self.render_mode is None:
            return None
        return "\n".join(map(json.dumps, self._match.events_for(None)))

    def close(self) -> None:
        """Nothing is held open."""

    def _deal(self) -> None:
        seats = len(self.possible_agents)
        self._match: AnyMatch = Match.start(self._game, seats, self._rng.randbytes(32).hex())
        self._feed = Feed(self._match, numbered_seats(seats))

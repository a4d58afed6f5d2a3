"""Every game as a PettingZoo AEC environment with action masks. Needs the `rl` extra."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        'casenight.pettingzoo needs the "rl" extra: pip install ".[rl]" in a clone.'
    ) from error

from casenight.engine.errors import Refusal
from casenight.engine.headless import MAX_MOVES
from casenight.kit.episode import RENDER_MODES, Episode, Terms
from casenight.kit.vectors import Observation, checked_number

__all__ = ["env"]


def env(
    game: str,
    seats: int | None = None,
    *,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
    options: Mapping[str, Any] | None = None,
    odds: bool = False,
    mask_impossible: bool = False,
) -> AECEnv[str, Any, Any]:
    """A game of `seats` agents, `player_0` and up. It is truncated after `max_moves` moves.

    `options` are a table's. `odds` adds the exact odds to the observation, and `mask_impossible`
    masks out accusations that cannot be right. See docs/environments.md.
    """
    terms = Terms.read(game, seats, options, odds, mask_impossible, render_mode)
    return _InOrder(_Environment(terms, max_moves))


class _InOrder(OrderEnforcingWrapper[str, Any, Any]):
    """PettingZoo's wrapper, less the detours through `__getattr__` that take a sixth of a step."""

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    # Before a reset these raise `AttributeError`, and `__getattr__` then says why.
    agents = property(lambda self: self.env.agents)
    agent_selection = property(lambda self: self.env.agent_selection)

    def __str__(self) -> str:
        return str(self.env)


class _Environment(AECEnv[str, Any, Any]):
    def __init__(self, terms: Terms, max_moves: int) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        name = f"casenight_{terms.game.id}_v{terms.game.version}"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES)}
        self.render_mode = terms.render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(terms.seats)]
        self._terms, self._max_moves = terms, max_moves
        self._rng = Random()
        self._episode = Episode(terms, self._rng)

        self.actions = self._episode.actions()
        """What each action number means."""
        self.layout = dict(self._episode.layout.slices)
        """Where each named part of the observation lies."""

        width, count = self._episode.layout.size, len(self.actions)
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
        self._episode = Episode(self._terms, self._rng)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[min(self._episode.match.prompts)]

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        vector, mask = self._episode.observe(seat, prompted=agent == self.agent_selection)
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent, episode = self.agent_selection, self._episode
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number, match = checked_number(episode.catalogue, action), episode.match
        try:
            episode.play(self.possible_agents.index(agent), number)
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
        """The game so far, as a spectator was told it."""
        return self._episode.render(None)

    def close(self) -> None:
        """Nothing is held open."""

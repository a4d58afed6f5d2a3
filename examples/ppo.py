"""Trains MaskablePPO on quick cases of The Stash, and plays the result in the arena.

pip install ".[rl]" sb3-contrib
cd examples
python ppo.py
casenight arena stash ppo:play easy easy --option board=false
"""

import time
from functools import cache
from pathlib import Path

import torch
from gymnasium.wrappers import TransformReward
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from torch import nn

from casenight import gym, kit

MODEL = Path(__file__).with_name("ppo.zip")
STEPS = 20_000
SWITCHES = {"odds": True, "mask_impossible": True}


def quick_case():
    table = gym.env("stash", seats=3, opponents="easy", options={"board": False}, **SWITCHES)
    # With -1 for a loss, the first thing that an agent learns is to put it off by never accusing.
    return TransformReward(table, lambda reward: max(reward, 0))


PARTS = quick_case().unwrapped.layout


def small_net(inputs):
    return nn.Sequential(nn.Linear(inputs, 32), nn.Tanh(), nn.Linear(32, 1))


class Actor(nn.Module):
    """Scores the 670 actions with one small net that all the cards share.

    A plain MLP would have to learn about each of 324 questions and 324 accusations apart.
    """

    def __init__(self):
        super().__init__()
        self.card = small_net(4)
        # At first it accuses after one question in eight, and draws the accusation by the odds.
        self.caution, self.boldness = nn.Parameter(torch.ones(1)), nn.Parameter(-2 * torch.ones(1))

    def forward(self, seen):
        owners = ["player0.odds", "player1.odds", "player2.odds", "stash_odds"]
        cards = self.card(torch.stack([seen[:, PARTS[owner]] for owner in owners], -1))
        crew, method, location = (3 * cards[..., 0]).split([6, 6, 9], 1)
        ask = crew[:, :, None, None] + method[:, None, :, None] + location[:, None, None, :]
        accuse = self.caution * seen[:, PARTS["solution_odds"]].clamp(1e-9).log() + self.boldness
        end_and_show = torch.zeros(len(seen), 1 + 21)
        return torch.cat([ask.flatten(1), accuse, end_and_show], 1)


class Critic(nn.Module):
    """Judges a position by how near the answer is, and how long the game has run."""

    def __init__(self):
        super().__init__()
        self.net = small_net(3)

    def forward(self, seen):
        odds = seen[:, PARTS["solution_odds"]]
        doubt, asked = torch.special.entr(odds).sum(1), seen[:, PARTS["player1.asked"]].sum(1)
        return self.net(torch.stack([odds.amax(1), doubt / 5, asked / 5], 1))


class Policy(MaskableActorCriticPolicy):
    def _build(self, lr_schedule):
        self._build_mlp_extractor()
        self.action_net, self.value_net = Actor(), Critic()
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1))


def train(steps=STEPS, seed=0):
    torch.set_num_threads(1)
    tables = make_vec_env(quick_case, n_envs=16, seed=seed)
    settings = {"n_steps": 64, "batch_size": 256, "n_epochs": 4, "learning_rate": 0.03}
    model = MaskablePPO(Policy, tables, policy_kwargs={"net_arch": []}, seed=seed, **settings)
    return model.learn(steps)


@cache
def trained():
    return MaskablePPO.load(MODEL, device="cpu")


def play(state):
    seen = kit.observe(state, **SWITCHES)
    number, _ = trained().predict(
        seen["observation"], action_masks=seen["action_mask"], deterministic=True
    )
    return kit.action(state, number)


if __name__ == "__main__":
    train().save(MODEL)
    print(f"Saved {MODEL.name} after {time.process_time():.0f} s of CPU time.")

"""What `examples/ppo.py` asks of Casenight. Its networks and its training need torch: not run."""

import runpy
import sys
from itertools import product
from random import Random
from unittest.mock import MagicMock

import numpy as np
import pytest

from tests.manual import ROOT

NOT_INSTALLED = [
    "torch",
    "sb3_contrib",
    "sb3_contrib.common.maskable.policies",
    "stable_baselines3.common.env_util",
]


@pytest.fixture
def example(monkeypatch):
    library = MagicMock(MaskableActorCriticPolicy=object)
    library.nn.Module = object
    for name in NOT_INSTALLED:
        monkeypatch.setitem(sys.modules, name, library)
    return runpy.run_path(str(ROOT / "examples/ppo.py"))


def test_the_actions_and_parts_are_laid_out_as_its_networks_suppose(example):
    table = example["quick_case"]().unwrapped
    table.reset(seed=0)
    deck = table.state()["events"][0]["cards"]
    triples = [dict(zip(deck, cards, strict=True)) for cards in product(*deck.values())]
    assert [len(cards) for cards in deck.values()] == [6, 6, 9]
    assert list(table.actions[:648]) == [
        {"type": kind, **triple} for kind in ("ask", "accuse") for triple in triples
    ]
    assert [action["type"] for action in table.actions[648:]] == ["end"] + ["show"] * 21
    sizes = {name: part.stop - part.start for name, part in example["PARTS"].items()}
    by_card = ["player0.odds", "player1.odds", "player2.odds", "stash_odds", "player1.asked"]
    assert [sizes[name] for name in [*by_card, "solution_odds"]] == [21] * 5 + [324]


def test_as_a_bot_it_sees_and_does_what_it_did_in_training_and_a_loss_costs_nothing(example):
    table, rng, model = example["quick_case"](), Random(0), example["trained"]()
    rewards = set()
    for seed in range(3):
        observation, _ = table.reset(seed=seed)
        ended = False
        while not ended:
            mask = table.unwrapped.action_masks()
            number = rng.choice(list(np.flatnonzero(mask)))
            model.predict.return_value = np.array(number), None
            assert example["play"](table.unwrapped.state()) == table.unwrapped.actions[number]
            given = model.predict.call_args
            assert np.array_equal(given.args[0], observation)
            assert np.array_equal(given.kwargs["action_masks"], mask)
            observation, reward, ended, _, _ = table.step(number)
        rewards.add(reward)
    assert min(rewards) == 0

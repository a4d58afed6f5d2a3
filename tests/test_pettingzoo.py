import copy
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from casenight.games import GAMES
from casenight.pettingzoo import env
from tests.manual import blocks

TABLES = [(game.id, seats) for game in GAMES.values() for seats in game.seats]

# PettingZoo advises against dict observations, except in its own board games, which need masks too.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_pettingzoos_own_api_test_passes(game, seats):
    api_test(env(game, seats=seats), num_cycles=60)


@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_seed_test_passes(game):
    seed_test(lambda: env(game), num_cycles=60)


def play(table, seed):
    rng, rewards = Random(seed), {}
    table.reset(seed=seed)
    for agent in table.agent_iter():
        observation, rewards[agent], ended, cut, _ = table.last()
        legal = np.flatnonzero(observation["action_mask"])
        table.step(None if ended or cut else rng.choice(legal))
    return rewards


def test_the_winner_gets_one_and_the_loser_minus_one():
    assert sorted(play(env("caper"), 1).values()) == [-1, 1]


def test_a_game_at_the_cap_is_truncated_without_reward():
    assert set(play(env("caper", max_moves=3), 1).values()) == {0}


def test_another_seed_deals_another_game():
    table, seen = env("stash"), set()
    for seed in range(3):
        table.reset(seed=seed)
        seen.add(table.observe("player_0")["observation"].tobytes())
    assert len(seen) == 3


def test_a_masked_action_is_refused_and_changes_nothing():
    table = env("stash", render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(ValueError, match="masked out"):
        table.step(np.flatnonzero(table.last()[0]["action_mask"] == 0)[0])
    assert table.render() == before


@pytest.mark.parametrize(
    ("game", "seats", "cause"), [("chess", 2, "no game"), ("caper", 3, "for 2 players")]
)
def test_an_unknown_game_or_size_names_the_cause(game, seats, cause):
    with pytest.raises(ValueError, match=cause):
        env(game, seats=seats)


@pytest.mark.parametrize("number", [0, 1], ids=["gymnasium", "pettingzoo"])
def test_the_manuals_example_plays_a_game_to_its_end(number):
    names = {}
    exec(blocks("docs/environments.md", "python")[number], names)
    assert names["ended"]


def test_a_deep_copy_goes_on_apart_from_its_original():
    table = env("stash", render_mode="ansi")
    table.reset(seed=1)
    before, other = table.render(), copy.deepcopy(table)
    other.step(other.last()[0]["action_mask"].argmax())
    assert table.render() == before != other.render()


def test_nothing_can_be_read_before_a_reset():
    for read in (lambda table: table.last(), lambda table: table.agents):
        with pytest.raises(AttributeError, match="before reset"):
            read(env("stash"))

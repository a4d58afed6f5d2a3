"""What the two environments show and allow, and the Gymnasium one's episodes."""

import hashlib
import json
import re
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from casenight import gym, kit, pettingzoo
from casenight.engine.errors import Refusal
from casenight.games import GAMES
from tests.kit.positions import TABLES, every_table, first, positions, state_of
from tests.manual import ROOT

QUICK = {"board": False}
BOTH = {"odds": True, "mask_impossible": True}


def fingerprint(game, seats, games):
    """Of every action, observation, mask and reward in some seeded games."""
    table, digest = pettingzoo.env(game, seats, max_moves=150), hashlib.sha256()
    actions = table.unwrapped.actions
    digest.update(json.dumps(actions, sort_keys=True).encode())
    for seed in range(games):
        rng = Random(seed)
        table.reset(seed=seed)
        for agent in table.agent_iter():
            seen, reward, ended, cut, _ = table.last()
            digest.update(repr((agent, reward, ended, cut)).encode())
            digest.update(np.round(seen["observation"] * 997).astype("<i2").tobytes())
            digest.update(seen["action_mask"].tobytes())
            legal = np.flatnonzero(seen["action_mask"])
            drawn = [] if ended or cut else [rng.choice(legal), *rng.choices(legal, k=60)]
            patient = (n for n in drawn if game != "stash" or actions[n]["type"] != "accuse")
            table.step(next(patient, drawn[0]) if drawn else None)
    return digest.hexdigest()[:16]


@pytest.mark.parametrize(
    ("game", "seats", "games", "at_commit_7732b5e"),
    [
        ("stash", 2, 2, "4ef21f1e286b0e51"),
        ("stash", 3, 2, "b9d65e50e166feff"),
        ("stash", 6, 2, "34d8700c85b7bf6f"),
        ("caper", 2, 8, "68fc46d5963cf6a6"),
        ("secrets", 2, 2, "3149e115d928cf69"),
        ("secrets", 3, 1, "8997642a2ad2de57"),
        ("secrets", 4, 1, "69ed33e33199fe1b"),
    ],
)
def test_the_released_call_gives_what_it_always_gave(game, seats, games, at_commit_7732b5e):
    assert fingerprint(game, seats, games) == at_commit_7732b5e


def by_type(table, mask, rng):
    """A random type of action, seldom an accusation, and then a random action of that type."""
    kinds = {}
    for number in np.flatnonzero(mask):
        kinds.setdefault(table.actions[number]["type"], []).append(number)
    weights = [0.05 if kind in ("accuse", "end") else 1 for kind in kinds]
    return rng.choice(rng.choices(list(kinds.values()), weights)[0])


@every_table
def test_the_kit_observes_a_state_as_the_gym_does(game, seats, rules):
    table, rng = gym.env(game, seats, "easy", rules, **BOTH), Random(0)
    vector, _ = table.reset(seed=1)
    for _ in range(8):
        state, mask = table.state(), table.action_masks()
        seen = kit.observe(state, **BOTH)
        assert vector in table.observation_space
        assert np.array_equal(seen["observation"], vector)
        assert np.array_equal(seen["action_mask"], mask)
        number = by_type(table, mask, rng)
        assert kit.action(state, number) == table.actions[number]
        vector, _, ended, _, info = table.step(number)
        assert "refused" not in info
        if ended:
            vector, _ = table.reset()


def is_legal(match, seat, action):
    try:
        match.decide(seat, action, {0, 1})
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(("game", "seats", "rules"), TABLES[::5])
def test_the_mask_allows_just_what_the_rules_allow(game, seats, rules):
    actions, rng = gym.env(game, seats, options=rules).actions, Random(0)
    for match in positions(game, seats, rules):
        if len(match.moves) % 4 == 1 and not match.over:
            seat = min(match.prompts)
            mask = kit.observe(state_of(match, seat))["action_mask"]
            for allowed in (True, False):
                for number in rng.choices(np.flatnonzero(mask == allowed), k=8):
                    assert is_legal(match, seat, actions[number]) == allowed


def test_the_mask_drops_questions_that_the_thief_may_no_longer_be_asked():
    match = first("caper", 2, {}, lambda match: match.state.enhanced, seeds=range(500))
    actions = gym.env("caper").actions
    for _ in range(2):
        match.play(1, {"type": "ask", "text": "Can it be a noun?"})
        match.play(0, {"type": "answer", "reply": "unfair"})
    allowed = [actions[n] for n in np.flatnonzero(kit.observe(state_of(match, 1))["action_mask"])]
    questions = [action for action in allowed if action["type"] == "ask"]
    assert len(questions) > 100
    assert all(is_legal(match, 1, question) for question in questions)


def can_be_right(game, action, odds):
    match game, action["type"]:
        case "stash", "accuse":
            cards = [action[kind] for kind in ("crew", "method", "location")]
            return any(solution["cards"] == cards for solution in odds["solutions"])
        case "caper", "guess":
            return action["word"] in odds["capers"]
        case "secrets", "accuse":
            return action["time"] in odds["cards"][action["seat"]][action["slot"]]
    return True


@pytest.mark.parametrize("game", GAMES)
def test_the_impossible_is_masked_out_and_nothing_else(game):
    def may_name_it(match):
        kinds = {offer["type"] for offer in match.offers(1)}
        return match.seq > (20 if game == "caper" else 90) and kinds & {"accuse", "guess"}

    state = state_of(first(game, GAMES[game].usual_seats, {}, may_name_it), 1)
    actions, odds = gym.env(game).actions, kit.odds(state)
    legal = np.flatnonzero(kit.observe(state)["action_mask"])
    kept = np.flatnonzero(kit.observe(state, mask_impossible=True)["action_mask"])
    assert list(kept) == [n for n in legal if can_be_right(game, actions[n], odds)] != list(legal)


def test_the_observations_odds_are_the_kits_counted_from_the_seat():
    rules = QUICK | {"face_up": True}
    state = state_of(first("stash", 4, rules, lambda match: match.seq > 40), 2)
    table = gym.env("stash", 4, options=rules, odds=True)
    vector, odds = kit.observe(state, odds=True)["observation"], kit.odds(state)
    parts, by_card = table.layout, odds["odds"].values()
    assert vector[parts["player1.odds"]] == pytest.approx([card["players"][3] for card in by_card])
    assert vector[parts["stash_odds"]] == pytest.approx([card["stash"] for card in by_card])
    face_up = [card in state["view"]["face_up"] for card in odds["odds"]]
    assert (list(vector[parts["face_up"]]), sum(face_up)) == (face_up, 2)
    accusations = [action for action in table.actions if action["type"] == "accuse"]
    likeliest = accusations[vector[parts["solution_odds"]].argmax()]
    cards = [likeliest[kind] for kind in ("crew", "method", "location")]
    assert cards == odds["solutions"][0]["cards"]


def test_the_detectives_odds_are_in_the_observation():
    state = state_of(first("caper", 2, {}, lambda m: m.state.round == 2 and m.state.left), 1)
    parts, odds = gym.env("caper", odds=True).layout, kit.odds(state)
    vector = kit.observe(state, odds=True)["observation"]
    ends_in_e = sum(chance for caper, chance in odds["capers"].items() if caper[4] == "e")
    assert vector[parts["card_odds"]] == pytest.approx(odds["cards"])
    assert vector[parts["letter_odds"]].reshape(5, 26)[4, 4] == pytest.approx(ends_in_e)


@pytest.mark.parametrize(("game", "rules"), [("stash", QUICK), ("caper", {}), ("secrets", {})])
def test_the_manual_lists_every_part_of_the_observation_in_order(game, rules):
    page = (ROOT / "docs/environments.md").read_text(encoding="utf-8")
    section = page.split(f"### {GAMES[game].title}\n")[1].split("\n#")[0]
    rows = re.findall(r"(?m)^\| (`.+?`) \| (\w+) \|", section)
    listed = [(name, size) for names, size in rows for name in re.findall("`(.+?)`", names)]
    table = gym.env(game, options=rules, odds=True)
    parts = {re.sub(r"\d", "N", name): p.stop - p.start for name, p in table.layout.items()}
    seats = GAMES[game].usual_seats
    assert [(n, seats if size == "seats" else int(size)) for n, size in listed] == [*parts.items()]


@pytest.mark.filterwarnings("ignore:A masked action")
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_own_checker_passes(game):
    check_env(gym.env(game, opponents="easy"), skip_render_check=True)


def play_as(table, bot, seed):
    """The rewards of an episode in which a bot chooses for the agent."""
    table.reset(seed=seed)
    rewards, over = [], False
    while not over:
        _, reward, ended, truncated, _ = table.step(table.actions.index(bot(table.state())))
        rewards.append(reward)
        over = ended or truncated
    return rewards


def test_the_reward_comes_at_the_end_and_says_whether_the_agents_seat_won():
    table, outcomes = gym.env("stash", 3, "normal", QUICK), set()
    for seed in range(8):
        *earlier, last = play_as(table, kit.bot("normal", seed), seed)
        state = table.state()
        assert (set(earlier), last) == ({0}, 1 if state["seat"] in state["winners"] else -1)
        outcomes |= {last, f"seat {state['seat']}"}
    assert outcomes == {1, -1, "seat 0", "seat 1", "seat 2"}


def test_a_wrong_accusation_ends_the_episode_though_the_others_could_play_on():
    table = gym.env("stash", 3, "easy", QUICK, seat=2)
    table.reset(seed=1)
    while table.state()["prompt"]["offers"][0]["type"] == "show":
        table.step(table.action_masks().argmax())
    legal, possible = (kit.observe(table.state(), mask_impossible=on) for on in (False, True))
    impossible = (legal["action_mask"] - possible["action_mask"]).argmax()
    assert table.step(impossible)[1:4] == (-1, True, False)
    assert (table.state()["status"], table.state()["view"]["out"]) == ("playing", [2])
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


def test_a_game_at_the_cap_is_truncated_without_reward():
    table = gym.env("secrets", opponents="easy", max_moves=6)
    assert set(play_as(table, kit.bot("easy", 1), 1)) == {0}


def test_a_masked_action_forfeits_the_game_and_says_why():
    table = gym.env("caper", seat=0)
    table.reset(seed=1)
    with pytest.warns(UserWarning, match="forfeits"):
        _, reward, ended, _, info = table.step(len(table.actions) - 1)
    assert (reward, ended) == (-1, True)
    assert 'cannot "guess"' in info["refused"]


def test_opponents_may_be_functions_seated_in_turn_order_after_the_agent():
    seats = {1: set(), 2: set()}

    def watched(place):
        return lambda state: seats[place].add(state["seat"]) or kit.bot("easy", 0)(state)

    play_as(gym.env("stash", 3, [watched(1), watched(2)], QUICK, seat=1), kit.bot("normal", 0), 0)
    assert seats == {1: {2}, 2: {0}}
    with pytest.raises(kit.IllegalAction, match="opponent in seat 0"):
        gym.env("caper", opponents=lambda state: {"type": "end"}, seat=1).reset()


@pytest.mark.parametrize("make", [gym.env, pettingzoo.env])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"options": {"bord": False}}, "unknown field `bord`"),
        ({"options": {"board": "no"}}, "board"),
        ({"options": ["board"]}, "Bad options"),
        ({"options": QUICK, "seats": 2}, "needs 3 players"),
        ({"seats": "3"}, "2 to 6 players"),
        ({"render_mode": "rgb_array"}, "no render mode"),
    ],
)
def test_a_bad_option_names_its_cause(make, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        make("stash", **arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponents": "expert"}, 'no bot "expert"'),
        ({"opponents": ["easy"]}, "2, not 1"),
        ({"seat": 3}, "no seat 3"),
    ],
)
def test_a_bad_opponent_or_seat_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        gym.env("stash", **arguments)


@pytest.mark.parametrize(("game", "seats"), [("stash", 2), ("caper", 2), ("secrets", 4)])
def test_every_event_is_told_in_whole_sentences(game, seats):
    for seed in range(3):
        *_, match = positions(game, seats, {}, seed)
        for viewer in (0, None):
            events = (match.game.redact(event, viewer) for event in match.events[2:])
            for line in filter(None, map(match.game.narrate, events)):
                assert re.fullmatch(r"[A-Z][^{}\[\]_]+[.”]", line), line
                assert "None" not in line


def test_each_environment_renders_what_its_viewer_may_know(capsys):
    table = pettingzoo.env("stash", render_mode="ansi")
    table.reset(seed=1)
    hands = "".join(f"Player {seat} holds 6 cards.\n" for seat in range(3))
    assert table.render().startswith(f"The Stash: 3 players.\n{hands}Turn 1 is player ")
    for seat, line in enumerate([r"The Thief picks [A-Z]{5}\.", r"The Thief picks a Caper\."]):
        alone = gym.env("caper", opponents="easy", seat=seat, render_mode="human")
        alone.reset(seed=1)
        alone.step(alone.action_masks().argmax())
        assert alone.render() is None
        assert re.search(line, capsys.readouterr().out)

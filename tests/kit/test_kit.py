"""The kit's odds, bots and vectors, its errors, and its public names."""

import inspect
import json
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from casenight import gym, kit, pettingzoo
from casenight.cli.main import app
from casenight.deduction.case.file import write_case
from casenight.engine.events import plain
from casenight.games import GAMES
from casenight.games.stash.situation import Situation
from tests.kit.positions import first, positions, state_of

CASE = Path(__file__).parents[1] / "deduction/cases/four-middle.json"
SURFACE = {
    kit.solve: "case",
    kit.odds: "state",
    kit.bot: "level, seed=None",
    kit.imagine: "state, seed=None",
    kit.observe: "state, *, odds=False, mask_impossible=False",
    kit.action: "state, number",
    kit.World.state: "self, seat",
    kit.World.play: "self, seat, action",
    kit.World.copy: "self",
    gym.env: "game, seats=None, opponents='normal', options=None, *, seat=None, odds=False, "
    "mask_impossible=False, max_moves=5000, render_mode=None",
    pettingzoo.env: "game, seats=None, *, max_moves=5000, render_mode=None, options=None, "
    "odds=False, mask_impossible=False",
}


def test_the_public_names_and_signatures_are_pinned():
    functions = ["action", "bot", "imagine", "observe", "odds", "solve"]
    types = ["Action", "BadCase", "BadState", "IllegalAction", "Observation", "State", "World"]
    assert kit.__all__ == [*types, *functions]
    assert gym.__all__ == ["Environment", "env"]
    public = [name for name in vars(kit.World) if not name.startswith("_")]
    assert public == ["prompted", "winners", "state", "play", "copy"]
    for function, pinned in SURFACE.items():
        parameters = inspect.signature(function).parameters.values()
        bare = inspect.Signature([p.replace(annotation=p.empty) for p in parameters])
        assert str(bare) == f"({pinned})"


def test_the_kit_works_without_the_rl_extra_and_the_gym_says_what_it_needs():
    script = """
import json, sys
sys.modules.update(gymnasium=None, pettingzoo=None)
from casenight import kit
for state in json.load(sys.stdin):
    kit.odds(state), kit.observe(state), kit.imagine(state), kit.bot("easy")(state)
from casenight import gym
"""
    states = [midgame(game) for game in GAMES]
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, input=json.dumps(states), capture_output=True, text=True)
    assert 'casenight.gym needs the "rl" extra' in done.stderr.splitlines()[-1]


def midgame(game, seq=12):
    """The State of a seat that has something to decide."""
    match = first(game, GAMES[game].usual_seats, {}, lambda m: m.seq > seq and 1 in m.prompts)
    return state_of(match, 1)


def test_solve_gives_what_the_command_prints():
    printed = CliRunner().invoke(app, ["solve", "--json", str(CASE)]).stdout
    assert kit.solve(json.loads(CASE.read_bytes())) == json.loads(printed)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deck": "tarot"}, "tarot"),
        ({"log": [{"player": "Ann", "has": "Rope"}, {"player": "Bo", "has": "Rope"}]}, "(?i)rope"),
        ({"log": object()}, "only what JSON can"),
    ],
)
def test_a_bad_case_names_its_cause(change, cause):
    players = [{"name": name, "cards": 6} for name in ("Ann", "Bo", "Cy")]
    case = {"deck": "classic", "players": players}
    assert kit.solve(case)["exact"]
    with pytest.raises(kit.BadCase, match=cause):
        kit.solve(case | change)


@pytest.mark.parametrize(
    ("seats", "rules"), [(2, {}), (4, {"board": False, "face_up": True, "everyone_shows": True})]
)
def test_the_odds_of_a_state_are_those_of_its_case_file(seats, rules):
    def between_questions(match):
        return match.seq > 80 and not (match.state.question or match.state.out)

    state = state_of(first("stash", seats, rules, between_questions), 0)
    odds, solved = kit.odds(state), kit.solve(plain(write_case(Situation.of(state).case)))
    assert (odds.keys(), odds["deals"]) == (solved.keys(), solved["deals"])
    for card, expected in solved["odds"].items():
        assert odds["odds"][card]["players"] == pytest.approx(expected["players"])


def test_only_the_player_who_accused_wrongly_knows_the_stash():
    match = first("stash", 3, {}, lambda match: match.state.out)
    (out,) = match.state.out
    known = [{"cards": list(match.state.stash), "odds": 1}]
    assert kit.odds(state_of(match, out))["solutions"] == known
    assert len(kit.odds(state_of(match, (out + 1) % 3))["solutions"]) > 1


def test_the_thief_is_sure_of_what_the_detective_can_only_weigh():
    match = first("caper", 2, {}, lambda match: match.state.thefts)
    thief, detective = (kit.odds(state_of(match, seat)) for seat in (0, 1))
    caper, card = match.state.caper, match.state.thefts[0].card
    assert (thief["capers"], thief["cards"][card]) == ({caper: 1}, 1)
    assert 0 < detective["capers"][caper] < 0.01
    assert 0 < detective["cards"][card] < 1
    assert sum(detective["capers"].values()) == pytest.approx(1)


def test_partners_are_sure_of_each_others_cards_and_of_no_opponents():
    match = first("secrets", 4, {}, lambda match: match.state.turn is not None)
    cards = kit.odds(state_of(match, 0))["cards"]
    assert cards[2] == [{card.time: 1} for card in match.state.players[2].cards]
    assert cards[1][0] == pytest.approx(dict.fromkeys(range(1, 9), 1 / 8))


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_gives_a_legal_action_as_plain_values(game):
    state = midgame(game)
    action = kit.bot(" Hard", seed=1)(state)
    assert action == json.loads(json.dumps(action)) == kit.bot("hard", seed=1)(state)
    world = kit.imagine(state)
    world.play(1, action)
    assert world.state(1)["seq"] > state["seq"]


def test_an_unknown_bot_or_a_seat_with_nothing_to_decide_names_the_cause():
    with pytest.raises(ValueError, match='no bot "expert"'):
        kit.bot("expert")
    match = next(positions("caper", 2, {}))
    with pytest.raises(kit.BadState, match="nothing to decide"):
        kit.bot("easy")(state_of(match, 1))
    with pytest.raises(kit.BadState, match="spectator"):
        kit.observe(state_of(match, None))


@pytest.mark.parametrize("number", [-1, 10**6, 1.5, None])
def test_an_action_number_must_be_in_range(number):
    state = midgame("stash")
    assert kit.action(state, np.array(0)) == {"type": "roll"}
    with pytest.raises(ValueError, match="a number from 0 to"):
        kit.action(state, number)


@pytest.mark.parametrize("use", [kit.odds, kit.imagine, kit.observe, kit.bot("normal")])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": None}, "not a State"),
        ({"game": "chess"}, 'no game "chess"'),
        ({"game": "caper"}, "not a State of Word Caper"),
        ({"status": "waiting"}, "has not started"),
        ({"view": {}}, "not a State of The Stash"),
        ({"events": []}, "needs them all"),
        ({"seat": 7}, "no seat 7"),
    ],
)
def test_what_is_not_a_state_names_the_cause(use, change, cause):
    with pytest.raises(kit.BadState, match=cause):
        use(midgame("stash") | change)


def edited(state, kind, **fields):
    """With the last event of that kind changed."""
    state = deepcopy(state)
    next(e for e in reversed(state["events"]) if e["type"] == kind).update(fields)
    return state


def shown_its_own_card():
    match = first("stash", 3, {}, lambda m: getattr(m.events[-1], "to", None) == 1)
    state = state_of(match, 1)
    return edited(state, "shown", card=state["view"]["hand"][0])


def marked_as_no_word_is(seat):
    match = first("caper", 2, {}, lambda match: match.state.step == "last_guess")
    return edited(state_of(match, seat), "guessed", marks="XXXXO")


def with_view(game, **fields):
    state = midgame(game)
    return state | {"view": state["view"] | fields}


MISFITS = {
    "No deal fits": shown_its_own_card,
    "No Caper fits": lambda: marked_as_no_word_is(1),
    "Caper and thefts do not fit": lambda: marked_as_no_word_is(0),
    "No layout of seat": lambda: edited(midgame("secrets", 150), "accused", time=9, correct=True),
    "do not follow from one another": lambda: edited(midgame("stash", 60), "asked", cards=[*"abc"]),
    "Event 2 is not what": lambda: edited(midgame("stash"), "dealt", stash=[*"abc"]),
    '"pool" of its view': lambda: with_view("secrets", pool=99),
    "offers do not follow": lambda: (
        (s := midgame("caper")) | {"prompt": s["prompt"] | {"offers": []}}
    ),
}


@pytest.mark.parametrize("cause", MISFITS)
def test_a_state_that_fits_no_game_says_so(cause):
    state = MISFITS[cause]()
    for use in (kit.odds, kit.imagine):
        with pytest.raises(kit.BadState, match=f"^No game fits this State.*{cause}"):
            use(state)


def test_a_bot_and_the_exact_odds_say_so_too():
    state = shown_its_own_card()
    for use in (kit.bot("hard"), lambda state: kit.observe(state, odds=True)):
        with pytest.raises(kit.BadState, match="No game fits"):
            use(state)

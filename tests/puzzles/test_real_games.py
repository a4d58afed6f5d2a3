"""Each game's puzzles, through the routes and the command."""

import json
import pickle

import pytest
from typer.testing import CliRunner

from casenight.cli.main import app
from casenight.games import GAMES
from tests.command import run

NONSENSE = [None, True, 7, "", "?", [], [[]], ["?"] * 3, [-1] * 3, {"?": 1}]


def printed(*arguments):
    return CliRunner().invoke(app, ["puzzles", *map(str, arguments)])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_puzzles_can_be_sent_to_a_worker(game):
    assert pickle.loads(pickle.dumps(game.puzzles)) == game.puzzles


@pytest.mark.anyio
@pytest.mark.parametrize("game", GAMES)
async def test_a_daily_refuses_nonsense_and_its_hints_lead_to_its_answer(night, game):
    ada, bo = await (await night.node(games=GAMES.values())).players(2)
    view = await ada.get(f"/api/puzzles/{game}/daily")
    path = f"/api/puzzles/{view['id']}"
    for answer in NONSENSE:
        assert (await ada.refusal("POST", f"{path}/answers", {"answer": answer}))[0] == 422, answer
    assert await ada.get(path) == view

    step = {"marks": view["blank"], "last": False}
    for _ in range(100):
        step = (await ada.post(f"{path}/hints", marks=step["marks"], reveal=True))["step"]
        if step["last"]:
            break
    assert step["last"]
    solution = (await bo.post(f"{path}/give-up"))["solution"]
    assert (await ada.post(f"{path}/answers", answer=solution))["progress"]["outcome"] == "helped"
    assert (await ada.get(f"{path}/argument"))["steps"][-1]["last"]


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_prints_the_same_puzzles_in_another_process(game):
    here = printed(game, "--count", 3, "--seed", 7, "--json").stdout.splitlines()
    there = run("puzzles", f" {game.upper()}", "--count", 2, "--seed", 7, "--json")
    assert there.stdout.splitlines() == here[:2]
    lines = [json.loads(line) for line in here]
    assert [list(line) for line in lines] == [["game", "grade", "puzzle", "answer"]] * 3
    assert [(line["game"], line["grade"]) for line in lines] == [(game, 1), (game, 2), (game, 3)]
    assert printed(game, "--seed", 8, "--json").stdout.splitlines() != here[:1]


@pytest.mark.parametrize("game", GAMES)
def test_on_paper_the_answers_have_a_page_of_their_own_with_the_seed(game):
    paper = printed(game, "--count", 2, "--grade", 2).stdout
    questions, answers = paper.split("\f")
    assert questions.count("grade 2 of 5") == 2
    assert max(map(len, paper.splitlines())) <= 80
    seed = answers.split()[-1]
    assert printed(game, "--count", 2, "--grade", 2, "--seed", seed).stdout == paper


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "stash, caper, secrets"),
        (["stash", "--grade", 6], "--grade"),
        (["stash", "--count", 0], "--count"),
    ],
)
def test_the_command_names_what_is_wrong_and_prints_nothing(arguments, cause):
    result = printed(*arguments)
    assert (result.exit_code > 0, result.stdout) == (True, "")
    assert cause in result.stderr

import json
import secrets
import shlex

import psutil
import pytest
from typer.testing import CliRunner

from casenight.cli.main import app
from casenight.engine.record import read_record
from casenight.engine.verify import verify
from casenight.games import GAMES
from tests.command import finish, run, start
from tests.live import eventually
from tests.manual import ROOT, blocks


def test_the_manuals_bot_has_twenty_lines_and_wins_games(tmp_path):
    source = blocks("docs/bots.md", "python")[0]
    assert len(source.splitlines()) <= 20
    (tmp_path / "mybot.py").write_text(source, encoding="utf-8")
    command = shlex.split(blocks("docs/bots.md", "sh")[0])
    done = run(*command[1:], "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert list(result) == ["games", "wins"]
    assert result["games"] == 20
    assert result["wins"][0] > 0


def test_the_manuals_bot_finishes_two_seat_games(tmp_path):
    (tmp_path / "mybot.py").write_text(blocks("docs/bots.md", "python")[0], encoding="utf-8")
    done = run("arena", "stash", "mybot:play", "mybot:play", "--games=6", "--json", cwd=tmp_path)
    assert sum(json.loads(done.stdout)["wins"]) == 6


@pytest.mark.parametrize("rule", ["board=false", "face_up=true"])
def test_the_manuals_bot_finishes_games_under_house_rules(tmp_path, rule):
    (tmp_path / "mybot.py").write_text(blocks("docs/bots.md", "python")[0], encoding="utf-8")
    flags = ["--games=2", "--workers=1", f"--option={rule}", "--json"]
    done = run("arena", "stash", *["mybot:play"] * 4, *flags, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert sum(json.loads(done.stdout)["wins"]) == 2


def test_records_mark_a_program_and_the_arena_names_its_first_losses(tmp_path):
    (tmp_path / "mybot.py").write_text(blocks("docs/bots.md", "python")[0], encoding="utf-8")
    flags = ["--games=6", "--workers=1", "--option=board=false", "--records=."]
    done = run("arena", "stash", "normal", "mybot:play", "normal", *flags, cwd=tmp_path)
    lost = []
    for file in sorted(tmp_path.glob("*.json")):
        record = read_record(file.read_bytes())
        (seat,) = [seat for seat, one in enumerate(record.seats) if "program" in one]
        assert record.seats[seat] == {"name": "mybot:play", "bot": None, "program": True}
        lost += [file.name] * (seat not in record.winners)
    assert len(lost) > 3
    named = [line for line in done.stdout.splitlines() if "losses" in line]
    assert named == [f"First losses of mybot:play: {', '.join(lost[:3])}"]


def test_what_a_bot_prints_stays_out_of_the_results():
    bots = ["tests.arena.rogues:stalls"] * 3
    done = run("arena", "stash", *bots, "--games=1", "--max-moves=9", "--json", cwd=ROOT)
    assert json.loads(done.stdout) == {"games": 1, "wins": [0, 0, 0]}
    assert "thinking" in done.stderr


def test_the_table_gives_roles_and_intervals():
    done = run("arena", "Caper", "easy", "EASY", "--games=2")
    assert "easy (Thief)" in done.stdout
    assert "95 % interval" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "easy", "easy"], 'no game "chess"'),
        (["caper", "easy"], "for 2 players, not 1"),
        (["caper", "easy", "expert"], 'no bot "expert"'),
        (["caper", "easy", "./mybot.py:play"], "has a path"),
        (["stash", "easy", "easy", "--option", "must_move"], "An option is KEY=VALUE"),
        (["stash", "easy", "easy", "--option", "must_move=3"], "must_move"),
        (["caper", "easy", "easy", "--option", "must_move=true"], "must_move"),
        (["caper", "easy", "easy", "--records", __file__], "Cannot write records"),
    ],
)
def test_a_contest_that_cannot_start_gets_the_cause(arguments, cause):
    result = CliRunner().invoke(app, ["arena", *arguments])
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_bot_that_pythons_own_module_hides_is_told_which_was_found(tmp_path):
    (tmp_path / "secrets.py").write_text("def play(state): ...", encoding="utf-8")
    assert secrets.__file__ in run("arena", "secrets", "secrets:play", "easy", cwd=tmp_path).stderr


def test_a_failing_bot_gets_its_message_and_nothing_else():
    done = run("arena", "stash", "tests.arena.rogues:cheats", "easy", "easy", cwd=ROOT)
    assert done.returncode == 1
    assert 'The bot "tests.arena.rogues:cheats"' in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("game", ["stash", "secrets"])
def test_a_bot_may_answer_with_numpy_values(game):
    done = run("arena", game, "tests.arena.rogues:uses_numpy", "easy", "--games=2", cwd=ROOT)
    assert done.returncode == 0, done.stderr


def test_workers_end_with_an_arena_that_is_killed():
    arena = start("arena", "stash", "easy", "easy", "--games=100000", "--workers=1")
    try:
        eventually(lambda: len(psutil.Process(arena.pid).children()) > 1)
    finally:
        arena.kill()
    # They hold its pipes open for as long as they live, so this would time out.
    assert finish(arena).stdout == ""


def test_each_game_leaves_a_sound_record_with_its_options_and_its_bots(tmp_path):
    options = ["--option", "Must-Move = True", "--option=bot_pace=instant", "--option=timer=null"]
    bots = ["normal", "easy", "easy"]
    flags = ["--games=2", "--seed=7", "--workers=1", "--records=new/games", "--json"]
    done = run("arena", "stash", *bots, *options, *flags, cwd=tmp_path)
    files = sorted((tmp_path / "new/games").iterdir())
    assert [file.name for file in files] == ["stash-7-0001.json", "stash-7-0002.json"]
    records = [read_record(file.read_bytes()) for file in files]
    assert [seat["name"] for seat in records[1].seats] == ["easy 1", "normal", "easy 3"]
    for record in records:
        assert verify(GAMES["stash"], record).sound
        assert (record.events[0]["must_move"], record.events[0]["turn_seconds"]) == (True, None)
    won = sum(record.seats[record.winners[0]]["bot"] == "normal" for record in records)
    assert json.loads(done.stdout)["wins"][0] == won


@pytest.mark.parametrize("board", ["true", "false"])
def test_the_manuals_second_bot_has_about_thirty_lines_and_wins_games(tmp_path, board):
    source = blocks("docs/bots.md", "python")[1]
    assert len(source.splitlines()) <= 32
    (tmp_path / "oddsbot.py").write_text(source, encoding="utf-8")
    command = shlex.split(blocks("docs/bots.md", "sh")[1])
    flags = ["--games=12", "--workers=1", f"--option=board={board}", "--json"]
    done = run(*command[1:], *flags, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["wins"][0] > 0

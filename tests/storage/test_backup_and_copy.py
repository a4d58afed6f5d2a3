import asyncio

import pytest
from typer.testing import CliRunner

from casenight.cli.main import app
from casenight.storage import leagues, schema
from casenight.storage.deals import StoredDeal, add_deal
from casenight.storage.location import url_of
from casenight.storage.migrate import transaction
from casenight.storage.moderation import add_report
from casenight.storage.operator import LoggedAct, add_key, log_act
from casenight.storage.players import hash_of_secret
from casenight.storage.programs import Program, save_program
from casenight.storage.pushes import Push, Subscription, schedule, subscribe
from casenight.storage.puzzle_attempts import (
    PuzzleAttempt,
    PuzzleRating,
    save_attempt,
    save_puzzle_rating,
)
from casenight.storage.puzzles import StoredPuzzle, add_puzzle
from casenight.storage.ratings import save_rating
from casenight.storage.rows import Message, Participant, Rating, Result
from tests.storage.samples import every_row, move, table

pytestmark = pytest.mark.anyio


def casenight(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def add_a_league(connection, player_id):
    row = {"name": "Club", "game": "g", "options": b"{}", "table_size": 2}
    leagues.add_league(connection, leagues.LeagueRow(code="L", organiser_id=player_id, **row))
    leagues.set_entrant(connection, "L", player_id, "in")
    fixture = leagues.Fixture(code="BBBBBB", round=1, number=1, started_at=1, seats=(player_id,))
    leagues.add_fixtures(connection, "L", [fixture])


@pytest.fixture
async def used(open_store, tmp_path):
    """An open SQLite store with a row in every table."""
    store = await open_store(tmp_path / "used")
    player, token = await store.players.create("Zoë 🕵️")
    await store.players.offer_transfer(player.id, ["code"], 60)
    await store.players.set_recovery(player.id, b"hashed")
    await store.players.rename(player.id, player.name)
    await store.tables.create(
        table(public=True, due_at=1_800_000_000.123), {player.id: "seated"}, [move(1)]
    )
    result = Result("BBBBBB", "g", 5.0, (Participant(0, player.id, None, "won"),))
    messages = [Message("ratings", "game_finished", "BBBBBB", 1)]
    await store.tables.update(
        await store.tables.create(table("BBBBBB"), {}), result=result, messages=messages
    )
    rating = Rating("g", "", 1500.5, 80.0, 3)
    await store.write(lambda connection: save_rating(connection, player.id, rating, "BBBBBB", 0))
    await store.write(lambda connection: add_report(connection, "bo", player.id, "Zoë", "hi", 1))
    await store.write(lambda connection: add_key(connection, "link", 60, 1))
    await store.write(lambda connection: log_act(connection, LoggedAct(1, "page", "ban", "bo")))
    await store.write(lambda connection: add_a_league(connection, player.id))
    puzzle = StoredPuzzle("g-g1-1", "g", None, 1, "essence", b"{}", b"1")
    await store.write(lambda connection: add_puzzle(connection, puzzle, 0))
    await store.write(lambda c: save_attempt(c, player.id, PuzzleAttempt(puzzle_id=puzzle.id)))
    await store.write(lambda c: save_puzzle_rating(c, player.id, PuzzleRating("g", 1000, 90, 1)))
    await store.write(lambda c: save_program(c, Program(player, ("g",), 1, 1.5)))
    device = hash_of_secret(token)
    await store.write(lambda c: subscribe(c, Subscription(device, "e", "s", b"k", b"a", "site")))
    await store.write(lambda c: schedule(c, Push(device, "AAAAAA", "turn", 1.5)))
    await store.write(lambda c: add_deal(c, StoredDeal("DEAL", "BBBBBB", 0), player.id, 1))
    await store.notes.put("AAAAAA", 0, b"\xff")
    await store.chat.add("AAAAAA", b"hi")
    await store.beat(100)
    assert all(every_row(tmp_path / "used").values())
    return store


async def test_a_backup_made_during_play_restores_all_that_was_acknowledged(
    used, open_store, tmp_path
):
    version = await used.tables.append("AAAAAA", 1, move(2), b"", None)
    saving = asyncio.create_task(
        asyncio.to_thread(casenight, "backup", tmp_path, "--data", tmp_path / "used")
    )
    while not saving.done():
        version = await used.tables.append("AAAAAA", version, move(version + 1), b"", None)
    assert saving.result().exit_code == 0
    [backup] = tmp_path.glob("*casenight-*")
    saved = backup.read_bytes()
    assert casenight("copy", backup, tmp_path / "restored").exit_code == 0
    assert backup.read_bytes() == saved
    restored = await open_store(tmp_path / "restored")
    stored, moves = await restored.tables.load("AAAAAA")
    assert 2 <= stored.version <= version
    assert moves == [move(seq) for seq in range(1, stored.version + 1)]
    await restored.tables.append("AAAAAA", stored.version, move(stored.version + 1), b"", None)


@pytest.mark.usefixtures("used")
async def test_a_store_moves_to_another_database_and_back_with_every_row(store, location, tmp_path):
    await store.beat(5)
    await store.close()
    result = casenight("copy", tmp_path / "used", location)
    assert result.output == "Copied 1 players, 2 tables and 1 moves.\n"
    assert casenight("copy", location, tmp_path / "back").exit_code == 0
    assert every_row(tmp_path / "used") == every_row(location) == every_row(tmp_path / "back")


@pytest.mark.usefixtures("used")
async def test_a_copy_never_overwrites_a_store_in_use(store, location, tmp_path):
    await store.players.create("Bo")
    before = every_row(location)
    result = casenight("copy", tmp_path / "used", location)
    assert (result.exit_code, every_row(location)) == (1, before)
    assert "already holds players or tables" in result.stderr


@pytest.mark.usefixtures("used")
async def test_a_copy_that_fails_halfway_leaves_nothing(store, location, tmp_path):
    with transaction(url_of(tmp_path / "used"), writing=True) as connection:
        schema.notes.drop(connection)
    result = casenight("copy", tmp_path / "used", location)
    assert result.exit_code == 1
    assert "used" in result.stderr
    assert [name for name, rows in every_row(location).items() if rows] == ["site"]


@pytest.mark.usefixtures("used")
async def test_a_backup_to_a_name_with_a_last_slash_makes_that_folder(tmp_path):
    assert casenight("backup", f"{tmp_path}/saved/", "--data", tmp_path / "used").exit_code == 0
    assert len(list(tmp_path.glob("saved/casenight-*.db"))) == 1


@pytest.mark.usefixtures("used")
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("backup taken --data used", "already exists"),
        ("backup nowhere/new --data used", "Cannot write"),
        ("backup new --data nowhere", "no Casenight store"),
        ("backup ~nobody-of-this-name/new --data used", "Cannot write"),
        ("backup new --data ~nobody-of-this-name", "no Casenight store"),
        ("copy nowhere new", "no Casenight store"),
        ("copy taken new", "not a database"),
        ("copy used taken", "it is a file"),
        ("copy used used", "already holds"),
        ("copy used ftp://localhost", "looks like"),
    ],
)
async def test_a_mistake_is_named_and_changes_no_file(tmp_path, monkeypatch, command, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_bytes(b"Keep me. " * 100)
    result = casenight(*command.split())
    assert result.exit_code == 1
    assert cause in result.stderr
    assert sorted(file.name for file in tmp_path.iterdir()) == ["taken", "used"]
    assert (tmp_path / "taken").read_bytes() == b"Keep me. " * 100

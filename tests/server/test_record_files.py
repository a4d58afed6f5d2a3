import json
from pathlib import Path

import pytest

from casenight.games import GAMES

pytestmark = pytest.mark.anyio

RELEASED = Path(__file__).parents[1] / "compatibility/released/0.1.0"


def released(game):
    [file] = RELEASED.rglob(f"*{game}*.json")
    return json.loads(file.read_text(encoding="utf-8"))


@pytest.fixture
async def post(night):
    node = await night.node(games=GAMES.values())

    async def post(path, record):
        content = record if isinstance(record, bytes) else json.dumps(record).encode()
        async with node.client() as http:
            return await http.post(f"/api/records/{path}", content=content)

    return post


@pytest.mark.parametrize("game", GAMES)
async def test_a_released_record_opens_in_the_replay_and_the_review(post, game):
    record = released(game)
    state = (await post("open", record)).json()["state"]
    assert (state["status"], state["winners"]) == ("over", record["winners"])
    assert [seat["name"] for seat in state["seats"]] == [seat["name"] for seat in record["seats"]]
    replay = (await post("replay?as=1", record)).json()
    assert replay["frames"][-1]["seq"] == state["seq"] == len(record["events"])
    assert "accuracy" in (await post("review?seat=1", record)).json()


async def test_a_record_as_an_editor_saves_it_opens_the_same(post):
    record = released("secrets")
    saved = json.dumps(record, indent=2).replace("\n", "\r\n").encode("utf-16")
    assert (await post("open", saved)).json() == (await post("open", record)).json()


async def test_seats_with_one_long_name_are_told_apart(post):
    record = released("secrets")
    record["seats"] = [{"name": "x" * 500, "bot": None, "program": True} for _ in record["seats"]]
    seats = (await post("open", record)).json()["state"]["seats"]
    assert [(seat["label"], seat["program"]) for seat in seats[:2]] == [
        ("x" * 30, True),
        ("x" * 30 + " 2", True),
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("path", "change", "words"),
    [
        ("open", lambda r: {"format": 1}, "damaged"),
        ("open", lambda r: r | {"game": "chess"}, "lacks"),
        ("open", lambda r: r | {"seed": "0" * 64}, "seed"),
        ("open", lambda r: r | {"seats": []}, "players"),
        ("open", lambda r: r | {"events": []}, "event"),
        ("open", lambda r: r | {"winners": [9]}, "win"),
        ("open", lambda r: r | {"moves": r["moves"][:1] * 2501}, "2,500 moves"),
        ("replay", lambda r: r | {"events": r["events"][:-1]}, "event"),
        ("replay?as=9", lambda r: r, '"as" is one of'),
        ("review?seat=9", lambda r: r, "has seats 0 to"),
    ],
)
async def test_a_bad_record_is_refused_with_its_cause(post, game, path, change, words):
    response = await post(path, change(released(game)))
    assert response.status_code == 422
    assert words in response.json()["error"]["message"]

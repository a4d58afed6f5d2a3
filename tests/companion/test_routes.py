import json

import httpx
import pytest

from tests.deduction.dealing import CASES

CASE = json.loads((CASES / "four-middle.json").read_bytes())
MISTAKEN = CASE | {"log": [*CASE["log"], {"player": "Di", "has": "boathouse"}]}


@pytest.fixture
def post(server):
    with httpx.Client(base_url=f"{server.url}/api/cases/", timeout=60, trust_env=False) as client:
        yield client.post


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_anyone_can_have_a_case_solved(post):
    solved = post("solve", json={"case": CASE}).json()
    assert (solved["report"]["deals"], solved["stashes"], solved["conflict"]) == (1460, 28, None)
    assert solved["report"]["solutions"][0]["cards"] == ["rosa", "stethoscope", "workshop"]


def test_an_impossible_log_is_answered_with_its_conflict(post):
    solved = post("solve", json={"case": MISTAKEN}).json()
    assert solved["report"] is None
    assert solved["conflict"] == {"entries": [0, 11], "suspects": [0, 11], "with_hand": False}


def test_a_certain_fact_gets_a_proof_and_a_doubt_does_not(post):
    proof = post("explain", json={"case": CASE, "card": "marcus", "owner": "stash"}).json()
    assert (proof["holds"], proof["entries"]) == (False, [4])
    assert refusal(post("explain", json={"case": CASE, "card": "theo"})) == (422, "not_certain")
    assert refusal(post("explain", json={"case": CASE, "card": "jun", "owner": 4}))[0] == 422
    assert refusal(post("explain", json={"case": MISTAKEN, "card": "jun"})) == (422, "impossible")


def test_a_proof_can_name_the_player_in_place_of_you(post):
    claim = {"case": CASE, "card": CASE["hand"][0]}
    assert post("explain", json=claim).json()["sentences"][0].startswith("You hold")
    named = post("explain", json=claim | {"by_name": True}).json()
    assert named["sentences"][0].startswith(f"{CASE['me']} has")
    assert refusal(post("explain", json=claim | {"by_name": "perhaps"}))[0] == 422


def test_a_seated_player_gets_a_question_for_each_room(post):
    questions = post("advise", json={"case": CASE}).json()["questions"]
    assert len({question["cards"][-1] for question in questions}) == 9
    bits = {question["cards"][-1]: question["bits"] for question in questions}
    assert bits["boathouse"] == 0, "Ben answers first, and can show the boathouse again"
    assert max(bits, key=bits.get) == "workshop"
    onlooker = CASE | {"me": None, "hand": None}
    assert refusal(post("advise", json={"case": onlooker})) == (422, "malformed")


def test_a_typed_file_comes_back_in_standard_spelling(post):
    typed = json.dumps(CASE).replace("wine-cellar", "Wine Cellar").encode("utf-16")
    assert post("read", content=typed).json() == CASE | {"face_up": []}


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b'{"deck": "stash", "pla', 422, "not valid JSON"),
        (b"[" * 100_000, 422, "nested too deeply"),
        (b'{"format": 2}', 422, "Upgrade"),
        (b'{"format": 1, "events": []}', 422, "record of a game"),
        (b" " * (2**20 + 1), 413, "at most"),
    ],
    ids=["damaged", "deep", "newer", "record", "oversized"],
)
def test_a_file_that_cannot_be_read_gets_a_clear_message(post, content, status, words):
    response = post("read", content=content)
    assert response.status_code == status
    assert words in response.json()["error"]["message"]


def test_a_proof_can_speak_of_the_envelope(post):
    claim = {"case": CASE, "card": "marcus", "owner": "stash", "envelope": True}
    assert post("explain", json=claim).json()["sentences"][-1].endswith("not in the envelope.")


def test_the_stashes_that_share_the_highest_odds_are_counted(post):
    opening = post("solve", json={"case": CASE | {"log": []}}).json()
    assert opening["likeliest"] == opening["stashes"] > 5
    assert post("solve", json={"case": CASE}).json()["likeliest"] == 1

import dataclasses

import msgspec
import pytest

from casenight.engine.chance import hash_of
from casenight.engine.errors import Malformed
from casenight.engine.events import plain
from casenight.engine.match import Match
from casenight.engine.record import MAX_BYTES, read_record
from casenight.engine.replay import replay
from casenight.engine.verify import verify
from tests.games.checks import as_record, timed
from tests.safe import SAFE

RETUNED = dataclasses.replace(SAFE, version=2, decide=None, set_up=None)


@pytest.fixture
def record():
    """Events 3 and 4 miss, 5 is a clock that ran out, and 6 opens the safe."""
    match = Match.start(SAFE, 2, "a seed", timed(SAFE))
    misses = [number for number in range(1, 21) if number != match.state.number]
    match.play(0, {"type": "try", "number": misses[0]})
    match.play(1, {"type": "try", "number": misses[-1]})
    match.apply(match.time_out(0))
    match.play(1, {"type": "try", "number": match.state.number})
    return plain(as_record(match))


def read(record):
    return read_record(msgspec.json.encode(record))


def test_a_true_record_is_sound(record):
    assert verify(SAFE, read(record)).sound


@pytest.mark.parametrize(
    ("tamper", "event"),
    [
        (lambda r: r["events"][1].update(number=0), 2),
        (lambda r: r["events"][2].update(hint="lower"), 3),
        (lambda r: r["events"][2].update(seat=False), 3),
        (lambda r: r["events"][2].update(seq=9), 3),
        (lambda r: r["events"][2].update(extra=1), 3),
        (lambda r: r["events"][2].pop("hint"), 3),
        (lambda r: r["events"][2].pop("type"), 3),
        (lambda r: r["events"][2].pop("seq"), 3),
        (lambda r: r["events"].pop(3), 4),
        (lambda r: r["events"].pop(), 6),
        (lambda r: r["events"].append(r["events"][2]), 7),
        (lambda r: r["events"].clear(), 1),
        (lambda r: r["moves"][1].update(seat=0), 4),
        (lambda r: r["moves"][1].update(action=r["moves"][0]["action"]), 4),
        (lambda r: r["moves"].pop(1), 4),
        (lambda r: (r["moves"].pop(), r["events"].pop()), 6),
        (lambda r: (r["options"].update(timer=None), r["events"][0].update(timer=None)), 5),
        (lambda r: r.update(winners=[0]), 6),
        (lambda r: r.update(seed="other", seed_hash=hash_of("other")), 2),
    ],
)
def test_a_changed_record_fails_at_the_first_unsound_event(record, tamper, event):
    tamper(record)
    verdict = verify(SAFE, read(record))
    assert (verdict.sound, verdict.event) == (False, event)
    assert f"event {event}:" in verdict.message


def test_a_seed_must_match_its_hash(record):
    verdict = verify(SAFE, read({**record, "seed": "other"}))
    assert not verdict.sound
    assert "hash" in verdict.message


def test_under_retired_rules_chance_alone_is_checked_and_it_says_so(record):
    verdict = verify(RETUNED, read(record))
    assert verdict.sound
    assert "retired rules" in verdict.message
    record["events"][1]["number"] = 0
    assert verify(RETUNED, read(record)).event == 2


def test_a_game_under_retired_rules_still_replays(record):
    assert [frame.seq for frame in replay(RETUNED, read(record), 0).frames] == [2, 3, 4, 5, 6]


def test_a_replay_hides_what_its_seat_did_not_see(record):
    assert replay(SAFE, read(record), 1).events[2]["hint"] is None
    assert replay(SAFE, read(record), "all").events[2]["hint"] == "higher"


def test_newer_rules_ask_for_an_upgrade(record):
    record["events"][0]["rules"] = 2
    verdict = verify(SAFE, read(record))
    assert not verdict.sound
    assert "upgrade" in verdict.message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_a_record_saved_by_an_editor_reads_the_same(record, encoding):
    record["seats"][0]["name"] = "Zoë"
    text = msgspec.json.format(msgspec.json.encode(record)).decode().replace("\n", "\r\n")
    assert read_record(text.encode(encoding)) == read(record)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1, "ga', "not valid JSON"),
        (b'{"format": 1, "events": [1,\n]}', "Remove the comma|trailing comma"),
        ('{"game": “stash”}'.encode(), "straight double quotes"),
        (b'{"format": 1, "format": 1}', '"format" is given twice'),
        (b"[]", "not a game record"),
        (b'{"format": 1}', "damaged"),
        (b'{"format": 2}', "Upgrade"),
        (b'{"format": 1, "seed": "\\ud800"}', "half of a character"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" * 200 + b"]" * 200, "nested too deeply"),
        (b" " * (MAX_BYTES + 1), "at most 8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_gets_the_cause(data, cause):
    with pytest.raises(Malformed, match=cause):
        read_record(data)

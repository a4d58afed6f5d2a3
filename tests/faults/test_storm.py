import asyncio
from types import SimpleNamespace

import pytest

from casenight.games import GAMES
from tests.faults.audit import answers_in, audit
from tests.faults.storm import Storm
from tests.games.checks import as_record, random_match


@pytest.mark.parametrize("deployment", ["laptop", "cluster"])
@pytest.mark.slow
def test_nothing_acknowledged_is_lost_or_doubled_whatever_fails(request, deployment):
    storm = Storm(request.getfixturevalue(deployment), seed=1)
    counts = asyncio.run(storm.run(tables=5, rounds=1))
    assert counts["games"] >= 5
    assert all(counts[kind] for kind in ("acknowledged", "repeats", "bot turns"))


@pytest.mark.parametrize(
    ("spoil", "finding"),
    [
        (lambda player: player.acknowledged.add("0-9999"), "acknowledged action is missing"),
        (lambda player: player.sent.popitem(), "was never sent"),
        (lambda player: player.refused.update(player.sent), "refused action was applied"),
        (lambda player: player.seen.reverse(), "saw another log"),
    ],
)
def test_the_audit_finds_what_it_looks_for(spoil, finding):
    record = as_record(random_match(GAMES["stash"], 3, seed=1, timeouts=0))
    match, answers = answers_in(record)
    sent = {prompt: move.action for prompt, move in answers.items() if move.seat == 0}
    seen = match.events_for(0)
    player = SimpleNamespace(sent=sent, acknowledged=set(sent), refused=set(), seen=seen)
    assert audit(record, [player])["acknowledged"] == len(sent)
    spoil(player)
    with pytest.raises(AssertionError, match=finding):
        audit(record, [player])

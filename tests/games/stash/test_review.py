import re

import msgspec
import numpy as np
import pytest

from casenight.companion.case_files import read_case
from casenight.deduction.count.odds import solve
from casenight.games.stash.game import STASH
from casenight.games.stash.report import Fact, NoteFault, StashReview
from tests.games.checks import as_record, bot_match, random_match
from tests.games.stash.tables import ANSWER, Table


@pytest.fixture(scope="module")
def record():
    """Seat 0 is shown Jun, wastes a question, is certain on turn 7 and accuses on turn 9."""
    table = Table("kitchen", "gallery")
    table.ask("jun", "laptop")
    table.do("show", card="jun")
    table.round_to(0)
    table.ask("marcus", "drill-kit")
    table.round_to(0)
    table.roll(6, 6)
    table.do("move", to="workshop")
    table.ask("rosa", "laptop")
    table.do("end")
    table.accuse("jun", "laptop", "workshop")
    table.do("end")
    table.accuse(*ANSWER)
    return as_record(table.match)


def test_the_chart_counts_each_players_stashes_turn_by_turn(record):
    winner, loser, idler = STASH.review(record, 0, None).players
    assert winner.stashes == [120, 90, 90, 90, 90, 90, 90, 1, 1, 1, 1]
    assert (winner.certain.turn, winner.accused.turn, winner.correct) == (7, 10, True)
    assert record.events[winner.certain.seq - 1]["type"] == "unanswered"
    assert (len(loser.stashes), loser.certain, loser.correct) == (9, None, False)
    assert (len(idler.stashes), idler.accused, idler.correct) == (11, None, None)


def test_each_question_is_set_beside_the_best_one_in_that_location(record):
    first, wasted, last = STASH.review(record, 0, None).questions
    assert (first.turn, first.asked.cards) == (1, ("jun", "laptop", "kitchen"))
    assert (first.stashes_before, first.stashes_after) == (120, 90)
    assert wasted.asked.bits == 0
    assert wasted.best.bits > 0.5
    assert wasted.best.cards[2] == "kitchen"
    assert last.best.bits >= last.asked.bits > 0
    assert record.events[last.seq - 1]["type"] == "asked"


def test_what_a_question_ruled_out_is_not_credited_to_a_better_one(record):
    """The sentence may follow one about another question, so it cannot begin with "It"."""
    first = STASH.review(record, 0, None, True).verdicts[0]
    assert first.text.endswith("What came back cut the possible answers from 120 to 90.")


def test_each_certain_fact_says_which_turn_settled_it(record):
    facts = STASH.review(record, 0, None).facts
    assert Fact("marcus", 0, True, 0) in facts
    assert Fact("jun", 2, True, 1) in facts
    assert Fact("laptop", 1, False, 1) in facts
    assert Fact("laptop", "stash", True, 7) in facts
    assert [fact.owner for fact in facts if fact.card == "theo"] == [0, "stash"]


def test_the_proof_of_could_have_known_uses_only_what_was_known_by_then():
    proved = 0
    for seed in range(4):
        record = as_record(bot_match(STASH, ["easy"] * 3, seed))
        review = STASH.review(record, 0, None, True)
        certain = review.players[0].certain
        assert [proof.card for proof in review.proofs] == (
            record.events[1]["stash"] if certain else []
        )
        for proof in review.proofs:
            proved += 1
            assert max(review.sources[entry].seqs[-1] for entry in proof.entries) <= certain.seq
    assert proved


def test_only_the_seats_own_player_is_called_you(record):
    def words(own):
        review = STASH.review(record, 0, None, own)
        said = [f"{verdict.text} {verdict.better}" for verdict in review.verdicts]
        return " ".join(said + [line for proof in review.proofs for line in proof.sentences])

    assert not re.search(r"\byour?\b", words(False), re.IGNORECASE)
    assert "Seat 1 does not have Rosa" in words(False)
    assert "Seat 1" not in words(True)


def marks(**cells):
    return {card: {column: {"mark": mark}} for card, (column, mark) in cells.items()}


def test_notes_are_checked_for_wrong_and_missing_marks(record):
    own = marks(theo=("2", "has"), rosa=("stash", "has"), odette=("1", "maybe"), jun=("2", "not"))
    faults = STASH.review(record, 0, {"marks": own}).notes
    assert faults == [
        NoteFault("wrong", "theo", 2, has=False, provable=False),
        NoteFault("wrong", "jun", 2, has=True, provable=True),
        NoteFault("missing", "laptop", "stash", has=True, provable=True),
        NoteFault("missing", "workshop", "stash", has=True, provable=True),
    ]


def test_what_the_assistant_wrote_is_not_missing_unless_the_player_wrote_over_it(record):
    """S24"""

    def misses_jun(notes, record=record):
        return any(fault.card == "jun" for fault in STASH.review(record, 0, notes).notes)

    assert misses_jun({"assistant": False, "marks": marks(theo=("1", "has"))})
    assert not misses_jun({"assistant": True})
    assert misses_jun({"assistant": True, "marks": marks(jun=("2", "maybe"))})
    assert not misses_jun(None, msgspec.structs.replace(record, options={"tutorial": True}))


@pytest.mark.parametrize("notes", [None, {}, [], {"marks": 3}, {"marks": {"jun": {"2": "x"}}}])
def test_absent_or_unreadable_notes_leave_the_rest_of_the_review(record, notes):
    review = STASH.review(record, 0, notes)
    assert review.notes is None
    assert review.questions


@pytest.mark.parametrize(
    "play",
    [
        lambda: bot_match(STASH, ["normal", "easy"], 2),
        lambda: bot_match(STASH, ["normal"] * 4, 2),
        lambda: random_match(STASH, 3, 2),
    ],
)
def test_the_case_file_gives_the_reviews_figures_and_points_at_its_events(play):
    record = as_record(play())
    sent = msgspec.json.encode(STASH.review(record, 1, {"assistant": True}))
    review = msgspec.json.decode(sent, type=StashReview)
    odds = solve(read_case(review.case))
    assert np.count_nonzero(odds.stashes) == review.players[1].stashes[-1]
    assert np.isin(odds.cards, (0, 1)).sum() == len(review.facts)
    assert all(fault.kind == "missing" for fault in review.notes)
    for entry, source in zip(review.case["log"], review.sources, strict=True):
        first = record.events[source.seqs[0] - 1]
        assert first.get("cards", first.get("card")) == entry.get("cards", entry.get("has"))
        assert entry["turn"] == source.turn

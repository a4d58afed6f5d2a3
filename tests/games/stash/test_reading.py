"""What the Hard bot makes of the others' play."""

import numpy as np
import pytest
from msgspec.structs import replace

from casenight.deduction.case.model import Question, Showing
from casenight.deduction.count.odds import solve
from casenight.deduction.sheet import Sheet
from casenight.engine.headless import numbered_seats
from casenight.games.stash import events as e
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.cards import CARDS, INDEX
from casenight.games.stash.deck import DECK
from casenight.games.stash.game import STASH
from casenight.games.stash.reading.belief import Belief
from casenight.games.stash.reading.fitted import fitted
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.reading import Reading
from casenight.games.stash.reading.sheets import Moment, sheets_at
from casenight.games.stash.reading.tells import CONTEXTS
from casenight.games.stash.situation import Situation
from tests.games.checks import bot_match
from tests.games.stash.positions import quick_case, reading


def test_the_fitted_numbers_cover_every_style_and_rule_nothing_out():
    numbers = fitted()
    assert numbers.race.pace.keys() == numbers.tells.styles.keys()
    for style in numbers.tells.styles.values():
        assert len(style.naming) == len(CONTEXTS)
        assert np.min(style.naming) > 0 < style.overlooks


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(2, {}), (3, {}), (4, {"face_up": True}), (5, {"everyone_shows": True, "board": False})],
)
def test_a_sheet_imagined_in_the_true_deal_is_the_one_that_the_rival_keeps(seats, rules):
    """Told the cards that were shown, it may lag behind a long chain of steps, but seldom does."""
    same, compared, rng = 0, 0, np.random.default_rng(0)
    for seed in range(4):
        match = bot_match(STASH, ["normal"] * seats, seed, STASH.read_options(rules))
        mine, theirs = (Situation.of(match.seat_state(s, numbered_seats(seats))) for s in (0, 1))
        corners = [[match.state.corners[at]] for at in CORNERS if match.state.corners]
        owners = [*match.state.hands, *corners, match.state.stash]
        hands = np.array([[DECK.mask(cards)] for cards in owners], np.uint32)
        for turn in range(1, match.state.turn.number):
            log = tuple(entry for entry in theirs.case.log if entry.turn <= turn)
            questions = tuple(entry for entry in log if isinstance(entry, Question))
            looks = tuple(look for look in History.of(mine).looks if look.turn <= turn)
            history = History(replace(mine.case, log=questions), 0, True, looks)
            imagined = sheets_at([Moment(1, len(questions))], history, hands, rng).suspects[0, 0]
            kept = DECK.mask(Sheet(replace(theirs.case, log=log)).suspects(CARDS))
            assert imagined & kept == kept
            same, compared = same + (imagined == kept), compared + 1
    assert same > 0.9 * compared


def test_with_no_trust_in_tells_the_sampled_odds_are_the_exact_ones():
    """The leaning with which deals are drawn must be divided out again."""

    class Leaning(Belief):
        def _leaning(self, trial, rng):
            leaning = np.ones((3, len(CARDS)))
            leaning[1, INDEX["laptop"]] = 0.2
            return leaning

    read = reading(quick_case((1, "jun", "laptop", "gallery", "jun")))
    belief = Leaning(read.history, replace(fitted().tells, trust=0), read.counted)
    exact = read.counted.cards[INDEX["laptop"], 1]
    assert (belief.deals[:, INDEX["laptop"]] == 1).mean() < exact / 2
    assert belief.holds(1)["laptop"] == pytest.approx(exact, abs=0.12)


def test_the_same_question_means_more_from_a_rival_who_has_not_been_seen_to_bluff():
    def after(*earlier):
        seen = [
            (0, "theo", "drill-kit", "kitchen", "theo"),
            (0, "marcus", "stethoscope", "kitchen", "stethoscope"),
        ]
        table = quick_case(*seen, *earlier, (1, "vivian", "laptop", "gallery", "vivian"))
        return reading(table).belief

    probed = after(*[(1, "theo", "stethoscope", at, at) for at in ("kitchen", "observatory")])
    honest = after(*[(1, "marcus", "drill-kit", at, at) for at in ("kitchen", "observatory")])
    assert probed.styles(1)["prober"] > 3 * honest.styles(1)["prober"]
    assert probed.styles(1)["notes sheet"] < honest.styles(1)["notes sheet"] / 3
    assert probed.holds(1)["laptop"] > 1.5 * honest.holds(1)["laptop"]


def test_a_player_who_shows_one_card_is_less_likely_to_hold_another_of_the_three():
    read = reading(quick_case((0, "rosa", "laptop", "library", "library")))
    exact = read.counted.cards[INDEX["rosa"], 1]
    assert 0 < read.belief.holds(1)["rosa"] < 0.6 * exact


def test_a_rival_who_does_not_accuse_after_an_unanswered_question_holds_one_of_its_cards():
    read = reading(quick_case((1, "rosa", "laptop", "library")))
    named = "rosa", "laptop", "library"
    assert read.belief.chance(named) < dict(read.counted.solutions())[named]


def test_a_stash_is_ruled_out_only_if_no_deal_fits_it():
    for seed in range(3):
        match = bot_match(STASH, ["normal", "hard", "easy", "normal"], seed)
        history = History.of(Situation.of(match.seat_state(2, numbered_seats(4))))
        stashes = Reading(history, fitted()).belief.stashes
        assert ((stashes > 0) == (solve(history.case).stashes > 0)).all()
        assert stashes.sum() == pytest.approx(1)


def test_a_rival_is_nearer_after_a_telling_question_and_no_threat_once_out():
    idle = reading(quick_case((1, "jun", "dynamite", "terrace", "jun")))
    table = quick_case((1, "rosa", "laptop", "library"))
    telling = reading(table)
    assert telling.standing.next_turn[0].mean() > 3 * idle.standing.next_turn[0].mean()
    table.accuse("jun", "laptop", "kitchen")
    assert reading(table).standing.rivals.seats == [1]


def test_the_history_holds_nothing_that_the_seat_was_not_shown():
    table = quick_case((1, "jun", "dynamite", "kitchen", "dynamite"))
    assert reading(table).history.case.log[0].showings == (Showing(2, None),)
    match = bot_match(STASH, ["normal", "normal"], 1)
    looks = History.of(Situation.of(match.seat_state(0, numbered_seats(2)))).looks
    peeks = {p.location for p in match.events if isinstance(p, e.Peeked) and p.seat == 1}
    assert {CORNERS[look.owner - 2] for look in looks} == peeks != set()

import pytest

from casenight.engine.headless import numbered_seats
from casenight.games.stash.game import STASH
from tests.games.checks import random_play
from tests.games.stash.tables import Table


@pytest.mark.parametrize("seats", STASH.seats)
def test_features_have_one_size_and_range_and_every_offer_is_covered(seats):
    covered = {offer["type"]: offer for offer in STASH.encoding.actions(seats)}
    sizes = set()
    for match in random_play(STASH, seats, 1, max_moves=120):
        seat = min(match.prompts, default=0)
        features = STASH.encoding.features(match.seat_state(seat, numbered_seats(seats)))
        assert 0 <= min(features) < max(features) <= 1
        sizes.add(len(features))
        for offer in match.offers(seat):
            assert all(set(offer[f]) <= set(covered[offer["type"]][f]) for f in offer)
    assert len(sizes) == 1


def test_features_tell_which_card_was_shown_to_the_asker_alone():
    def after_showing(card, seat):
        table = Table("library")
        table.ask("theo", "laptop")
        table.do("show", card=card)
        return STASH.encoding.features(table.state(seat))

    assert after_showing("theo", 0) != after_showing("library", 0)
    assert after_showing("theo", 2) == after_showing("library", 2)

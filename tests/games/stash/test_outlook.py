"""How the Hard bot values a question."""

import numpy as np
import pytest

from casenight.games.stash.bots.answers import answers_to
from casenight.games.stash.bots.giveaway import given_away
from casenight.games.stash.cards import INDEX
from tests.games.stash.positions import quick_case, reading


def numbered(*questions):
    return np.array([[INDEX[card] for card in cards] for cards in questions]).T


OWN = "marcus", "drill-kit", "kitchen"
UNKNOWN = "rosa", "laptop", "workshop"


@pytest.mark.parametrize(("everyone_shows", "outcomes"), [(False, 7), (True, 13)])
def test_each_way_of_answering_is_told_apart(everyone_shows, outcomes):
    """Each of two rivals may show one of three cards, and if both do, they are different ones."""
    read = reading(quick_case(everyone_shows=everyone_shows))
    answers = answers_to(numbered(UNKNOWN, OWN), read.belief, read.counted)
    shown = np.count_nonzero(answers.chance, axis=1)
    assert outcomes - 1 <= shown[0] <= outcomes  # Nobody showing is too rare to count on.
    assert shown[1] == 1
    assert answers.chance.sum(axis=1) == pytest.approx(1)
    left = (answers.chance * answers.doubt).sum(axis=1)
    assert left[0] < read.belief.doubt - 0.4
    assert left[1] == pytest.approx(read.belief.doubt)


def test_cover_from_the_hand_gives_less_away_than_naming_the_solved_cards():
    read = reading(
        quick_case((0, "rosa", "laptop", "library", "library"), (0, *UNKNOWN[:2], "kitchen"))
    )
    questions = numbered(("rosa", "laptop", "terrace"), ("marcus", "drill-kit", "terrace"))
    openly, covered = given_away(questions, read.history, read.standing, 0.5).mean(axis=1)
    assert openly > covered + 0.2


def test_a_bluff_misleads_rivals_the_more_for_their_believing_it():
    read = reading(quick_case())
    wary, credulous = (
        given_away(numbered(OWN), read.history, read.standing, credulity).mean()
        for credulity in (0, 0.8)
    )
    assert credulous < wary - 0.1 < 0

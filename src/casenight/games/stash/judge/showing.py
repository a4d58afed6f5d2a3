"""Which card to show, when several answer a question."""

from casenight.games.stash.cards import LOCATIONS, Card
from casenight.games.stash.situation import Situation


def least_telling(now: Situation) -> Card:
    """A card that the asker has seen; or else no location, which would save them a journey."""
    asker_saw = now.shown_to(now.view.turn)
    anyone_saw = set().union(*map(now.shown_to, range(len(now.names))))
    far = LOCATIONS if now.opening.board else ()
    return max(now.showable, key=lambda c: (c in asker_saw, c not in far, c in anyone_saw))

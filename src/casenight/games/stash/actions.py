"""The actions of The Stash, as bots and hints send them."""

from collections.abc import Sequence

from casenight.engine.offers import Action
from casenight.games.stash.cards import KINDS, Card


def roll() -> Action:
    return {"type": "roll"}


def move(location: Card) -> Action:
    return {"type": "move", "to": location}


def passage() -> Action:
    return {"type": "passage"}


def undo() -> Action:
    return {"type": "undo"}


def ask(crew: Card, method: Card, location: Card | None = None) -> Action:
    """Only a quick case names the location."""
    action = {"type": "ask", "crew": crew, "method": method}
    return {**action, "location": location} if location else action


def show(card: Card) -> Action:
    return {"type": "show", "card": card}


def accuse(cards: Sequence[Card]) -> Action:
    return {"type": "accuse", **dict(zip(KINDS, cards, strict=True))}


def end() -> Action:
    return {"type": "end"}

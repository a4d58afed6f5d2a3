"""The rule that stands in the way of an action that is not on offer."""

from casenight.engine.offers import Action
from casenight.games.stash.cards import CREW, METHODS
from casenight.games.stash.view import StashView

_ONCE = {
    "roll": "You roll once a turn, and not after taking a passage or asking.",
    "passage": "You can take a passage only instead of rolling, from the corner you start in.",
    "undo": "You can take back one move a turn, and only before you ask or look at a card.",
}


def explain(view: StashView, action: Action) -> str | None:
    """`None` where the fault may lie in a field, which the offers explain better."""
    match action["type"].strip().casefold():
        case "show":
            return None if view.question else "Nobody is waiting for you to show a card."
        case _ if view.question:
            return "First show one of the cards that were asked about."
        case "roll" | "move" | "passage" | "undo" if not view.board:
            return "A quick case has no board, dice or pawns. Ask a question, or accuse."
        case "ask" if not view.board:
            return _no_asking(view) if view.asked else None
        case "accuse" if view.accuse_anywhere or not view.board:
            return None
        case "ask" | "accuse" as kind if view.location is None:
            return f"You can {kind} only from inside a location."
        case "ask" if len(action) == 3 and action.get("crew") in CREW:
            return _no_asking(view) if action.get("method") in METHODS else None
        case "move" if view.routes is None:
            return "You move once a turn: after rolling, and before asking."
        case kind:
            return _ONCE.get(kind) if len(action) == 1 else None


def _no_asking(view: StashView) -> str:
    if view.asked:
        return "You can ask only one question a turn."
    return "At this table you must move to another location before you ask."

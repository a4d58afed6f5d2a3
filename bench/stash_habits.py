"""Habits to put to the test. Each takes a State and Normal's action in it, and gives its own."""

from random import Random

from casenight.deduction.sheet import sheet_of
from casenight.games.stash.actions import accuse, move, roll, show
from casenight.games.stash.bots.normal import normal, unknown
from casenight.games.stash.cards import KINDS, LOCATIONS
from casenight.games.stash.judge.showing import least_telling
from casenight.games.stash.situation import Situation


def unchanged(state):
    return normal(state, _chance(state, "normal"))


def _chance(state, purpose="habit"):
    """It leaves the rivals' chance alone, so a game stays the same until a habit changes it."""
    return Random(f"{purpose} {state['view']['hand']} {state['seq']}")


def _own(state, kind):
    return [card for card in state["view"]["hand"] if card in KINDS[kind]]


def _chosen(action):
    """The kinds that a question chooses. On the board, the pawn gives the location."""
    return [kind for kind in KINDS if kind in action] if action["type"] == "ask" else []


def _doubted(state, action):
    """The kinds of which a question names a card that it could clear."""
    now = Situation.of(state)
    named = {"location": now.location, **action}
    return {kind for kind, cards in KINDS.items() if named[kind] in unknown(now.case, cards)}


def _bluff(state, action, kinds):
    """Swaps in own cards for the `kinds(those it could)`, but keeps one card that is in doubt."""
    if held := [kind for kind in _chosen(action) if _own(state, kind)]:
        doubted = _doubted(state, action)
        for kind in kinds(_chance(state, "order").sample(held, len(held))):
            if doubted - {kind}:
                action[kind] = _chance(state, kind).choice(_own(state, kind))
                doubted.discard(kind)
    return action


def occasional_bluffer(state, action):
    """Names a card of its own a third of the time that it could."""
    return _bluff(
        state, action, lambda held: [k for k in held if _chance(state, k).random() < 1 / 3]
    )


def isolator(state, action):
    """Names one card of its own in every question, so as to learn about the other two."""
    return _bluff(state, action, lambda held: held[:1])


def double_bluffer(state, action):
    """Names two cards of its own to test the third."""
    return _bluff(state, action, lambda held: held)


def own_when_solved(state, action):
    """Once a kind is solved, names its own card of that kind, and so keeps the answer quiet."""
    for kind in _chosen(action):
        if not unknown(Situation.of(state).case, KINDS[kind]):
            action[kind] = _chance(state, kind).choice(_own(state, kind) or [action[kind]])
    return action


def careless_asker(state, action):
    """Names any cards that it does not hold, even one that it has placed."""
    for kind in _chosen(action):
        action[kind] = _chance(state, kind).choice(
            [c for c in KINDS[kind] if c not in _own(state, kind)]
        )
    return action


def walker(state, action):
    """Never takes a passage."""
    return roll() if action["type"] == "passage" else action


def hiker(state, action):
    """Always heads for the nearest location in doubt, even if the roll ends in a corridor."""
    if action["type"] not in ("move", "ask"):
        return action
    now = Situation.of(state)
    doubted = unknown(now.case, LOCATIONS)
    if not (now.may_travel and doubted):
        return action
    if not now.view.routes:
        return action if now.location in doubted else roll()
    to = min(doubted, key=lambda location: now.view.routes[location].steps)
    return action if now.view.routes[to].arrives else move(to)


def any_shower(state, action):
    """Pays no heed to what the asker has seen before."""
    if action["type"] != "show":
        return action
    now = Situation.of(state)
    again = action["card"] in now.shown_to(now.view.turn)
    return show(_chance(state).choice(now.showable)) if again else action


def room_hider(state, action):
    """Of cards that are all new to the asker, shows a location last."""
    return show(least_telling(Situation.of(state))) if action.get("card") in LOCATIONS else action


def guesser(state, action):
    """Accuses after its question when two answers are left."""
    if action["type"] == "end" and "accuse" in (now := Situation.of(state)).offered:
        left = [sheet_of(now.case).suspects(kind) for kind in KINDS.values()]
        if sum(map(len, left)) == len(left) + 1:
            return accuse([_chance(state).choice(cards) for cards in left])
    return action

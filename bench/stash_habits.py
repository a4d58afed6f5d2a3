"""The Normal bot with one habit changed, to put a piece of advice to the test."""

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


def _bluff(state, kinds):
    """Swaps in own cards for the `kinds(those it could)`, but keeps one card that is in doubt."""
    action = unchanged(state)
    if held := [kind for kind in _chosen(action) if _own(state, kind)]:
        doubted = _doubted(state, action)
        for kind in kinds(_chance(state, "order").sample(held, len(held))):
            if doubted - {kind}:
                action[kind] = _chance(state, kind).choice(_own(state, kind))
                doubted.discard(kind)
    return action


def occasional_bluffer(state):
    """Names a card of its own a third of the time that it could."""
    return _bluff(state, lambda held: [k for k in held if _chance(state, k).random() < 1 / 3])


def isolator(state):
    """Names one card of its own in every question, so as to learn about the other two."""
    return _bluff(state, lambda held: held[:1])


def double_bluffer(state):
    """Names two cards of its own to test the third."""
    return _bluff(state, lambda held: held)


def own_when_solved(state):
    """Once a kind is solved, names its own card of that kind, and so keeps the answer quiet."""
    action = unchanged(state)
    for kind in _chosen(action):
        if not unknown(Situation.of(state).case, KINDS[kind]):
            action[kind] = _chance(state, kind).choice(_own(state, kind) or [action[kind]])
    return action


def careless_asker(state):
    """Names any cards that it does not hold, even one that it has placed."""
    action = unchanged(state)
    for kind in _chosen(action):
        action[kind] = _chance(state, kind).choice(
            [c for c in KINDS[kind] if c not in _own(state, kind)]
        )
    return action


def walker(state):
    """Never takes a passage."""
    action = unchanged(state)
    return roll() if action["type"] == "passage" else action


def hiker(state):
    """Always heads for the nearest location in doubt, even if the roll ends in a corridor."""
    action, now = unchanged(state), Situation.of(state)
    doubted = unknown(now.case, LOCATIONS)
    if not (now.may_travel and doubted) or action["type"] in ("accuse", "passage"):
        return action
    if not now.view.routes:
        return action if now.location in doubted else roll()
    to = min(doubted, key=lambda location: now.view.routes[location].steps)
    return action if now.view.routes[to].arrives else move(to)


def any_shower(state):
    """Pays no heed to what the asker has seen before."""
    now = Situation.of(state)
    return show(_chance(state).choice(now.showable)) if "show" in now.offered else unchanged(state)


def room_hider(state):
    """Of cards that are all new to the asker, shows a location last."""
    now = Situation.of(state)
    return show(least_telling(now)) if "show" in now.offered else unchanged(state)


def guesser(state):
    """Accuses after its question when two answers are left."""
    action = unchanged(state)
    if action["type"] == "end" and "accuse" in (now := Situation.of(state)).offered:
        left = [sheet_of(now.case).suspects(kind) for kind in KINDS.values()]
        if sum(map(len, left)) == len(left) + 1:
            return accuse([_chance(state).choice(cards) for cards in left])
    return action

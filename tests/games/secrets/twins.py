"""Games that differ from a given one only in what one seat keeps hidden."""

from itertools import permutations

from msgspec.structs import replace

from casenight.engine.errors import Illegal
from casenight.engine.match import Match
from casenight.games.secrets.events import Covered, Shuffled
from casenight.games.secrets.game import SECRETS


def alternatives(move, seat):
    """The actions that differ from this move's only in what they do to `seat`'s hidden cards."""
    event = move.events[0]
    if isinstance(event, Covered) and event.seat == seat:
        return [{**move.action, "to": list(to)} for to in permutations(event.filled)]
    if isinstance(event, Shuffled) and event.target == seat:
        return [{**move.action, "swap": swap} for swap in (False, True)]
    return [move.action]


def twin_of(match, seat, layout, rng):
    """Plays the same actions through the rules, with another layout and other secret orders.

    The twin stops before the first move that the table could tell from the original.
    """
    twin = Match(SECRETS, match.seed, match.moves[:1])
    for move in match.moves[1:]:
        if move.seat == seat and move.action["type"] == "arrange":
            action = {"type": "arrange", "cards": layout}
        else:
            action = rng.choice(alternatives(move, seat))
        try:
            other = twin.decide(move.seat, action)
        except Illegal:
            break
        if list(map(_public, other.events)) != list(map(_public, move.events)):
            break
        twin.apply(other)
    return twin


def _public(event):
    """What the rules make public, written apart from `redact` so that it can check it."""
    secret = {"Arranged": "cards", "Covered": "to", "Shuffled": "swapped"}.get(type(event).__name__)
    return replace(event, **{secret: None}) if secret else event

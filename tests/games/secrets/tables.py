"""Small games of Dirty Little Secrets, set up card by card."""

import pytest
from msgspec.structs import replace

from casenight.engine.chance import Chance
from casenight.engine.errors import Illegal
from casenight.engine.events import Move, plain
from casenight.engine.headless import numbered_seats
from casenight.engine.match import Match
from casenight.games.secrets.events import Picked
from casenight.games.secrets.game import SECRETS

ASKER = [1, 4, 6, 8, 7]
"""Timeline, Informant and Tail up front."""
ROUGH = [3, 7, 8, 5, 2]
"""Shakedown, Paper Shuffle and Pull Rank up front; the Red Herring in slot 3."""
DUSTER = [2, 5, 6, 1, 8]


def table(*layouts, seats=None, timer=45, **numbers):
    """Seat 0 starts. `numbers` replace those in the first event, such as `pool`."""
    options = SECRETS.read_options({"timer": timer})
    opened, _ = SECRETS.set_up(seats or len(layouts), options, Chance("seed"))
    start = Move(1, None, None, (replace(opened, **numbers), Picked(None, 0)))
    match = Match(SECRETS, "seed", [start])
    for seat, cards in enumerate(layouts):
        match.play(seat, {"type": "arrange", "cards": cards})
    return match


def play(match, *actions):
    """Whoever is prompted takes each action, or a type alone. Gives the last one's first event."""
    for action in actions:
        (seat,) = match.prompts
        move = match.play(seat, {"type": action} if isinstance(action, str) else action)
    return plain(move.events[0])


def collect_all_round(match):
    for _ in match.state.players:
        play(match, "collect", "end")


def accuse(seat, slot, time):
    return {"type": "accuse", "seat": seat, "slot": slot, "time": time}


def use(card, seat, badge=False, **fields):
    return {"type": "use", "card": card, "badge": badge, "seat": seat, **fields}


def cover(lifted, laid):
    return {"type": "cover", "from": lifted, "to": laid}


def expose(slot):
    return {"type": "expose", "slot": slot}


def strip(match, seat, slots):
    """Seat 0 rightly accuses these cards, one a turn, while the others only pass."""
    for slot in slots:
        play(match, "collect", accuse(seat, slot, match.state.players[seat].time_at(slot)))
        while not match.over and match.state.turn != 0:
            play(match, "end")


def refusal(match, action):
    """The reason given, once it is clear that the attempt cost nothing."""
    seat = min(match.prompts)
    before = match.state, match.seq, match.prompt_id(seat)
    with pytest.raises(Illegal) as refused:
        match.play(seat, {"type": action} if isinstance(action, str) else action)
    assert (match.state, match.seq, match.prompt_id(seat)) == before
    return refused.value.message


def seen(match, viewer=None):
    return plain(match.view(viewer))


def times(match, seat, viewer=None):
    return [card and card["time"] for card in seen(match, viewer)["players"][seat]["cards"]]


def evidence(match):
    return [(player["evidence"], player["locker"]) for player in seen(match)["players"]]


def offered(match):
    return {offer["type"] for offer in match.offers(min(match.prompts))}


def usable(match, badge=False):
    offers = match.offers(min(match.prompts))
    return {o["card"][0] for o in offers if o["type"] == "use" and badge in o["badge"]}


def state_of(match, seat):
    return match.seat_state(seat, numbered_seats(match.state.seats))

"""Seeded games in which one seat takes every hint, plays as a bot, or plays at random."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from casenight.engine.coaching import Advice
from casenight.engine.headless import MAX_MOVES, Feed, numbered_seats
from casenight.engine.legal import random_action
from casenight.engine.match import Match
from casenight.engine.record import Record
from casenight.engine.replay import record_of


class Played(NamedTuple):
    record: Record
    seat: int
    advice: list[tuple[dict, Advice]]
    """The State at each of the seat's decisions and what the coach said, if it was asked."""

    @property
    def won(self) -> bool:
        return self.seat in self.record.winners


def play(game, seed, *, seat=0, seats=None, player="coach", rivals="normal", options=None):
    """`player` and `rivals` are "coach", "random" or a bot's level. `seat` counts as a person."""
    seats = seats or game.usual_seats
    chosen = game.read_options(options or {})
    match = Match.start(game, seats, f"judging {seed}", chosen)
    names, rng, advice = numbered_seats(seats), Random(str(seed)), []
    for other in range(seats):
        if other != seat:
            names[other]["bot"] = rivals if rivals in game.bots else "normal"
    feed, bots = Feed(match, names), frozenset(range(seats)) - {seat}
    while not match.over:
        assert len(match.moves) < MAX_MOVES, f"The game of seed {seed} does not end."
        mover = min(match.prompts)
        kind = player if mover == seat else rivals
        if kind == "random":
            action = random_action(match, mover, rng)
        elif kind == "coach":
            state = feed.state(mover)
            said = game.coach(state)
            assert said.hint, f"Seed {seed} has no hint at {state['seq']}."
            action = said.hint.action
            if mover == seat:
                advice.append((state, said))
        else:
            action = game.bots[kind]({**feed.state(mover), "options": options or {}}, rng)
        match.play(mover, action, bots)
    return Played(record_of(match, names, chosen), seat, advice)


def review_of(game, played, *, own=True):
    return game.review(played.record, played.seat, None, own)


def roles_of(game) -> Iterator[tuple[str, int | None]]:
    """Each role's name and seat. Where seats do not differ there is one, with no fixed seat."""
    if game.roles:
        yield from ((role, seat) for seat, role in enumerate(game.roles))
    else:
        yield "Player", None

"""The games that the numbers are fitted to, with the true deal beside what each seat saw."""

import random

import numpy as np
from msgspec.structs import replace

from bench import stash_habits as habits
from bench.stash_league.kinds import FITTED_TO, TABLES, contest
from casenight.deduction.count.odds import solve
from casenight.engine.headless import numbered_seats
from casenight.games.stash import events as e
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.deck import DECK
from casenight.games.stash.game import STASH
from casenight.games.stash.reading.history import History
from casenight.games.stash.situation import Situation

STYLES = {
    **FITTED_TO,
    "beginner": "easy",
    "careless": "bench.stash_fit.games:careless",
    "occasional bluffer": "bench.stash_fit.games:occasional_bluffer",
    "hard": "bench.stash_fit.games:patient_hard",
}
KNOW_THE_CORNERS = ("notes sheet", "first release", "beginner", "occasional bluffer", "hard")


def careless(state):
    return habits.careless_asker(state, habits.unchanged(state))


def occasional_bluffer(state):
    return habits.occasional_bluffer(state, habits.unchanged(state))


def patient_hard(state):
    """Hard without its gambles, so that each game shows what playing on would have brought."""
    action = STASH.bots["hard"](state, random.Random(0))
    if action["type"] == "accuse" and not _is_certain(state):
        return {"type": "end"}
    return action


def _is_certain(state):
    return np.count_nonzero(solve(Situation.of(state).case).stashes) == 1


class Game:
    def __init__(self, match, styles):
        self.styles, self.winners = styles, match.winners
        """Styles are by seat."""
        state, seats = match.state, numbered_seats(len(styles))
        self.stash = state.stash
        corners = [[state.corners[corner]] for corner in CORNERS if state.corners]
        hands = [*state.hands, *corners, state.stash]
        self.hands = np.array([[DECK.mask(hand)] for hand in hands], np.uint32)
        """As the one deal of an array by [owner, deal]."""
        self._histories = [
            History.of(Situation.of(match.seat_state(seat, seats))) for seat in range(len(styles))
        ]
        self.turns = [event.seat for event in match.events if isinstance(event, e.TurnBegan)]
        """Whose each turn was."""

    def history(self, seat, turns=None):
        """What a seat had to go on after so many turns, or at the end."""
        whole = self._histories[seat]
        if turns is None:
            return whole
        log = tuple(entry for entry in whole.case.log if entry.turn <= turns)
        looks = tuple(look for look in whole.looks if look.turn <= turns)
        return whole._replace(case=replace(whole.case, log=log), looks=looks)

    def neighbour(self, seat):
        return (seat + 1) % len(self.styles)


def played(count, seed):
    """Each has a Hard and rivals drawn at random. One in five is at a less usual table."""
    for number in range(count):
        rng = random.Random(f"{seed}:{number}")
        (seats, board), everyone_shows = TABLES[number % len(TABLES)], False
        if number % 5 == 0:
            seats, everyone_shows = rng.choice([(2, False), (2, False), (5, False), (3, True)])
        pool = list(STYLES) if seats > 2 else KNOW_THE_CORNERS
        styles = ["hard", *rng.choices(pool, k=seats - 1)]
        everyone_shows &= "first release" not in styles  # It does not know that rule.
        rules = {"board": board or seats == 2, "everyone_shows": everyone_shows}
        bots = [STYLES[style] for style in styles]
        result = contest(bots, seed, study=lambda match: match, **rules).play(number)
        yield Game(result.findings, [styles[bot] for bot in result.seated])

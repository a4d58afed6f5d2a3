"""Measures which cards win Dirty Little Secrets, and prints the lines for `bots/book.py`.

Hard plays itself at each table size with cards drawn at random. One least-squares fit over all the
games gives what each card adds to the win rate in each row, and resampling them gives the error.
"""

import argparse
from random import Random

import numpy as np

from casenight.engine.headless import play_out
from casenight.engine.match import Match
from casenight.games.secrets.bots.book import Book
from casenight.games.secrets.bots.hard import by_the_book
from casenight.games.secrets.cards import FRONT_LINE, TIMES
from casenight.games.secrets.events import Arranged
from casenight.games.secrets.game import SECRETS
from casenight.games.secrets.layouts import Floats
from casenight.games.secrets.teams import opponents_of, team_of
from casenight.games.secrets.typed import typed_state

NO_BOOK = Book([0.0] * len(TIMES), [0.0] * len(TIMES))
RESAMPLES = 200


def play(seats: int, seed: str) -> list[tuple[Floats, float]]:
    """Per seat: its side's cards by row, less the other sides', and its share of the win."""
    match, rng = Match.start(SECRETS, seats, seed), Random(seed)
    play_out(match, [lambda state: by_the_book(typed_state(state), rng, NO_BOOK)] * seats)
    kept = np.zeros((seats, 2, len(TIMES)))
    for event in match.events:
        if isinstance(event, Arranged):
            for slot, time in enumerate(event.cards or ()):
                kept[event.seat, int(slot not in FRONT_LINE), time - 1] = 1
    rows = []
    for seat in range(seats):
        ours, theirs = list(team_of(seat, seats)), list(opponents_of(seat, seats))
        edge = kept[ours].sum(axis=0) - kept[theirs].mean(axis=0) * len(ours)
        share = len(ours) * ((seat in match.winners) / len(match.winners) - 1 / seats)
        rows.append((edge.ravel(), 100 * share))
    return rows


def gains(games: list[list[tuple[Floats, float]]]) -> Floats:
    """A row always holds as many cards, so its gains are about their mean."""
    edges, shares = zip(*[row for game in games for row in game], strict=True)
    return np.linalg.lstsq(np.array(edges), np.array(shares))[0].reshape(2, len(TIMES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="at each table size")
    size = parser.parse_args().games
    games = [play(seats, f"book {seats} {n}") for seats in SECRETS.seats for n in range(size)]
    rng, measured = Random(1), gains(games)
    error = 1.96 * np.std([gains(rng.choices(games, k=len(games))) for _ in range(RESAMPLES)], 0)
    for name, row, errors in zip(("FRONT_LINE", "BACK_OFFICE"), measured, error, strict=True):
        print("#", ", ".join(f"{gain:.1f} ± {e:.1f}" for gain, e in zip(row, errors, strict=True)))
        print(f"_{name}_GAINS: Final = {np.where(abs(row) > errors, row.round(1), 0).tolist()}")


if __name__ == "__main__":
    main()

"""Who plays in the league, and at which tables."""

from casenight.arena.contest import Contest
from casenight.games.stash.game import STASH

FITTED_TO = {
    "notes sheet": "normal",
    **{
        name: f"bench.stash_league.rivals:{name}"
        for name in ("counter", "prober", "bluffer", "gambler", "reader")
    },
    "first release": "bench.stash_league.released:hard",
}
STRANGERS = {name: f"bench.stash_league.strangers:{name}" for name in ("follower", "deceiver")}
TABLES = ((3, True), (3, False), (4, True), (4, False))
"""Seats, and whether there is a board."""


def contest(bots, seed, *, study=None, **rules):
    """Contests with the same seed and seats have the same deals and dice."""
    return Contest(STASH, bots, seed, STASH.read_options(rules), study=study)


def table_name(seats, board):
    return f"{seats} seats, {'board' if board else 'no board'}"

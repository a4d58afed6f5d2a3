"""How each style asks and shows, and how far to trust that with strangers."""

from collections import Counter

import numpy as np
from msgspec.structs import replace

from bench.stash_fit.games import STYLES
from casenight.deduction.case.model import Accusation, Question
from casenight.deduction.count.odds import solve
from casenight.games.stash.cards import INDEX, LOCATIONS
from casenight.games.stash.reading.belief import Belief
from casenight.games.stash.reading.fitted import Style, Tells
from casenight.games.stash.reading.tells import CONTEXTS, SORTS, Namings, play_in, share_of_sort

OUT_OF_STYLE = 0.04
"""No player keeps to a style, so this share of its choices is taken to be at random."""
FACTORS = 2 ** np.arange(-3, 5.01, 0.25)
TRUSTS = (0.6, 0.8, 1.0)
POSITIONS_FOR_TRUST = 1000


def fit(games):
    namings = _namings(games)
    overlooks = _overlooks(games)
    styles = {name: Style(_shares(namings[name]), overlooks[name]) for name in STYLES}
    everyone = _joined(list(namings.values()))
    tells = Tells(styles, _again(everyone), *_showing(games), trust=1.0)
    return replace(tells, trust=_trust(games, tells))


def _namings(games):
    found = {name: [] for name in STYLES}
    for game in games:
        for seat, style in enumerate(game.styles):
            play = play_in(game.history(game.neighbour(seat)), game.hands, np.random.default_rng(0))
            if play:
                askers, *arrays = play.namings
                whole = np.broadcast_arrays(*arrays)
                found[style].append(Namings(None, *(a[:, askers == seat].ravel() for a in whole)))
    return {name: _joined(parts) for name, parts in found.items()}


def _joined(parts):
    return Namings(None, *map(np.concatenate, list(zip(*parts, strict=True))[1:]))


def _shares(named):
    """Luce's choice model, by Hunter's iteration, with one imagined choice of each sort."""
    there = np.array([[code & 1, 1, code >> 1] for code in range(4)])
    counts = np.zeros((len(CONTEXTS), len(there), SORTS))
    counts[:, -1] = 1
    np.add.at(counts, (named.context, named.sorts_there, named.sort), 1)
    shares = np.ones((len(CONTEXTS), SORTS))
    for _ in range(200):
        shares = counts.sum(axis=1) / ((counts.sum(axis=2) / (shares @ there.T)) @ there)
        shares /= shares.sum(axis=1, keepdims=True)
    shares = (1 - OUT_OF_STYLE) * shares + OUT_OF_STYLE / SORTS
    return tuple(map(tuple, shares.round(3).tolist()))


def _again(named):
    fits = [np.log(share_of_sort(named, (factor,) * SORTS)) for factor in FACTORS]
    by_sort = [np.bincount(named.sort, fit, SORTS) for fit in fits]
    return tuple(FACTORS[np.argmax(by_sort, axis=0)].round(2).tolist())


def _overlooks(games):
    """With one imagined lapse in twenty, so that no style is beyond one."""
    chances, lapses = Counter(), Counter()
    for game in games:
        for turn, seat in enumerate(game.turns, 1):
            history = game.history(game.neighbour(seat), turn)
            done = {type(entry) for entry in history.case.log if entry.turn == turn}
            if Question in done and turn > len(game.turns) - 3 * len(game.styles):
                solved = play_in(history, game.hands, np.random.default_rng(0)).overlooked[seat][0]
                chances[game.styles[seat]] += solved
                lapsed = turn < len(game.turns) and Accusation not in done
                lapses[game.styles[seat]] += solved and lapsed
    return {name: round(float((lapses[name] + 1) / (chances[name] + 20)), 3) for name in STYLES}


def _showing(games):
    """The factors for a card that the asker has seen, and for a location."""
    again, room = FACTORS[:, None], FACTORS
    fit = np.zeros((len(FACTORS), len(FACTORS)))
    for game in games:
        for seat in range(len(game.styles)):
            seen = set()
            for entry in game.history(seat).case.log:
                asked = isinstance(entry, Question) and entry.asker == seat
                for shower, shown in entry.showings if asked else ():
                    held = [c for c in entry.cards if game.hands[shower, 0] >> INDEX[c] & 1]
                    if len(held) > 1:
                        weight = {c: again ** (c in seen) * room ** (c in LOCATIONS) for c in held}
                        fit += np.log(weight[shown] / sum(weight.values()))
                    seen.add(shown)
    return FACTORS[list(np.unravel_index(fit.argmax(), fit.shape))].round(2).tolist()


def _trust(games, tells):
    """The power that gives the true stash the best odds when the rivals' styles are left out."""
    fits = dict.fromkeys(TRUSTS, 0.0)
    for number, game in enumerate(games[:POSITIONS_FOR_TRUST]):
        seat = game.styles.index("hard")
        history = game.history(seat, len(game.turns) - 1 - number % 4)
        present = {game.styles[rival] for rival in history.rivals}
        others = {name: style for name, style in tells.styles.items() if name not in present}
        counted = solve(history.case)
        by_counting = dict(counted.solutions())[game.stash]
        for trust in TRUSTS:
            belief = Belief(history, replace(tells, styles=others, trust=trust), counted)
            fits[trust] += np.log2(belief.chance(game.stash) / by_counting)
    positions = min(len(games), POSITIONS_FOR_TRUST)
    print("Bits gained on counting:", {t: round(float(f) / positions, 3) for t, f in fits.items()})
    tried = np.linspace(TRUSTS[0], TRUSTS[-1], 9)
    smoothed = np.polyval(np.polyfit(TRUSTS, list(fits.values()), 2), tried)
    return round(float(tried[smoothed.argmax()]), 2)

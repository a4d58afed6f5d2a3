"""How often The Stash's bots win in the league, how honest Hard's gambles are, and its speed."""

from collections import defaultdict
from statistics import fmean, quantiles

from bench.stash_league import rounds
from bench.stash_league.kinds import FITTED_TO, STRANGERS, TABLES, contest, table_name
from casenight.engine.headless import numbered_seats
from casenight.engine.match import Match
from casenight.games.stash.reading.history import History
from casenight.games.stash.reading.reading import reading_of
from casenight.games.stash.situation import Situation

OWN_TARGETS = {("notes sheet", 3): 0.6, ("first release", 3): 0.4}
"""By kind and seats. Every other is 7 points over a fair share."""


def lines(seed):
    """By title: the contest, whose first bot is the one measured, and its target."""
    found = {}

    def add(bot, kind, rival, seats, board, target):
        bots = [bot, *[rival] * (seats - 1)]
        line = contest(bots, seed, study=lambda match: match, board=board)
        found[f"{bot} | {kind} | {table_name(seats, board)}"] = line, target

    for kind, rival in (FITTED_TO | STRANGERS).items():
        for seats, board in TABLES:
            target = OWN_TARGETS.get((kind, seats), 1 / seats + 0.07)
            add("hard", kind, rival, seats, board, target)
    for board in (True, False):
        add("normal", "easy", "easy", 3, board, 0.7)
    return found


def summary(result):
    match, seat = result.findings, result.seated.index(0)
    return {
        "won": result.winners == [0],
        "gamble": gamble(match, seat),
        "ms": [round(1000 * seconds, 2) for seconds in result.thinking[0]],
    }


def gamble(match, seat):
    """What Hard believed of its accusation's chance, if it made one short of certainty."""
    for number, move in enumerate(match.moves):
        if move.seat == seat and move.action["type"] == "accuse":
            before = Match(match.game, match.seed, match.moves[:number])
            state = before.seat_state(seat, numbered_seats(match.state.seats))
            reading = reading_of(History.of(Situation.of(state)))
            if reading.counted.stashes.max() < 1:
                return round(reading.belief.confidence, 3)
    return None


def main():
    args = rounds.arguments(__doc__)
    every = lines(args.seed)
    results = rounds.play({title: line for title, (line, _) in every.items()}, summary, args)
    gambles, times = defaultdict(list), []
    for title, games in results.items():
        wins = rounds.share([game["won"] for game in games])
        print(f"{title}: {wins} of {len(games)}; target {every[title][1]:.1%}")
        bot, kind, _ = title.split(" | ")
        if bot == "hard":
            gambles[kind] += [game for game in games if game["gamble"]]
            times += [took for game in games for took in game["ms"]]
    for kind, games in filter(lambda item: item[1], gambles.items()):
        believed = fmean(game["gamble"] for game in games)
        right = rounds.share([game["won"] for game in games])
        print(f"{len(games)} gambles against {kind}: believed {believed:.1%}, right {right}")
    if times:
        slow = quantiles(times, n=100)[98]
        print(f"A decision of Hard's: mean {fmean(times):.1f} ms, p99 {slow:.0f} ms; target 200")


if __name__ == "__main__":
    main()

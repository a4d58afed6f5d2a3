"""How often Word Caper's bots win, and how long they think: `python -m bench.caper_bots`."""

import argparse
from collections import Counter
from statistics import quantiles

from casenight.arena.contest import Contest, Result
from casenight.arena.standings import tally
from casenight.engine.match import AnyMatch
from casenight.games.caper.events import DETECTIVE, THIEF
from casenight.games.caper.game import CAPER

TARGETS = {
    ("easy", "hard"): "at least 85%",
    ("easy", "normal"): "55% to 75%",
    ("easy", "easy"): "20% to 45%",
    ("hard", "hard"): "10 points below its share against the Easy Thief",
}


def heist(match: AnyMatch) -> tuple[str, tuple[int, ...]]:
    return match.state.caper, match.state.robbed


def report_habits(results: list[Result]) -> None:
    capers = [result.findings[0] for result in results]
    robbed = Counter(card for result in results for card in result.findings[1])
    (favourite, uses), *_ = Counter(capers).most_common(1)
    (ending, endings), *_ = Counter(caper[-3:] for caper in capers).most_common(1)
    print(
        f"The Hard Thief chose {len(set(capers))} different Capers in {len(capers)} games. "
        f"Commonest: {favourite.upper()} {uses / len(capers):.1%}, "
        f"the ending -{ending.upper()} {endings / len(capers):.1%}, "
        f"one place in the grid {max(robbed.values()) / robbed.total():.1%} (even: 11.1%)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()

    thinking: dict[str, list[float]] = {}
    shares = {}
    for (thief, detective), target in TARGETS.items():
        contest = Contest(CAPER, [thief, detective], arguments.seed, study=heist)
        results = list(contest.results(arguments.games, arguments.workers))
        standings = tally(results)
        shares[thief, detective] = standings.share(THIEF)
        print(
            f"{detective} Detective against {thief} Thief: "
            f"wins {standings.describe(DETECTIVE)}; target: {target}",
            flush=True,
        )
        for seat, name in ((THIEF, f"{thief} Thief"), (DETECTIVE, f"{detective} Detective")):
            thinking.setdefault(name, []).extend(t for r in results for t in r.thinking[seat])
        if thief == "hard":
            report_habits(results)
    lead = 100 * (shares["hard", "hard"] - shares["easy", "hard"])
    print(f"The Hard Thief wins {lead:.1f} points more than the Easy Thief; target: at least 10")
    for name, seconds in sorted(thinking.items()):
        slow = 1000 * quantiles(seconds, n=100)[-1]
        print(f"{name} decides in {slow:.0f} ms at the 99th percentile; target: under 500")


if __name__ == "__main__":
    main()

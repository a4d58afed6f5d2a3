"""Fits the Hard bot's numbers, and rewrites games/stash/reading/fitted.json.

python -m bench.stash_fit [reading] [questions] [--games N]

Hard plays in the games with the numbers that it has, so a second run refines the first. The two
kinds in `stash_league.strangers` play in none of them.
"""

import argparse
import re
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bench.stash_fit import questions, race, tells
from bench.stash_fit.games import played
from casenight.games.stash.reading import fitted


def write(numbers):
    text = msgspec.json.format(msgspec.json.encode(numbers)).decode()
    text = re.sub(r"\[[^][]*\]", lambda row: f"[{' '.join(row[0][1:-1].split())}]", text)
    Path(fitted.__file__).with_suffix(".json").write_text(f"{text}\n")
    fitted.fitted.cache_clear()


def fit_reading(games):
    numbers = replace(fitted.fitted(), tells=tells.fit(games))
    write(replace(numbers, race=race.fit(games, numbers)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["reading", "questions"])
    parser.add_argument("--games", type=int, help="1,500 for reading; 130 a point for questions")
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    if unknown := set(args.parts) - {"reading", "questions"}:
        parser.error(f"The parts are reading and questions, not {', '.join(unknown)}.")
    if "reading" in args.parts:
        fit_reading(list(played(args.games or 1500, args.seed)))
    if "questions" in args.parts:
        numbers = fitted.fitted()
        write(replace(numbers, questions=questions.fit(numbers, args.games or 130, args.seed + 1)))


if __name__ == "__main__":
    main()

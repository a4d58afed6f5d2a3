"""What Word Caper's words cost in time and memory: `python -m bench.caper_words`."""

import argparse
import time
from collections.abc import Callable, Iterable
from statistics import median
from typing import TypeVar

import psutil

from casenight.engine.chance import Chance
from casenight.games.caper import words
from casenight.games.caper.game import CAPER
from casenight.games.caper.questions import english, kit

T = TypeVar("T")


def milliseconds(work: Callable[[T], object], inputs: Iterable[T]) -> str:
    times = []
    for given in inputs:
        began = time.process_time()
        work(given)
        times.append(1000 * (time.process_time() - began))
    return f"{median(times):.1f} ms at the median, {max(times):.1f} ms at worst"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    deals = parser.parse_args().deals

    before = psutil.Process().memory_info().rss
    sizes = [len(listed()) for listed in (words.card_words, words.everyday, words.dictionary)]
    added = (psutil.Process().memory_info().rss - before) / 2**20
    print(f"Lists of {sizes} words add {added:.1f} MB to a process; target: under 30")
    dealing = milliseconds(lambda n: CAPER.set_up(2, CAPER.options(), Chance(str(n))), range(deals))
    print(f"A grid is dealt in {dealing}; target: under 50")
    print(f"A new question is read in {milliseconds(english.understand, kit.texts())}")


if __name__ == "__main__":
    main()

"""The nine Location Cards, and which Capers can be stolen from them (W1 to W5)."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import NamedTuple, TypeAlias

from casenight.engine.chance import Chance, Draws
from casenight.games.caper import words

Card: TypeAlias = int
"""0 to 8, row by row."""
Grid: TypeAlias = tuple[str, ...]

CARDS = range(9)
FEWEST_CAPERS = 300


class Deal(NamedTuple):
    grid: Grid
    attempt: int
    picks: tuple[int, ...]


def deal(chance: Chance) -> Deal:
    """Draws grids until one allows enough everyday Capers (W4)."""
    deck = words.card_words()
    attempt = 0
    while True:
        picks = draw_cards(chance, attempt, len(deck))
        grid = tuple(deck[pick] for pick in picks)
        if len(everyday_capers(grid)) >= FEWEST_CAPERS:
            return Deal(grid, attempt, picks)
        attempt += 1


def draw_cards(chance: Chance, attempt: int, deck_size: int) -> tuple[int, ...]:
    draws = chance.draws("grid", attempt)
    picks: dict[int, None] = {}
    while len(picks) < len(CARDS):
        picks[draws.below(deck_size)] = None
    return tuple(picks)


def missing_letters(grid: Grid) -> str:
    return "".join(sorted(words.ALPHABET.difference(*grid)))


def loot_of(caper: str, grid: Grid) -> str:
    """The letters to steal: all but the Secret Letter."""
    on_cards = "".join(grid)
    return "".join(letter for letter in caper if letter in on_cards)


def cards_with(letter: str, grid: Grid) -> tuple[Card, ...]:
    return _cards_by_letter(grid)[letter]


def can_steal(loot: str, grid: Grid, robbed: Collection[Card] = ()) -> bool:
    """Whether each letter can come from a card of its own that has not been robbed."""
    return _assignable(loot, _cards_by_letter(grid), tuple(robbed))


def thefts_open(loot: str, grid: Grid, robbed: Collection[Card]) -> dict[str, list[Card]]:
    """For each letter, the cards that it can be stolen from with the rest still stealable (W5)."""
    return {
        letter: [
            card
            for card in cards_with(letter, grid)
            if card not in robbed and can_steal(loot.replace(letter, "", 1), grid, (*robbed, card))
        ]
        for letter in loot
    }


@lru_cache(maxsize=192)
def everyday_capers(grid: Grid) -> tuple[str, ...]:
    return tuple(_capers_among(words.everyday(), grid))


@lru_cache(maxsize=192)
def all_capers(grid: Grid, rules: int = words.RULES) -> tuple[str, ...]:
    return tuple(_capers_among(words.dictionary(rules), grid))


def familiar_capers(grid: Grid) -> list[str]:
    return [word for word in everyday_capers(grid) if words.is_familiar(word)]


def draw_capers(grid: Grid, draws: Draws, count: int) -> tuple[str, ...]:
    """Familiar Capers at random, without the cost of listing them all."""
    pile = words.everyday()
    found: dict[str, None] = {}
    while len(found) < count:
        handful = (draws.pick(pile) for _ in range(count))
        found |= dict.fromkeys(filter(words.is_familiar, _capers_among(handful, grid)))
    return tuple(found)[:count]


def _capers_among(listed: Iterable[str], grid: Grid) -> Iterator[str]:
    """A letter that lies on four cards can always be stolen last, so only rarer letters count.

    Most words then share a few patterns, and each pattern is tried once.
    """
    holders, listed = _cards_by_letter(grid), tuple(listed)
    common = [letter for letter, cards in holders.items() if len(cards) >= words.CAPER_LENGTH - 1]
    shortened = str.maketrans(dict.fromkeys(missing_letters(grid), "?") | dict.fromkeys(common))
    patterns = " ".join(listed).translate(shortened).split(" ")
    stealable = {
        pattern
        for pattern in set(patterns)
        if pattern.count("?") == 1 and _assignable(pattern.replace("?", ""), holders, ())
    }
    return compress(listed, map(stealable.__contains__, patterns))


def _assignable(loot: str, holders: dict[str, tuple[Card, ...]], taken: tuple[Card, ...]) -> bool:
    if not loot:
        return True
    for card in holders[loot[0]]:
        if card not in taken and _assignable(loot[1:], holders, (*taken, card)):
            return True
    return False


@lru_cache(maxsize=1024)
def _cards_by_letter(grid: Grid) -> dict[str, tuple[Card, ...]]:
    return {
        letter: tuple(card for card, word in enumerate(grid) if letter in word)
        for letter in words.ALPHABET
    }

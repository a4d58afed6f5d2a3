"""The word lists, read on first use. `scripts/build_words.py` makes them."""

import unicodedata
from functools import cache
from importlib.resources import files
from string import ascii_lowercase
from typing import Literal

PartOfSpeech = Literal["noun", "verb", "adjective"]

ALPHABET = frozenset(ascii_lowercase)
VOWELS = frozenset("aeiou")
CONSONANTS = ALPHABET - VOWELS
CAPER_LENGTH = 5


@cache
def _tags(name: str) -> dict[str, str]:
    text = files(__package__).joinpath("data", f"{name}.txt").read_text(encoding="utf-8")
    return {word: tags for word, _, tags in (line.partition(" ") for line in text.splitlines())}


@cache
def card_words() -> tuple[str, ...]:
    return tuple(_tags("cards"))


@cache
def everyday() -> tuple[str, ...]:
    return tuple(_tags("everyday"))


@cache
def dictionary() -> tuple[str, ...]:
    return tuple(_tags("dictionary"))


def in_dictionary(word: str) -> bool:
    return word in _tags("dictionary")


def is_everyday(word: str) -> bool:
    return word in _tags("everyday")


def is_familiar(word: str) -> bool:
    """Everyday, and no strained inflection such as "vasts"."""
    return "*" in _tags("everyday").get(word, "")


def is_coarse(word: str) -> bool:
    """A person may play it; a bot never says it."""
    return "!" in _tags("dictionary").get(word, "")


def can_be(word: str, part: PartOfSpeech) -> bool:
    return part[0] in (_tags("cards").get(word) or _tags("dictionary").get(word, ""))


def as_listed(typed: str) -> str:
    """A typed word as the lists spell it: no capitals, accents, or spaces around it."""
    letters = unicodedata.normalize("NFKD", typed)
    kept = (letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return "".join(kept).strip().lower()

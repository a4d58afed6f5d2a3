"""The pieces of English from which a question is read back."""

from string import ascii_lowercase
from typing import TypeAlias

from casenight.engine.prose import listing
from casenight.games.caper.words import ALPHABET, CONSONANTS, VOWELS

Letters: TypeAlias = frozenset[str]
Amount: TypeAlias = frozenset[int]
"""The counts that make a yes."""
Place: TypeAlias = int
"""An index into the word: 0 is the first letter and -1 the last."""

COUNTS = range(41)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
KINDS = {ALPHABET: "letter", VOWELS: "vowel", CONSONANTS: "consonant"}


def one_of(letters: Letters) -> str:
    """As in "an E", "a vowel", "a B or a C" and "a letter from A to M"."""
    if letters in KINDS:
        return f"a {KINDS[letters]}"
    ordered = "".join(sorted(letters))
    if len(ordered) > 3 and ordered in ascii_lowercase:
        return f"a letter from {ordered[0].upper()} to {ordered[-1].upper()}"
    for kind in (VOWELS, CONSONANTS):
        if kind < letters:
            return f"{one_of(kind)} or {one_of(letters - kind)}"
    return listing([f"{'an' if c in 'aefhilmnorsx' else 'a'} {c.upper()}" for c in ordered], "or")


def counted(amount: Amount, noun: str) -> str:
    """As in "at least 2 vowels" and "exactly 1 E"."""
    low, high = min(amount), max(amount)
    plural = f"{noun}’s" if len(noun) == 1 else f"{noun}s"
    if amount == frozenset(COUNTS[low % 2 :: 2]):
        return f"an {'odd' if low % 2 else 'even'} number of {plural}"
    if high == 0:
        return f"no {plural}"
    if high == COUNTS[-1] and len(amount) == high - low + 1:
        return f"at least {low} {noun if low == 1 else plural}"
    if len(amount) == high + 1:
        return f"at most {high} {noun if high == 1 else plural}"
    if low == high:
        return f"exactly {low} {noun if low == 1 else plural}"
    if len(amount) == high - low + 1 > 2:
        return f"from {low} to {high} {plural}"
    return f"{listing([str(count) for count in sorted(amount)], 'or')} {plural}"


def ordinal(place: Place) -> str:
    if place >= 0:
        return ORDINALS[place]
    return "last" if place == -1 else f"{ORDINALS[-place - 1]}-to-last"

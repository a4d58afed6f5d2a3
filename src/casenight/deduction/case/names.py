"""Finding what a typed name means."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import Final

from casenight.engine.errors import Malformed
from casenight.engine.prose import listing

LONGEST_NAME: Final = 60
_TITLES: Final = re.compile(
    r"^(the|miss|ms|mrs|mr|dr|doctor|col|colonel|prof|professor|rev|reverend|mayor|chef|solicitor"
    r"|sir|lady|lord|captain|major|sergeant|madam|madame|mademoiselle|monsieur|mme|mlle|docteur"
    r"|professeur|herr|frau|fr(?:ä|ae?)ulein|frl|oberst|doktor|direktor|baronin|se[ñn]ora?|se[ñn]orita|sra?|srta"
    r"|coronel|profesora?|padre|senhora?|dona|signora?|signorina|dottore?|colonnello|mevrouw"
    r"|meneer|kolonel|dominee|fru|fr(?:[öø]|oe?)ken|(?:ö|oe?)verste|pastor|pani?|panna|le|la|el|der|die|das"
    r"|[^\W\d_]{1,5}(?=\.))[\W_]+"
    r"|(?<=.)(先生|小姐|女士|夫人|太太|博士|教授|上校|大佐|さん|様|씨)$"
)
"""Any short word with a full stop is one. `Names` finds a name without other titles too."""
_WITHOUT_ACCENT: Final = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
)
_SPELLED_OUT: Final = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def tidy(name: str) -> str:
    """Without stray spaces, and with nothing that could steer a terminal."""
    printable = (c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join("".join(printable).split()))


def plain(name: str) -> str:
    """Two names that agree in this form are the same name."""
    return tidy(name).casefold()


def letters(name: str) -> str:
    """Letters and digits alone, without accents: "Frl. Grün" gives "frlgrun"."""
    parts = unicodedata.normalize("NFKD", plain(name)).casefold().translate(_WITHOUT_ACCENT)
    return "".join(filter(str.isalnum, parts))


def bare(name: str) -> str:
    """The `letters` without a title: "Col. Mustard" gives "mustard"."""
    return letters(_TITLES.sub("", plain(name)))


def _spelled_out(name: str) -> str:
    """As on a keyboard without these letters: "Küche" gives "kueche"."""
    return plain(name).translate(_SPELLED_OUT)


def _parts(name: str) -> Iterator[str]:
    """The name without its first words, and without its last: a title may stand at either end."""
    words = re.split(r"[\s\-_.'’]+", name)
    for cut in range(1, len(words)):
        parts = (letters("".join(part)) for part in (words[cut:], words[:cut]))
        # A bare number might as well be a place in a list, counted from 0.
        yield from (part for part in parts if not part.isdigit())


def quoted(name: str) -> str:
    name = tidy(name[: 2 * LONGEST_NAME])
    return f'"{name}"' if len(name) <= LONGEST_NAME else f'"{name[:LONGEST_NAME]}…"'


class Names:
    """`what` completes "is not …" in a message: "a card of this deck".

    With `whole`, no word of a name may be left out but a title.
    """

    def __init__(
        self,
        names: Sequence[str],
        what: str,
        aliases: Mapping[str, str] | None = None,
        *,
        whole: bool = False,
    ) -> None:
        self._names = names
        self._what = what
        self._whole = whole
        self._spellings = [*zip(names, names, strict=True), *(aliases or {}).items()]
        self._exact = {name: name for name in names} | {plain(name): name for name in names}

    def get(self, typed: str) -> str | None:
        alike = self._alike(typed)
        return alike[0] if len(alike) == 1 else None

    def nearest(self, typed: str, cutoff: float) -> str | None:
        close = get_close_matches(bare(typed[:LONGEST_NAME]), self._by_bare, 1, cutoff)
        return self._by_bare[close[0]][0] if close else None

    def find(self, typed: str) -> str:
        if len(alike := self._alike(typed)) == 1:
            return alike[0]
        if alike:
            either = listing(map(quoted, alike), "or")
            raise Malformed(f"{quoted(typed)} could be {either}. Write it in full.", "unknown_name")
        if nearest := self.nearest(typed, 0.5):
            hint = f"Did you mean {quoted(nearest)}?"
        else:
            hint = f"The choices are {listing(self._names)}."
        raise Malformed(f"{quoted(typed)} is not {self._what}. {hint}", "unknown_name")

    def _alike(self, typed: str) -> list[str]:
        """The names that fit in the closest way in which any does."""
        if len(typed := typed.strip()) > 4 * LONGEST_NAME:
            return []
        if exact := self._exact.get(typed) or self._exact.get(plain(typed)):
            return [exact]
        spelled_out = _spelled_out(typed)
        return (
            self._by_letters.get(letters(typed))
            or self._by_letters.get(letters(spelled_out))
            or self._by_bare.get(bare(typed))
            or self._by_spelled_out.get(bare(spelled_out))
            or self._by_part.get(letters(typed))
            or self._by_part.get(letters(spelled_out), [])
        )

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        return self._index(lambda name: [letters(name), letters(_spelled_out(name))])

    @cached_property
    def _by_bare(self) -> dict[str, list[str]]:
        return self._index(lambda name: [bare(name)])

    @cached_property
    def _by_spelled_out(self) -> dict[str, list[str]]:
        return self._index(lambda name: [bare(_spelled_out(name))])

    @cached_property
    def _by_part(self) -> dict[str, list[str]]:
        if self._whole:
            return {}
        return self._index(lambda name: [*_parts(name), *_parts(_spelled_out(name))])

    def _index(self, keys_of: Callable[[str], list[str]]) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for spelling, name in self._spellings:
            for key in filter(None, keys_of(spelling)):
                if name not in index.setdefault(key, []):
                    index[key].append(name)
        return index

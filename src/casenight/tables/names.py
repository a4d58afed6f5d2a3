"""Text that people type for others to read, and names that must be told apart."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from casenight.engine.errors import Malformed

NAME_LENGTH = 30

# A byte-order mark, and the controls that would turn the text around a name back to front.
_DROPPED = dict.fromkeys([0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"
_LOOKS_LIKE = str.maketrans(
    "авекмнорстухѕіјһԁԛԝӏ" + "αβεζηικμνορτυχ" + "ɑɡı" + "01|",
    "abekmhopctyxsljhdqwl" + "abezhlkmnoptyx" + "agl" + "oll",
) | {ord("i"): ord("l")}


def read_text(typed: str, what: str, longest: int) -> str:
    """One tidy line. `what` starts the sentence of a refusal: "A name", say."""
    text = " ".join(unicodedata.normalize("NFC", typed.translate(_DROPPED)).split())
    if len(text) > longest:
        raise Malformed(f"{what} has at most {longest} characters.", "too_long")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise Malformed(f"{what} cannot hold control characters.", "bad_text")
    if not any(map(_is_visible, text)):
        raise Malformed(f"{what} cannot be blank.", "blank")
    return text


def read_name(typed: str) -> str:
    return read_text(typed, "A name", NAME_LENGTH)


def labels(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that looks like an earlier one."""
    taken: set[str] = set()
    labelled = []
    for name in names:
        label, number = name, 1
        while name and _outline(label) in taken:
            number += 1
            label = f"{name} {number}"
        taken.add(_outline(label))
        labelled.append(label)
    return labelled


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and character not in _BLANK_GLYPHS


@lru_cache(maxsize=4096)
def _outline(name: str) -> str:
    """What is left of a name at a glance: no case, accents, spaces or choice of alphabet."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(_is_visible, letters)).translate(_LOOKS_LIKE).replace("rn", "m")

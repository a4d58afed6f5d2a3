"""JSON values as people type them. Each refusal names the field."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from casenight.deduction.case.names import Names, letters, plain, quoted
from casenight.engine.errors import Malformed

_LIKELY_A_TYPO = 0.72
_MOST_FIELDS = 40
_REMARKS = re.compile(
    "(note|comment|remark|memo|tag)s?|description|text|label|source"
    "|id|n|number|index|seq|entry|step|round|roll|dice|time|timestamp|date|when|at"
)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Says where a refusal arose."""
    try:
        yield
    except Malformed as error:
        raise Malformed(f"In {place}: {error.message}", error.code) from None


class Fields:
    """An object's fields by their proper names. A field that is `null` or blank is missing.

    Other fields, such as notes, are passed over, unless one looks like a slip of the finger.
    """

    def __init__(self, value: object, known: tuple[str, ...], example: str) -> None:
        if not isinstance(value, dict) or len(value) > _MOST_FIELDS:
            raise Malformed(f"Expected an object such as {example}.")
        names = _field_names(known)
        self._values: dict[str, object] = {}
        self.others: dict[str, object] = {}
        given: set[str] = set()
        for key, item in value.items():
            name = names.get(key)
            if name is None:
                self.others[key] = item
            elif name in given:
                raise Malformed(f'"{name}" is given twice.')
            else:
                given.add(name)
                if item is not None and not (isinstance(item, str) and not item.strip()):
                    self._values[name] = item
        missing = tuple(name for name in known if name not in given)
        for key in self.others:
            if not _is_remark(key) and (
                meant := _field_names(missing).nearest(key, _LIKELY_A_TYPO)
            ):
                raise Malformed(f'There is no field {quoted(key)}. Did you mean "{meant}"?')

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __getitem__(self, name: str) -> object:
        if name not in self:
            raise Malformed(f'"{name}" is missing.')
        return self._values[name]

    def text(self, name: str) -> str:
        return as_text(self[name], f'"{name}"')

    def items(self, name: str) -> Sequence[object]:
        value = self._values.get(name, [])
        if not isinstance(value, list):
            raise Malformed(f'"{name}" must be a list, in square brackets.')
        return value

    def texts(self, name: str) -> list[str]:
        return as_texts(self[name], f'"{name}"') if name in self else []

    def count(self, name: str) -> int:
        value = self[name]
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not 0 <= value < 10**6:
            raise Malformed(f'"{name}" must be a whole number, such as 3.')
        return value

    def switch(self, name: str) -> bool:
        """True unless it says otherwise."""
        value = self._values.get(name, True)
        word = plain(str(value)) if isinstance(value, str | int) else ""
        if word not in ("true", "yes", "1", "false", "no", "0"):
            raise Malformed(f'"{name}" must be true or false.')
        return word in ("true", "yes", "1")

    @property
    def unexplained(self) -> list[str]:
        """The other fields, but for those that are plainly remarks."""
        return [key for key in self.others if not _is_remark(key)]

    def refuse_stand_in(self, name: str, fits: Callable[[object], bool]) -> None:
        """Where `name` is missing, another field whose value `fits` was probably meant for it."""
        for key in self.unexplained:
            if name not in self and fits(self.others[key]):
                raise Malformed(f'There is no field {quoted(key)}. Did you mean "{name}"?')


def _is_remark(key: str) -> bool:
    return key.startswith(("_", "/", "#", "$")) or _REMARKS.fullmatch(letters(key)) is not None


def as_text(value: object, what: str) -> str:
    if isinstance(value, str) or type(value) is int:
        return str(value)
    raise Malformed(f"{what} must be a name, in quotes.")


def as_texts(value: object, what: str) -> list[str]:
    """A list of names, or one text with commas between them."""
    if isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list):
        raise Malformed(f"{what} must be a list of names, in square brackets.")
    if len(value) > _MOST_FIELDS:
        raise Malformed(f"{what} lists {len(value):,} names, which is too many.")
    names = (as_text(item, f"Each item of {what}") for item in value if item is not None)
    return [name for name in names if name.strip()]


@cache
def _field_names(known: tuple[str, ...]) -> Names:
    return Names(known, "a field", whole=True)

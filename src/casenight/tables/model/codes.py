"""Table codes: easy to read out, and one of 850 billion."""

import secrets
import unicodedata

from casenight.runtime.errors import NotFound

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 8
DEAL_LENGTH = 10
"""A deal's code is longer, which tells it from a table's."""


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidied(typed: str) -> str:
    """Takes any letter case, and passes over spaces and punctuation, as at the end of a link."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", typed).upper()))


def read_code(typed: str) -> str:
    code = tidied(typed)
    if len(code) != LENGTH or code.strip(ALPHABET):
        raise unknown_table()
    return code


def unknown_table() -> NotFound:
    return NotFound("There is no table with that code. It may have expired.", "unknown_table")

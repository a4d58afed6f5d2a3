"""JSON files as people bring them."""

import json
import re
from collections import Counter

from casenight.engine.errors import Malformed

MAX_DEPTH = 32
_TOO_DEEP = f"This JSON is nested too deeply: the limit is {MAX_DEPTH} levels."
_STRING_OR_REMARK = re.compile(
    r"""
      "[^"\\]*(?:\\.[^"\\]*)*"?      # A string, in which nothing is a remark
    | (?P<remark>
        (?://|\#)[^\r\n]*
      | /\*.*?(?:\*/|\Z)
      | (?:```+|~~~+)[ ]*\w*        # A Markdown fence, with its language
    )
    """,
    re.VERBOSE | re.DOTALL,
)


def read_json(data: bytes, *, remarks: bool = False) -> object:
    """Accepts UTF-8, -16 and -32, with or without a byte-order mark, and Windows-1252.

    With `remarks`, comments and Markdown fences are passed over.
    """
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if not text.strip():
        raise Malformed("The file is empty.")
    if remarks:
        text = _STRING_OR_REMARK.sub(_blanked, text)
        if not text.strip():
            raise Malformed("The file holds nothing but comments.")
    try:
        document = json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Malformed(f"This is not valid JSON: {_slip(error)} ({place}).") from None
    except RecursionError:
        raise Malformed(_TOO_DEEP) from None
    except ValueError:
        raise Malformed("This JSON holds a number that is too long.") from None
    _check(document, MAX_DEPTH)
    return document


def _blanked(found: re.Match[str]) -> str:
    """Spaces stand in for a remark, so that an error's line and column are those of the file."""
    return re.sub(".", " ", found[0]) if found["remark"] else found[0]


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON keeps only the last of a repeated field, which would lose a fact unnoticed."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise Malformed(f"The field {json.dumps(name[:60])} is given twice in one object.")
    return fields


def _slip(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    found = rest[:1]
    if found in ("]", "}") and before.endswith(","):
        return f'Remove the comma before "{found}"'
    if found in ("'", "‘", "’", "“", "”"):
        return 'Text goes in straight double quotes, like "this"'
    if rest.startswith(("```", "~~~")):
        return "Remove the Markdown fence"
    if rest.startswith(("//", "/*", "#")):
        return "Remove the comment"
    if not before and found != '"':
        return 'It must start with "{"'
    if not rest:
        return "It ends before every bracket is closed"
    if error.msg == "Extra data":
        return "More text follows its closing bracket"
    if error.msg == "Expecting value" and found.isalpha():
        return "Text goes in double quotes, and only true, false and null go without"
    return error.msg


def _check(value: object, depth_left: int) -> None:
    if isinstance(value, str):
        if not value.isascii() and any("\ud800" <= c <= "\udfff" for c in value):
            raise Malformed("This JSON holds half of a character (a lone surrogate).")
    elif isinstance(value, dict | list):
        if not depth_left:
            raise Malformed(_TOO_DEEP)
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(part, depth_left - 1)

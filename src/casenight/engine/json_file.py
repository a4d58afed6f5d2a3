"""JSON files as people bring them."""

import json
from collections import Counter

from casenight.engine.errors import Malformed

MAX_DEPTH = 32
_TOO_DEEP = f"This JSON is nested too deeply: the limit is {MAX_DEPTH} levels."


def read_json(data: bytes) -> object:
    """Accepts UTF-8, -16 and -32, with or without a byte-order mark, and Windows-1252."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if not text.strip():
        raise Malformed("The file is empty.")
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


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON keeps only the last of a repeated field, which would lose a fact unnoticed."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise Malformed(f"The field {json.dumps(name[:60])} is given twice in one object.")
    return fields


def _slip(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if found in ("]", "}") and error.doc[: error.pos].rstrip().endswith(","):
        return f'Remove the comma before "{found}"'
    if found in ("'", "‘", "’", "“", "”"):
        return 'Text goes in straight double quotes, like "this"'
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

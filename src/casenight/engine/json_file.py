"""JSON files as people bring them."""

import json

from casenight.engine.errors import Malformed


def read_json(data: bytes) -> object:
    """Accepts UTF-8, -16 and -32, with or without a byte-order mark, and Windows-1252."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if not text.strip():
        raise Malformed("The file is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Malformed(
            f"This is not valid JSON: {error.msg} (line {error.lineno}, column {error.colno})."
        ) from None
    except RecursionError:
        raise Malformed("This JSON is nested too deeply.") from None
    except ValueError:
        raise Malformed("This JSON holds a number that is too long.") from None

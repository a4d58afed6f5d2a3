"""Standings as CSV, in which a spreadsheet takes no name for a formula or a number."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from casenight.leagues.wire import LeagueStanding
from casenight.tables.model.labels import is_visible

_COLUMNS = ("place", "name", "played", "won", "points", "opposition", "status", "player")
# Where commas are decimal points, a spreadsheet starts a new cell after a semicolon, quoted or not.
_FORMULA_IN_NEXT_CELL = re.compile(r';(?=[\s"]*[=+\-@＝＋－＠])')
_TRUTH_VALUES = ("true", "false")


def standings_csv(standings: Sequence[LeagueStanding]) -> bytes:
    """With a byte-order mark, without which Excel does not read it as UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for one in standings:
        row = {column: getattr(one, column) for column in _COLUMNS}
        writer.writerow(row | {"name": as_text(one.label)})
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """With an apostrophe before whatever could begin a cell that is not text."""
    name = _FORMULA_IN_NEXT_CELL.sub(";'", name)
    plain = "".join(filter(is_visible, unicodedata.normalize("NFKC", name))).casefold()
    first = plain[:1]
    is_value = first.isdigit() or (first.isascii() and not first.isalpha()) or first == "−"
    return f"'{name}" if is_value or plain in _TRUTH_VALUES else name

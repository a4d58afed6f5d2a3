"""Lists and chances in a sentence, for refusals, coaches and proofs."""

from collections.abc import Iterable


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    """One item or more: "A", "A and B", "A, B and C"."""
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def percent(chance: float) -> str:
    """A whole percentage. Rounding never makes a doubt look like a certainty."""
    if 0 < chance < 0.005:
        return "under 1%"
    # A sum of floats may fall just short of a certainty.
    if 0.995 <= chance < 1 - 1e-9:
        return "over 99%"
    # It may fall just short of a half too: one in eight is 13% however it was added up.
    return f"{int(100 * chance + 0.5 + 1e-9)}%"

"""Lists in a sentence, for refusals, coaches and proofs."""

from collections.abc import Iterable


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    """One item or more: "A", "A and B", "A, B and C"."""
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last

"""What the games' encodings as vectors have in common."""

from collections.abc import Container, Iterable


def flags(among: Iterable[object], chosen: Container[object]) -> list[float]:
    """1 for each item that is chosen, and 0 for the others."""
    return [float(item in chosen) for item in among]

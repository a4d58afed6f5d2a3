"""How many tables a round has, and how large each is."""

SMALLEST_GOOD = 3
"""A league that wants larger tables gets one for two only if there is no other way."""


def table_sizes(people: int, allowed: range, wanted: int) -> list[int]:
    """Sizes that differ by one at most. Seats beyond `people` are for bots, and are the fewest."""
    seats = max(people, allowed[0])
    while not (counts := [n for n in range(1, seats + 1) if _fits(seats, n, allowed)]):
        seats += 1

    def badness(sizes: list[int]) -> tuple[bool, int, int]:
        misses = [abs(size - wanted) for size in sizes]
        return sizes[-1] < min(wanted, SMALLEST_GOOD), max(misses), sum(misses)

    return min((_split(seats, count) for count in counts), key=badness)


def _fits(seats: int, tables: int, allowed: range) -> bool:
    return allowed[0] * tables <= seats <= allowed[-1] * tables


def _split(seats: int, tables: int) -> list[int]:
    size, larger = divmod(seats, tables)
    return [size + 1] * larger + [size] * (tables - larger)

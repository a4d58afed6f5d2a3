"""A brute force for the puzzle. It reads its JSON and the word lists, and imports no game code."""

from functools import cache
from importlib.resources import files
from itertools import permutations, product


@cache
def dictionary():
    folder = files("casenight") / "games/caper/data"
    lines = [
        line
        for name in ("dictionary.txt", "frequent.txt")
        for line in (folder / name).read_text(encoding="utf-8").splitlines()
    ]
    return [line[:5] for line in lines if line and not line.startswith("#")]


def marks(guess, word):
    """For a guess with no letter twice."""
    assert len(set(guess)) == 5
    return "".join(
        "X" if g == w else "O" if g in word else "-" for g, w in zip(guess, word, strict=True)
    )


def heists(letters, grid, clues):
    """Each way to steal all but one of the letters, as {card: letter}, that fits the catches."""
    loot = [letter for letter in letters if any(letter in card for card in grid)]
    if len(loot) != 4:
        return
    for cards in product(*([at for at in range(9) if letter in grid[at]] for letter in loot)):
        stolen = dict(zip(cards, loot, strict=True))
        if len(stolen) == 4 and all(_caught(c, stolen) for c in clues if c["type"] == "caught"):
            yield stolen


def _caught(catch, stolen):
    if catch["card"] not in stolen:
        return False
    specialist = "driver" if stolen[catch["card"]] in "aeiou" else "safecracker"
    return catch["thief_card"] in (specialist, "mastermind")


def _marked_alike(word, clues):
    return all(marks(c["word"], word) == c["marks"] for c in clues if c["type"] == "guessed")


def fits(word, grid, clues):
    return _marked_alike(word, clues) and any(heists(word, grid, clues))


def answers(grid, clues):
    return [word for word in dictionary() if fits(word, grid, clues)]


def spellings(letters, grid, clues):
    """Every order of these five letters that fits the clues, word or not."""
    if not any(heists(letters, grid, clues)):
        return set()
    return {"".join(order) for order in permutations(letters) if _marked_alike(order, clues)}

"""Every deal that fits a puzzle as it is published, by trying them. It imports no project code."""

from itertools import combinations, product

KINDS = (
    ["marcus", "vivian", "theo", "odette", "jun", "rosa"],
    ["drill-kit", "stethoscope", "blowtorch", "skeleton-key", "dynamite", "laptop"],
    [
        *("kitchen", "gallery", "observatory", "library", "boathouse"),
        *("terrace", "wine-cellar", "music-room", "workshop"),
    ],
)
DECK = [card for kind in KINDS for card in kind]


def deals(puzzle, stash, clues=None):
    """Each is a set of cards for every player. With `clues`, only those places in the log count."""
    log = [entry for at, entry in enumerate(puzzle["log"]) if clues is None or at in clues]
    if any("accuser" in entry and set(entry["cards"]) == set(stash) for entry in log):
        return
    questions = [entry for entry in log if "asker" in entry]
    seats = []
    for player in puzzle["players"]:
        name = player["name"]
        mine = set(puzzle["hand"])
        allowed = mine if name == puzzle["me"] else set(DECK) - mine
        allowed -= {card for q in questions if name in q["passed"] for card in q["cards"]}
        showed = [q for q in questions if q["shower"] == name]
        some_of = [{q["shown"]} if q["shown"] else set(q["cards"]) for q in showed]
        seats.append((player["cards"], allowed, some_of))

    def hands(seats, pile):
        if not seats:
            yield []
            return
        (size, allowed, some_of), *later = seats
        if not pile <= allowed.union(*(other for _, other, _ in later)):
            return
        if not all(pile & may & cards for _, may, sets in seats for cards in sets):
            return
        for hand in map(set, combinations(sorted(pile & allowed), size)):
            if all(hand & cards for cards in some_of):
                yield from ([hand, *rest] for rest in hands(later, pile - hand))

    yield from hands(seats, set(DECK) - set(stash))


def fits(puzzle, stash, clues=None):
    return next(deals(puzzle, stash, clues), None) is not None


def stashes(puzzle, clues=None):
    return (list(stash) for stash in product(*KINDS) if fits(puzzle, stash, clues))


def places(puzzle, stash):
    """For each card, the columns of the sheet in which some deal has it."""
    found = {card: {"stash"} if card in stash else set() for card in DECK}
    for deal in deals(puzzle, stash):
        for seat, hand in enumerate(deal):
            for card in hand:
                found[card].add(str(seat))
    return found

"""The game as vectors of fixed size, for reinforcement learning."""

from itertools import permutations

from casenight.engine.features import flags
from casenight.engine.offers import Offer
from casenight.engine.seat_state import SeatState
from casenight.games.secrets import cards as c
from casenight.games.secrets.cards import SLOTS, TIMES, all_layouts
from casenight.games.secrets.clues import files_from
from casenight.games.secrets.offers import CARDS_TO_COVER, pairs

_FIELDS: dict[int, Offer] = {
    c.TIMELINE: {"slots": pairs(SLOTS)},
    c.PRINTS: {},
    c.SHAKEDOWN: {"slot": SLOTS},
    c.INFORMANT: {"time": TIMES},
    c.TAIL: {"slots": pairs(SLOTS)},
    c.PAPER_SHUFFLE: {"slots": pairs(SLOTS), "swap": (False, True)},
    c.PULL_RANK: {},
}


def actions(seats: int) -> list[Offer]:
    everyone = tuple(range(seats))
    orders = [tuple(permutations(SLOTS, count + 1)) for count in range(CARDS_TO_COVER)]
    return [
        {"type": "arrange", "cards": all_layouts()},
        {"type": "collect"},
        {"type": "accuse", "seat": everyone, "slot": SLOTS, "time": TIMES},
        *(
            {"type": "use", "card": (card,), "badge": (False, True), "seat": everyone, **fields}
            for card, fields in _FIELDS.items()
        ),
        {"type": "expose", "slot": SLOTS},
        *({"type": "cover", "from": order, "to": order} for order in orders),
        {"type": "claim"},
        {"type": "end"},
    ]


def features(state: SeatState) -> list[float]:
    """The view, and for each slot the odds of each Time by the public answers."""
    from casenight.games.secrets.layouts import open_mind  # NumPy stays out of the server.

    view, pieces = state["view"], state["events"][0]["pool"]
    everyone = range(len(view["players"]))
    found = [view["pool"] / pieces]
    found += flags(("collect", "accuse", *TIMES), view["taken"])
    for role in ("viewer", "turn", "replying", "badge"):
        found += flags(everyone, [view[role]])
    for player, file in zip(view["players"], files_from(state["events"]), strict=True):
        odds = open_mind().given(file.clues).odds
        found += [player["evidence"] / pieces, player["locker"] / pieces]
        for slot, card in enumerate(player["cards"]):
            found += [bool(card), bool(card and card["face_up"]), slot in player["safe"]]
            found += flags(TIMES, [card and card["time"]])
            found += [min(1.0, chance) if card else 0.0 for chance in odds[slot]]
    return [float(number) for number in found]

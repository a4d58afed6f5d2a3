"""A brute force for the puzzle. It reads a puzzle's JSON, and imports nothing from the game."""

from itertools import permutations

import numpy as np

LAYOUTS = np.array(list(permutations(range(1, 9), 5)))


def holds(clue, cards):
    """For each row of `cards`, whether it would have given this clue."""
    match clue:
        case {"type": "measured", "slots": [one, other], "difference": difference}:
            return abs(cards[:, one] - cards[:, other]) == difference
        case {"type": "tailed", "later": later, "earlier": earlier}:
            return cards[:, later] > cards[:, earlier]
        case {"type": "dusted", "slots": slots}:
            printed = np.isin(cards[:, :3], [2, 3, 5, 8])
            return (printed == [slot in slots for slot in range(3)]).all(axis=1)
        case {"type": "informed", "time": time, "row": row}:
            front, back = (cards[:, :3] == time).any(axis=1), (cards[:, 3:] == time).any(axis=1)
            return {"front": front, "back": back, "neither": ~front & ~back}[row]
        case {"type": "shook_down", "slot": slot, "time": time}:
            return cards[:, slot] == time
        case {"type": "accused", "slot": slot, "time": time}:
            return (cards[:, slot] != time) & (cards[:, slot] != 5)
    raise AssertionError(clue)


class Histories:
    """Every first layout, with every way to lay the covered cards again."""

    def __init__(self, clues):
        covers = [number for number, clue in enumerate(clues) if clue["type"] == "covered"]
        (self.cover,) = covers or [-1]
        covered = clues[self.cover]["slots"] if covers else []
        orders = [
            order
            for order in permutations(range(5))
            if all(slot in covered or order[slot] == slot for slot in range(5))
        ]
        self.first = np.concatenate([LAYOUTS] * len(orders))
        self.last = np.concatenate([LAYOUTS[:, order] for order in orders])
        self.by_clue = {
            number: holds(clue, self.first if number < self.cover else self.last)
            for number, clue in enumerate(clues)
            if number != self.cover
        }
        self.cards = {card: self.last[:, slot] for slot, card in enumerate("ABCDE")}
        self.cards |= {f"old {'ABCDE'[slot]}": self.first[:, slot] for slot in covered}

    def fitting(self, clues=None, struck=None):
        """Those that fit the clues with these numbers, or all of them, and these marks."""
        fit = np.ones(len(self.last), bool)
        for number, holding in self.by_clue.items():
            if clues is None or number in clues:
                fit &= holding
        for card, times in (struck or {}).items():
            fit &= ~np.isin(self.cards[card], times)
        return fit

    def answers(self, clues=None):
        return {tuple(layout) for layout in self.last[self.fitting(clues)].tolist()}

"""What the public log says about each player's layout.

Nothing here reads a secret field, so a player's clues are the same for everyone: they are also
what the opponents know about you.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeAlias

import msgspec

from casenight.games.secrets.cards import (
    BACK_OFFICE,
    FRONT_LINE,
    RED_HERRING,
    SLOTS,
    Slot,
    Time,
)


class Among(msgspec.Struct, frozen=True, cache_hash=True):
    """One of these slots holds this Time, or none of them does."""

    slots: tuple[Slot, ...]
    time: Time
    present: bool = True


class Apart(msgspec.Struct, frozen=True, cache_hash=True):
    one: Slot
    other: Slot
    difference: int


class Later(msgspec.Struct, frozen=True, cache_hash=True):
    later: Slot
    earlier: Slot


class Printed(msgspec.Struct, frozen=True, cache_hash=True):
    """Of `slots`, exactly the `marked` ones hold a Time in `prints`."""

    slots: tuple[Slot, ...]
    marked: tuple[Slot, ...]
    prints: tuple[Time, ...]


class Mixed(msgspec.Struct, frozen=True, cache_hash=True):
    """The cards from `emptied` now lie in `filled`, in any order."""

    emptied: tuple[Slot, ...]
    filled: tuple[Slot, ...]


Fact: TypeAlias = Among | Apart | Later | Printed
Clue: TypeAlias = Fact | Mixed


class File:
    """All that is known about one player's cards."""

    def __init__(self) -> None:
        self.clues: list[Clue] = []
        self.held: tuple[Slot, ...] = SLOTS
        self.face_up: frozenset[Slot] = frozenset()
        self.gone: list[Time] = []

    def within(self, row: tuple[Slot, ...]) -> tuple[Slot, ...]:
        return tuple([slot for slot in row if slot in self.held])

    def use_of(self, card: Time) -> Among:
        """What using a card gives away (D7)."""
        return _usable(card, self.held, self.face_up)

    def turn_up(self, slot: Slot, time: Time) -> None:
        self.clues.append(Among((slot,), time))
        self.face_up |= {slot}


@cache
def _usable(card: Time, held: tuple[Slot, ...], face_up: frozenset[Slot]) -> Among:
    return Among(tuple(s for s in FRONT_LINE if s in held and s not in face_up), card)


_SILENT = frozenset({"turn_began", "collected", "ended"})


def files_from(events: Iterable[Mapping[str, Any]]) -> list[File]:
    """One file per seat, from a log that starts at the first event."""
    opened, *rest = events
    files = [File() for _ in range(opened["seats"])]
    prints = tuple(opened["prints"])
    for event in rest:
        if event["type"] in _SILENT:
            continue
        if event.get("badge") is False:
            user = files[event["seat"]]
            user.clues.append(user.use_of(event["card"]))
        if "target" in event:
            _note_answer(files[event["target"]], event, prints)
        elif event["type"] == "covered":
            _note_cover(files[event["seat"]], tuple(event["emptied"]), tuple(event["filled"]))
    return files


def _note_answer(file: File, event: Mapping[str, Any], prints: tuple[Time, ...]) -> None:
    match event["type"]:
        case "accused":
            _note_accusation(file, event)
        case "measured":
            one, other = event["slots"]
            file.clues.append(Apart(one, other, event["difference"]))
        case "dusted":
            file.clues.append(Printed(file.within(FRONT_LINE), tuple(event["slots"]), prints))
        case "shook_down" | "exposed":
            file.turn_up(event["slot"], event["time"])
        case "informed":
            row = {"front": FRONT_LINE, "back": BACK_OFFICE, "neither": SLOTS}[event["row"]]
            file.clues.append(Among(file.within(row), event["time"], event["row"] != "neither"))
        case "tailed":
            file.clues.append(Later(event["later"], sum(event["slots"]) - event["later"]))
        case "shuffled":
            file.clues.append(Mixed(tuple(event["slots"]), tuple(event["slots"])))
        case _:
            pass


def _note_accusation(file: File, event: Mapping[str, Any]) -> None:
    slot, time = event["slot"], event["time"]
    if event["correct"]:
        file.clues.append(Among((slot,), time))
        file.held = tuple([held for held in file.held if held != slot])
        file.face_up -= {slot}
        file.gone.append(time)
    elif event["herring"]:
        file.turn_up(slot, RED_HERRING)
    else:
        file.clues += [Among((slot,), time, False), Among((slot,), RED_HERRING, False)]


def _note_cover(file: File, emptied: tuple[Slot, ...], filled: tuple[Slot, ...]) -> None:
    file.clues.append(Mixed(emptied, filled))
    file.held = tuple(sorted({*file.held} - {*emptied} | {*filled}))
    file.face_up -= {*emptied}

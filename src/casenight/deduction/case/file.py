"""The case file as Casenight writes it (docs/solver.md). `parsing` takes in what people type.

This is a stored format: a field may be added, but never renamed or dropped.
"""

from typing import Annotated, Any, Final, TypeAlias, get_args

import msgspec

from casenight.deduction.case.model import Accusation, Case, Entry, Has, Lacks, Question
from casenight.deduction.case.names import plain, tidy

FORMAT: Final = 1
"""A file that has no "format" has this one."""
NOBODY_WORDS: Final = ("nobody", "no one", "none")
STASH_WORDS: Final = ("stash", "envelope", *NOBODY_WORDS)
"""What an entry calls the stash, or no player at all, unless a player has that name."""


class CasePlayer(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    cards: int
    answers: bool = True


class QuestionEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    asker: str
    cards: list[str]
    passed: list[str]
    shower: str | None
    shown: str | None
    turn: int | None = None


class EveryoneShowsEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    """A question that went on past the first card shown. `shown` has the cards that were seen."""

    asker: str
    cards: list[str]
    passed: list[str]
    shower: list[str]
    shown: dict[str, str]
    turn: int | None = None


class AccusationEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    accuser: str
    cards: list[str]
    turn: int | None = None


class RightAccusationEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    accuser: str
    cards: list[str]
    correct: bool
    turn: int | None = None


class HasEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    player: str
    has: str
    turn: int | None = None


class LacksEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    player: str
    lacks: str
    turn: int | None = None


FileEntry: TypeAlias = (
    QuestionEntry
    | EveryoneShowsEntry
    | AccusationEntry
    | RightAccusationEntry
    | HasEntry
    | LacksEntry
)

# msgspec describes only unions that have a tag, and entries have none.
_, _ENTRY_SCHEMAS = msgspec.json.schema_components(get_args(FileEntry))
_ANY_ENTRY = msgspec.Meta(extra_json_schema={"anyOf": list(_ENTRY_SCHEMAS.values())})


class CaseFile(msgspec.Struct, frozen=True, omit_defaults=True):
    deck: str | dict[str, list[str]]
    players: list[CasePlayer]
    me: str | None
    hand: list[str]
    face_up: list[str]
    log: list[Annotated[Any, _ANY_ENTRY]]
    everyone_shows: bool | None = None
    """Left out, it is true if any question has a list of showers."""


def write_case(case: Case) -> CaseFile:
    names = _distinct([player.name for player in case.players])
    taken = set(map(plain, names))
    owners = [*names, next((word for word in STASH_WORDS if word not in taken), STASH_WORDS[0])]
    listed = any(isinstance(entry, Question) and entry.also for entry in case.log)
    return CaseFile(
        deck=case.deck.name or {kind: list(cards) for kind, cards in case.deck.kinds.items()},
        players=[
            CasePlayer(name, player.cards, player.answers)
            for name, player in zip(names, case.players, strict=True)
        ],
        me=None if case.me is None else names[case.me],
        hand=list(case.hand),
        face_up=list(case.face_up),
        log=[_write_entry(entry, owners, case.everyone_shows) for entry in case.log],
        everyone_shows=case.everyone_shows or (False if listed else None),
    )


def _write_entry(entry: Entry, names: list[str], everyone_shows: bool) -> FileEntry:
    match entry:
        case Question(asker, cards, passed) if everyone_shows or entry.also:
            return EveryoneShowsEntry(
                names[asker],
                [*cards],
                [names[player] for player in passed],
                [names[player] for player, _ in entry.showings],
                {names[player]: card for player, card in entry.showings if card is not None},
                entry.turn,
            )
        case Question(asker, cards, passed, shower, shown, turn):
            by = None if shower is None else names[shower]
            return QuestionEntry(
                names[asker], [*cards], [names[p] for p in passed], by, shown, turn
            )
        case Accusation(accuser, cards, turn, correct=True):
            return RightAccusationEntry(names[accuser], [*cards], True, turn)
        case Accusation(accuser, cards, turn):
            return AccusationEntry(names[accuser], [*cards], turn)
        case Has(player, card, turn):
            return HasEntry(names[player], card, turn)
        case Lacks(player, card, turn):
            return LacksEntry(names[player], card, turn)


def _distinct(names: list[str]) -> list[str]:
    """Numbers any name that repeats an earlier one: "Ann", "Ann (2)"."""
    taken: dict[str, str] = {}
    for given in names:
        name = base = tidy(given) or "Player"
        number = 1
        while plain(name) in taken:
            number += 1
            name = f"{base} ({number})"
        taken[plain(name)] = name
    return list(taken.values())

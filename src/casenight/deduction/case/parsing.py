"""From a case file to a `Case`, or to a message that says what to mend and where."""

from collections.abc import Mapping, Sequence
from typing import Final

import msgspec

from casenight.deduction.case.decks import Deck
from casenight.deduction.case.entries import EntryReader
from casenight.deduction.case.fields import Fields, as_texts, at
from casenight.deduction.case.file import FORMAT
from casenight.deduction.case.model import Case, Entry, Player
from casenight.deduction.case.names import LONGEST_NAME, Names, plain, quoted, tidy
from casenight.deduction.case.table_names import TableNames
from casenight.engine.errors import Malformed
from casenight.engine.json_file import read_json
from casenight.engine.prose import listing

MOST_BYTES: Final = 2**20
MOST_CARDS: Final = 30
MOST_PLAYERS: Final = 10
MOST_ENTRIES: Final = 1000

_CASE = ("format", "deck", "players", "me", "hand", "face_up", "everyone_shows", "log")
_PLAYER = ("name", "cards", "answers")


def parse_case_file(data: bytes, named_decks: Mapping[str, Deck]) -> Case:
    if len(data) > MOST_BYTES:
        raise Malformed(f"A case file is at most {MOST_BYTES // 2**20} MB; this one is larger.")
    return parse_case(read_json(data, remarks=True), named_decks)


def parse_case(document: object, named_decks: Mapping[str, Deck]) -> Case:
    """Checks the form alone. Whether the log can be true is for `conflict` to say."""
    fields = Fields(document, _CASE, '{"deck": "classic", "players": […], "log": […]}')
    if "deck" not in fields and "events" in fields.others:
        raise Malformed("This is the record of a game, not a case file.")
    if "format" in fields and (version := fields.count("format")) > FORMAT:
        raise Malformed(
            f"This case file has format {version}, and this Casenight reads up to {FORMAT}. "
            "Upgrade Casenight to open it."
        )
    deck, players = _read_deck(fields["deck"], named_decks), _read_players(fields.items("players"))
    case = _read_set_up(fields, deck, players)
    entry_reader = EntryReader(case)
    fields.refuse_stand_in("log", _lists_objects)
    entries = fields.items("log")
    if len(entries) > MOST_ENTRIES:
        raise Malformed(f"A log has at most {MOST_ENTRIES:,} entries, not {len(entries):,}.")
    log: list[Entry] = []
    for number, entry in enumerate(entries, 1):
        with at(f"entry {number}"):
            log.append(entry_reader.entry(entry))
    everyone_shows = case.everyone_shows
    if "everyone_shows" not in fields:
        everyone_shows = entry_reader.showers_were_listed
    return msgspec.structs.replace(case, log=tuple(log), everyone_shows=everyone_shows)


def _lists_objects(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _read_deck(value: object, named_decks: Mapping[str, Deck]) -> Deck:
    if isinstance(value, str):
        return named_decks[Names(list(named_decks), "a deck").find(value)]
    if not isinstance(value, dict) or not 0 < len(value) <= MOST_CARDS:
        names = ", ".join(f'"{name}"' for name in named_decks)
        raise Malformed(
            f'"deck" must be {names}, or an object from each kind to its cards, '
            f"with up to {MOST_CARDS} cards in all."
        )
    kinds = _distinct(list(value), "kind")
    cards = [as_texts(cards, f"The kind {quoted(kind)}") for kind, cards in value.items()]
    if [] in cards:
        raise Malformed(f"The kind {quoted(kinds[cards.index([])])} has no cards.")
    if (count := sum(map(len, cards))) > MOST_CARDS:
        raise Malformed(f"A deck has at most {MOST_CARDS} cards; this one has {count}.")
    _distinct([card for kind in cards for card in kind], "card")
    return Deck({kind: list(map(tidy, names)) for kind, names in zip(kinds, cards, strict=True)})


def _read_players(items: Sequence[object]) -> tuple[Player, ...]:
    if not 1 <= len(items) <= MOST_PLAYERS:
        raise Malformed(f'"players" must list 1 to {MOST_PLAYERS} players, not {len(items):,}.')
    players = []
    for number, item in enumerate(items, 1):
        with at(f"player {number}"):
            fields = Fields(item, _PLAYER, '{"name": "Ann", "cards": 6}')
            players.append(
                Player(fields.text("name"), fields.count("cards"), fields.switch("answers"))
            )
    _distinct([player.name for player in players], "player")
    return tuple(Player(tidy(player.name), player.cards, player.answers) for player in players)


def _distinct(given: list[str], what: str) -> list[str]:
    names: dict[str, str] = {}
    for typed in given:
        name = tidy(typed[: 10 * LONGEST_NAME])
        if not 0 < len(name) <= LONGEST_NAME:
            raise Malformed(f"A {what}'s name has 1 to {LONGEST_NAME} characters: {quoted(name)}.")
        if plain(name) in names:
            raise Malformed(f"Two {what}s are called {quoted(name)}. Each needs a name of its own.")
        names[plain(name)] = name
    return list(names.values())


def _read_set_up(fields: Fields, deck: Deck, players: tuple[Player, ...]) -> Case:
    names = TableNames(deck, players)
    with at('"me"'):
        me = names.answering(fields.text("me")) if "me" in fields else None
    if me is not None:
        fields.refuse_stand_in("hand", names.is_about_cards)
    with at('"hand"'):
        hand = names.cards(fields.texts("hand"))
    with at('"face_up"'):
        face_up = names.cards(fields.texts("face_up"))

    held, to_deal = sum(player.cards for player in players), len(deck.cards) - len(deck.kinds)
    if held + len(face_up) != to_deal:
        shown = f", with {len(face_up)} face up" if face_up else ""
        hint = ' Cards left over go in "face_up".' if held + len(face_up) < to_deal else ""
        raise Malformed(
            f"The hand sizes do not add up: the players hold {held} cards{shown}, but "
            f"{len(deck.cards)} cards less {len(deck.kinds)} in the stash leave {to_deal}." + hint
        )
    if hand and me is None:
        raise Malformed('There is a "hand", but no "me" to say whose it is.')
    if hand and me is not None and len(hand) != players[me].cards:
        name, size = players[me].name, players[me].cards
        raise Malformed(f'{name} holds {size} cards, but "hand" lists {len(hand)}.')
    if both := [card for card in hand if card in face_up]:
        raise Malformed(f"{listing(both)} cannot be both in your hand and face up.")
    for kind, cards in deck.kinds.items():
        if {*hand, *face_up} >= set(cards):
            raise Malformed(
                f"Every card of the kind {quoted(kind)} is in your hand or face up, "
                "so none is left for the stash."
            )
    everyone_shows = "everyone_shows" in fields and fields.switch("everyone_shows")
    return Case(
        deck=deck, players=players, me=me, hand=hand, face_up=face_up, everyone_shows=everyone_shows
    )

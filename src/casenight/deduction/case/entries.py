"""Reading the entries of a case file's log."""

import re
from typing import Final

from casenight.deduction.case.decks import Card
from casenight.deduction.case.fields import Fields, as_text
from casenight.deduction.case.model import Accusation, Case, Entry, Has, Lacks, Question, Showing
from casenight.deduction.case.names import letters, plain, quoted
from casenight.deduction.case.table_names import TableNames
from casenight.engine.errors import Malformed
from casenight.engine.prose import listing

_FIELDS_OF: Final = {
    "asker": ("cards", "passed", "shower", "shown"),
    "accuser": ("cards", "correct"),
    "player": ("has", "lacks"),
}
_FIELDS: Final = (*_FIELDS_OF, *dict.fromkeys(sum(_FIELDS_OF.values(), ())), "turn")
_HOW_TO_SAY_IT: Final = {
    "asker": 'Whoever showed a card is the "shower", and the card is "shown".',
    "accuser": 'An accusation is a wrong one unless it has "correct": true.',
    "player": 'What is certain goes in "has" or "lacks".',
}
_ABOUT_OUTCOMES = re.compile(
    "won|win|los[est]|result|outcome|verdict|status|correct|right|wrong|true|false|succe|fail|solved"
    "|valid|answer|respon|repl[iy]|show|pass|reveal|refut|disprov|undo|cancel|delet|ignor"
    "|odds|chance|probab|certain|sure|maybe"
)


class EntryReader:
    def __init__(self, table: Case) -> None:
        """`table` is the case without its log."""
        self._table = table
        self._names = TableNames(table.deck, table.players)
        self.showers_were_listed = False
        """Whether any question so far was written as one to which everyone shows."""

    def entry(self, value: object) -> Entry:
        fields = Fields(value, _FIELDS, '{"asker": "Ann", "cards": […], "shower": "Ben"}')
        actors = [actor for actor in _FIELDS_OF if actor in fields]
        if len(actors) != 1:
            raise Malformed('An entry has exactly one of "asker", "accuser" and "player".')
        actor = actors[0]
        self._refuse_other_fields(fields, actor)
        turn = fields.count("turn") if "turn" in fields else None
        if actor == "asker":
            return self._question(fields, turn)
        if actor == "player":
            return self._fact(fields, turn)
        accuser = self._names.answering(fields.text(actor))
        correct = "correct" in fields and fields.switch("correct")
        return Accusation(accuser, self._one_of_each(fields), turn, correct)

    def _refuse_other_fields(self, fields: Fields, actor: str) -> None:
        """No field that could change what the entry means is passed over."""
        for field in _FIELDS:
            if field not in fields or field in (actor, "turn", *_FIELDS_OF[actor]):
                continue
            # A table with a column for every field leaves the unused ones empty or false.
            if fields[field] or (field, actor) == ("correct", "player"):
                raise Malformed(f'"{field}" does not go with "{actor}".')
        if actor == "asker" and "shower" in fields:
            fields.refuse_stand_in("shown", self._names.is_about_cards)
        for field in fields.unexplained:
            if self._could_matter(field, fields.others[field], actor):
                raise Malformed(
                    f"There is no field {quoted(field)}. {_HOW_TO_SAY_IT[actor]} "
                    'A remark goes in "note".'
                )

    def _could_matter(self, field: str, value: object, actor: str) -> bool:
        """By its name, or by a value that is a yes or a no, or that names a card or a player."""
        if value in (None, "", [], {}):
            return False
        if _ABOUT_OUTCOMES.search(letters(field)) or not isinstance(value, str | int | float):
            return True
        text = plain(str(value))
        if not isinstance(value, str):
            return value in (0, 1)
        if _ABOUT_OUTCOMES.search(text) or text in ("yes", "no", "y", "n", "0", "1"):
            return True
        # Beside an accusation, one word is likely to be its result, in whatever language.
        if actor == "accuser" and text.isalpha():
            return True
        names = self._names
        return names.is_about_cards(value) or names.is_player(value) or names.is_nobody(value)

    def _fact(self, fields: Fields, turn: int | None) -> Has | Lacks:
        if ("has" in fields) == ("lacks" in fields):
            raise Malformed('An entry with "player" has either "has" or "lacks".')
        owner = self._names.owner(fields.text("player"))
        if "has" in fields:
            return Has(owner, self._names.card(fields.text("has")), turn)
        if self._names.is_nobody(fields.text("player")):
            raise Malformed(
                '"nobody" with "lacks" can be read in two ways. For a card in the stash write '
                '"has"; for one that is not, write "player": "stash" with "lacks".'
            )
        return Lacks(owner, self._names.card(fields.text("lacks")), turn)

    def _question(self, fields: Fields, turn: int | None) -> Question:
        asker = self._names.answering(fields.text("asker"))
        cards = self._one_of_each(fields)
        showers, listed = self._showers(fields)
        passed = self._players(fields.texts("passed"))
        if asker in (*showers, *passed):
            raise Malformed(f"{self._table.players[asker].name} cannot answer their own question.")
        shown = self._shown(fields, showers)
        for card in shown.values():
            if card not in cards:
                raise Malformed(f"{quoted(card)} was shown, but the question was {listing(cards)}.")
        self.showers_were_listed |= listed and bool(showers)
        if "passed" not in fields:
            passed = self._table.answering(asker)
            if listed or self._table.everyone_shows:
                passed = [player for player in passed if player not in showers]
            elif showers:
                passed = passed[: passed.index(showers[0])]
        showings = (Showing(player, shown.get(player)) for player in showers)
        return Question.answered(asker, cards, passed, showings, turn)

    def _showers(self, fields: Fields) -> tuple[list[int], bool]:
        """Who showed a card, and whether they were given as a list."""
        if "shower" not in fields:
            return [], False
        if not isinstance(fields["shower"], list):
            typed = fields.text("shower")
            if "," not in typed or self._names.is_player(typed):
                return self._players([typed]), False
        return self._players(fields.texts("shower")), True

    def _players(self, typed: list[str]) -> list[int]:
        if len(typed) == 1 and self._names.is_no_player(typed[0]):
            return []
        return list(dict.fromkeys(map(self._names.answering, typed)))

    def _shown(self, fields: Fields, showers: list[int]) -> dict[int, Card]:
        if "shown" not in fields:
            return {}
        if isinstance(given := fields["shown"], dict):
            return self._shown_by_name(given, showers)
        if len(showers) > 1:
            example = f'{{{quoted(self._table.players[showers[0]].name)}: "…"}}'
            raise Malformed(f'With several showers, "shown" says who showed what: {example}.')
        card = self._names.card(fields.text("shown"))
        if not showers:
            raise Malformed(f'{quoted(card)} was shown, but there is no "shower" to say by whom.')
        return {showers[0]: card}

    def _shown_by_name(self, given: dict[str, object], showers: list[int]) -> dict[int, Card]:
        shown: dict[int, Card] = {}
        for typed, value in given.items():
            card = "" if value is None else as_text(value, 'Each card of "shown"')
            if not card.strip():
                continue
            player = self._names.answering(typed)
            name = self._table.players[player].name
            if player not in showers:
                raise Malformed(f'"shown" has a card from {name}, who is not in "shower".')
            if player in shown:
                raise Malformed(f'"shown" has two cards from {name}.')
            shown[player] = self._names.card(card)
        return shown

    def _one_of_each(self, fields: Fields) -> tuple[Card, ...]:
        cards = self._names.cards(fields.texts("cards"))
        for kind, options in self._table.deck.kinds.items():
            if len(named := [card for card in cards if card in options]) != 1:
                found = listing(named) if named else "none"
                raise Malformed(f'"cards" needs one of the kind {quoted(kind)}, and has {found}.')
        return cards

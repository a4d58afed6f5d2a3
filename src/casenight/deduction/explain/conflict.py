"""Which entries of an impossible log are to blame."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby

import msgspec

from casenight.deduction.case.model import Case, Question
from casenight.deduction.count.constraints import Constraints
from casenight.deduction.count.search import Search, pare_down
from casenight.deduction.explain.wording import Wording
from casenight.engine.prose import listing


class Conflict(msgspec.Struct, frozen=True, omit_defaults=True):
    """Entries go by their place in the log, from 0."""

    entries: list[int]
    """These cannot all be true, and none can be spared. The last is the log's first bad entry."""
    suspects: list[int]
    """Those of them without which the whole log could be true."""
    with_hand: bool
    """Whether the player's own hand is part of the conflict."""
    one_question: list[int] = []
    """Entries that look like one question, written once for each player who showed a card."""


def find_conflict(case: Case) -> Conflict | None:
    search = Search()

    def impossible(entries: Sequence[int], case: Case = case) -> bool:
        return search.deal(Constraints.of(case.with_only(entries))) is None

    log = range(len(case.log))
    if not impossible(log):
        return None
    length = bisect_left(log, True, key=lambda length: impossible(log[:length]))
    entries = pare_down(log[:length], impossible)
    return Conflict(
        entries,
        suspects=[one for one in entries if not impossible([*log[:one], *log[one + 1 :]])],
        with_hand=not impossible(entries, msgspec.structs.replace(case, hand=())),
        one_question=_split_question(case, entries),
    )


def _split_question(case: Case, conflicting: list[int]) -> list[int]:
    """A run of entries with one asker and the same cards, in which a shower also passes."""
    answered = {
        number: entry
        for number, entry in enumerate(case.log)
        if isinstance(entry, Question) and entry.showings
    }

    def question(number: int) -> object:
        return (answered[number].asker, answered[number].cards) if number in answered else None

    for asked, numbers in groupby(range(len(case.log)), question):
        run = list(numbers)
        if asked and not set(run).isdisjoint(conflicting):
            showers = {player for number in run for player, _ in answered[number].showings}
            if (
                len(showers) > 1
                and len(run) > 1
                and any(showers & {*answered[n].passed} for n in run)
            ):
                return run
    return []


def describe_conflict(case: Case, conflict: Conflict) -> str:
    """The words "entry N" stand once, for the first bad entry: programs look for them."""
    wording = Wording(case)
    lines = [f"  {entry + 1}. {wording.entry(entry)}." for entry in conflict.entries]
    if conflict.with_hand:
        lines.append(f"  You hold {wording.cards(case.hand)}.")
    if case.face_up:
        lines.append(f"  Face up: {wording.cards(case.face_up)}.")
    if conflict.one_question:
        lines.append(_how_to_join(case, conflict.one_question))
    first = conflict.entries[-1] + 1
    return "\n".join(
        [f"The log cannot be true from entry {first} on. No deal fits all of:", *lines]
    )


def _how_to_join(case: Case, entries: list[int]) -> str:
    questions = [entry for entry in case.with_only(entries).log if isinstance(entry, Question)]
    showings = [(case.players[by].name, card) for q in questions for by, card in q.showings]
    fields: dict[str, object] = {"shower": list(dict(showings))}
    if seen := {name: card for name, card in showings if card is not None}:
        fields["shown"] = seen
    numbers = listing(str(entry + 1) for entry in entries)
    return (
        f"If entries {numbers} are one question to which several players showed a card, "
        f"write it once, with {json.dumps(fields, ensure_ascii=False)[1:-1]}."
    )

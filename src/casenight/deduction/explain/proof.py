"""Why a fact is certain: a few sentences, from a set of entries with none to spare."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from casenight.deduction.case.decks import Card
from casenight.deduction.case.model import Case, Impossible, Question
from casenight.deduction.count.constraints import Constraints
from casenight.deduction.count.search import Search, pare_down
from casenight.deduction.explain.steps import shortest_steps
from casenight.deduction.explain.wording import Wording
from casenight.deduction.sheet import Fact
from casenight.engine.errors import Refusal

Owner: TypeAlias = int | Literal["stash"]


class NotCertain(Refusal):
    code = "not_certain"


class Proof(msgspec.Struct, frozen=True):
    card: Card
    owner: Owner
    holds: bool
    sentences: list[str]
    entries: list[int]
    """Places in the log, from 0. With the set-up they force the fact, and none can be dropped."""
    counting: bool
    """Whether the sentences fall back on "no other deal fits"."""


def explain(case: Case, card: Card, owner: Owner | None = None, *, by_name: bool = False) -> Proof:
    """Why `owner` has or lacks the card; without an owner, why the card is where it is.

    With `by_name`, it names the player whose case it is, in place of "you".
    """
    search = Search()
    log = range(len(case.log))

    deal = search.deal(Constraints.of(case))
    if deal is None:
        raise Impossible
    holders = (holder for holder, hand in enumerate(deal) if hand & case.deck.mask([card]))
    holder = next(holders, None)
    if owner is None:
        asked = case.stash if holder is None else holder
    else:
        asked = case.stash if owner == "stash" else owner
    fact = Fact(card, asked, asked == holder)
    wording = Wording(case, by_name)
    if not _forced(fact, case, search):
        whether = f"whether {wording.fact(fact._replace(holds=True))}"
        doubt = f"where {wording.cards([card])} is" if owner is None else whether
        raise NotCertain(f"It is not certain yet {doubt}.")

    # The shortest argument by hand shows which entries to start from.
    entries = list(log)
    if step := shortest_steps(case, log).get(fact):
        entries = sorted({part.entry for part in step.in_order() if part.entry is not None})
    entries = pare_down(entries, lambda entries: _forced(fact, case.with_only(entries), search))
    step = shortest_steps(case, entries).get(fact)
    return Proof(
        card=card,
        owner="stash" if asked == case.stash else asked,
        holds=fact.holds,
        sentences=wording.argument(step)
        if step
        else _by_counting(fact, case, entries, search, by_name),
        entries=entries,
        counting=step is None,
    )


def explain_card(case: Case, card: Card) -> list[Proof]:
    """Why the card is where it is; or, while that is open, why it is not where it cannot be."""
    with suppress(NotCertain):
        return [explain(case, card)]
    owners: list[Owner] = [*range(len(case.players)), "stash"]
    proofs = []
    for owner in owners:
        with suppress(NotCertain):
            proofs.append(explain(case, card, owner))
    return proofs


def _forced(fact: Fact, case: Case, search: Search) -> bool:
    """Whether no deal fits the case and the opposite of the fact."""
    otherwise, card = Constraints.of(case), case.deck.mask([fact.card])
    if fact.holds:
        otherwise.deny(fact.owner, card)
    else:
        otherwise.one_of[fact.owner].append(card)
    return search.deal(otherwise) is None


def _by_counting(
    fact: Fact, case: Case, entries: list[int], search: Search, by_name: bool
) -> list[str]:
    """Leaves out the passes, cards shown and hand that play no part."""

    def enough(case: Case) -> bool:
        return _forced(fact, case.with_only(entries), search)

    for number in entries:
        while isinstance(question := case.log[number], Question):
            before, after = case.log[:number], case.log[number + 1 :]
            shorter = (replace(case, log=(*before, less, *after)) for less in _less_of(question))
            if not (found := next(filter(enough, shorter), None)):
                break
            case = found
    with_hand = not enough(replace(case, hand=()))
    return Wording(case, by_name).by_counting(fact, entries, with_hand)


def _less_of(question: Question) -> Iterator[Question]:
    """The question with one card shown, or one pass, left out."""
    for showing in question.showings:
        yield question.with_showings(other for other in question.showings if other != showing)
    for player in question.passed:
        yield replace(question, passed=tuple(other for other in question.passed if other != player))

"""Why a fact is certain: a few sentences, from a set of entries with none to spare."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

import msgspec

from casenight.engine.errors import Refusal
from casenight.games.stash.cards import Card
from casenight.games.stash.deduction.case import Case, Impossible
from casenight.games.stash.deduction.position import Position
from casenight.games.stash.deduction.search import Search, pare_down
from casenight.games.stash.deduction.steps import Fact, shortest_steps
from casenight.games.stash.deduction.wording import Wording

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


def explain(case: Case, card: Card, owner: Owner | None = None) -> Proof:
    """Why `owner` has or lacks the card; without an owner, why the card is where it is."""
    search = Search()
    log = range(len(case.log))

    def forced(fact: Fact, entries: Sequence[int]) -> bool:
        otherwise = Position.of(case.with_only(entries))
        if fact.holds:
            otherwise.deny(fact.owner, case.deck.mask([card]))
        else:
            otherwise.one_of[fact.owner].append(case.deck.mask([card]))
        return search.deal(otherwise) is None

    deal = search.deal(Position.of(case))
    if deal is None:
        raise Impossible
    holders = (holder for holder, hand in enumerate(deal) if hand & case.deck.mask([card]))
    holder = next(holders, None)
    if owner is None:
        asked = case.stash if holder is None else holder
    else:
        asked = case.stash if owner == "stash" else owner
    fact = Fact(card, asked, asked == holder)
    wording = Wording(case)
    if not forced(fact, log):
        whether = f"whether {wording.fact(fact._replace(holds=True))}"
        doubt = f"where {wording.cards([card])} is" if owner is None else whether
        raise NotCertain(f"It is not certain yet {doubt}.")

    # The shortest argument by hand shows which entries to start from.
    entries = list(log)
    if step := shortest_steps(case, log).get(fact):
        entries = sorted({part.entry for part in step.in_order() if part.entry is not None})
    entries = pare_down(entries, lambda entries: forced(fact, entries))
    step = shortest_steps(case, entries).get(fact)
    return Proof(
        card=card,
        owner="stash" if asked == case.stash else asked,
        holds=fact.holds,
        sentences=wording.argument(step) if step else wording.by_counting(fact, entries),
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

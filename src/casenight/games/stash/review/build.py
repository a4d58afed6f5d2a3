"""Puts a seat's review together."""

from collections.abc import Mapping
from typing import Any

import msgspec

from casenight.deduction.case.file import write_case
from casenight.engine.events import Seat, plain
from casenight.engine.record import Record
from casenight.engine.review import Voice
from casenight.games.stash import events as e
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.cards import Card
from casenight.games.stash.notes import faults, read_notes
from casenight.games.stash.report import (
    Fact,
    Inquiry,
    NoteFault,
    Owner,
    QuestionReview,
    Source,
    StashReview,
)
from casenight.games.stash.review.decisions import Decision, decisions, states
from casenight.games.stash.review.hindsight import Hindsight
from casenight.games.stash.review.verdicts import summary_of
from casenight.games.stash.view import view


def review(record: Record, seat: Seat, notes: Any, own: bool = False) -> StashReview:
    events: list[e.StashEvent] = msgspec.convert(record.events, list[e.StashEvent])
    names = [occupant["name"] for occupant in record.seats]
    everyone = [Hindsight(events, player, names) for player in range(len(names))]
    mine = everyone[seat]
    made, facts = list(decisions(record, mine)), list(mine.facts())
    timed_out = any(move.seat == seat and move.action is None for move in record.moves)
    return StashReview(
        **summary_of(made, Voice.of(names[seat], own)),
        unjudged=["What the clock decided has no verdict."] if timed_out else [],
        seat=seat,
        turns=sum(isinstance(event, e.TurnBegan) for event in events),
        players=[player.progress() for player in everyone],
        questions=[
            _question(decision, *decision.stashes)
            for decision in made
            if decision.action["type"] == "ask" and decision.stashes
        ],
        facts=facts,
        proofs=mine.proofs(own=own),
        notes=_check_notes(record, mine, facts, notes),
        case=plain(write_case(mine.case)),
        sources=[Source(clue.turn, list(clue.seqs)) for clue in mine.clues],
    )


def _question(decision: Decision, before: int, after: int) -> QuestionReview:
    judge, insight = decision.judge, decision.judge.insight
    cards = judge.cards_of(decision.action)
    better = insight.best_among(judge.now.askable)
    asked, best = (Inquiry(one, round(insight.bits(one), 2)) for one in (cards, better))
    if not judge.loss_of_question(cards) or best.bits <= asked.bits:
        best = asked
    return QuestionReview(judge.now.view.turn_number, decision.seq, asked, best, before, after)


def _check_notes(
    record: Record, own: Hindsight, facts: list[Fact], document: object
) -> list[NoteFault] | None:
    notes = read_notes(document)
    assisted = record.options.get("tutorial") if notes.assistant is None else notes.assistant
    if not (assisted or notes.marks):
        return None
    *_, state = states(own)
    truth: Mapping[Card, Owner] = {
        **{card: seat for seat, hand in enumerate(state.hands) for card in hand},
        **{card: state.seats + CORNERS.index(at) for at, card in state.corners.items()},
        **dict.fromkeys(state.stash, "stash"),
    }
    return faults(notes, view(state, own.seat).marks if assisted else (), truth, facts, own.seat)

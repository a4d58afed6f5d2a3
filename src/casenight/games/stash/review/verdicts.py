"""The judge's score for each decision, in players' words."""

from collections.abc import Iterable, Iterator
from math import log2
from typing import Final

from msgspec.structs import replace

from casenight.engine.offers import Action
from casenight.engine.review import Grade, MoveVerdict, Summary, Voice, grade_of, summarise
from casenight.games.stash import actions
from casenight.games.stash.cards import Card, Triple, in_a_sentence
from casenight.games.stash.judge.reasons import recommend
from casenight.games.stash.judge.scores import NOTHING, Judge
from casenight.games.stash.review.decisions import Decision
from casenight.games.stash.words import capitalised, inside, listed, odds

REPEATED: Final = 0.25
"""The share of its weight that a mistake keeps once a win has already been let go."""
PER_HALVING: Final = 0.1
"""The weight that a question gains each time that its answer halved the possible stashes."""

_BEHIND_THE_BEST: Final = {
    (True, True): "It was close to the best question there.",
    (True, False): "Another question there was likely to tell more.",
    (False, True): "It was close to the best question.",
    (False, False): "Another question was likely to tell more.",
}
"""By whether the game has a board, and whether the question was still a good one."""


def summary_of(decisions: Iterable[Decision], voice: Voice) -> Summary:
    """No moment repeats another, and a win that was let go is a moment only the first time."""
    verdicts: list[MoveVerdict] = []
    distinct: dict[str, MoveVerdict] = {}
    missed_a_win = False
    for decision in decisions:
        verdict, kind = _verdict(decision, voice), decision.action["type"]
        if verdict is None:
            continue
        delay = decision.judge.insight.certain and verdict.better and kind not in ("show", "accuse")
        if delay and missed_a_win:
            verdicts.append(replace(verdict, weight=verdict.weight * REPEATED))
        else:
            verdicts.append(verdict)
            distinct.setdefault(verdict.text, verdict)
            missed_a_win = missed_a_win or bool(delay and kind != "ask")
    summary = summarise(verdicts)
    summary["moments"] = summarise(list(distinct.values()))["moments"]
    return summary


def _verdict(decision: Decision, voice: Voice) -> MoveVerdict | None:
    seq, action, judge, stashes = decision
    loss, weight = judge.score(action)
    if not weight:
        return None
    if action["type"] == "ask" and stashes:
        weight += PER_HALVING * log2(stashes[0] / stashes[1])
    grade = grade_of(loss)
    return MoveVerdict(
        seq=seq,
        grade=grade,
        text=" ".join(_what_happened(decision, grade, voice)),
        better=None if grade == "best" else recommend(judge, _better(decision), voice).review,
        when=f"Turn {judge.now.view.turn_number}",
        loss=round(loss, 3),
        weight=round(weight, 3),
    )


def _better(decision: Decision) -> Action:
    """The judge's best; or its best question here, if the choice of cards was the main fault."""
    judge, action = decision.judge, decision.action
    if judge.worth_here > NOTHING:
        move_was_judged = judge.best == actions.undo()
        if move_was_judged or (action["type"] == "ask" and _cards_at_fault(judge, action)):
            return judge.now.asking(judge.insight.best_among(judge.now.askable))
    return judge.best


def _cards_at_fault(judge: Judge, action: Action) -> bool:
    return judge.loss_of_question(judge.cards_of(action)) > judge.loss_of_staying()


def _what_happened(decision: Decision, grade: Grade, voice: Voice) -> Iterator[str]:
    judge, action = decision.judge, decision.action
    match action["type"]:
        case "ask":
            yield from _asked(decision, grade, voice)
        case "accuse":
            yield from _accused(judge, judge.cards_of(action), grade, voice)
        case "show":
            yield from _showed(judge, action, voice)
        case "end":
            yield from _ended(judge, voice)
        case "roll" if grade == "best":
            yield f"{voice.subject} rolled, and the passage was no better."
        case "roll":
            yield f"{voice.subject} rolled, though the passage promised more."
        case _:
            yield from _went(judge, action, grade, voice)


def _asked(decision: Decision, grade: Grade, voice: Voice) -> Iterator[str]:
    judge, cards = decision.judge, decision.judge.cards_of(decision.action)
    board = judge.now.opening.board
    if board:
        yield f"{voice.subject} asked about {listed(cards[:2])} {inside(cards[2])}."
    else:
        yield f"{voice.subject} asked about {listed(cards)}."
    if judge.insight.certain:
        yield "The answer was already certain, so it could reveal nothing."
        return
    if grade == "best":
        yield (
            "It was as good as any question there." if board else "It was as good as any question."
        )
    elif _cards_at_fault(judge, decision.action):
        yield _fault_in_cards(judge, cards, grade, voice)
    elif judge.worth_here <= NOTHING:
        yield "No question there could tell anything new about the stash."
    else:
        yield "Moving on promised more than staying."
    if decision.stashes:
        before, after = decision.stashes
        if after == 1:
            yield "What came back made the answer certain."
        elif after < before:
            yield f"What came back cut the possible answers from {before} to {after}."
        elif grade == "best":
            yield f"As it turned out, it removed none of the {before} possible answers."


def _fault_in_cards(judge: Judge, cards: Triple, grade: Grade, voice: Voice) -> str:
    """A card is blamed only if the best question does without one like it."""
    insight, board = judge.insight, judge.now.opening.board
    chosen = 2 if board else 3
    named, best = cards[:chosen], insight.best_among(judge.now.askable)[:chosen]
    for card in named:
        if (holder := insight.holder(card)) is not None and card not in best:
            return _known_holder(judge.now.names[holder], card)
    if insight.value(cards) <= NOTHING:
        return "It could tell nothing new about the stash."
    open_to_all = [card for card in named if card in judge.now.view.face_up]
    if open_to_all and all(map(insight.in_doubt, best)):
        return f"Naming {listed(open_to_all)}, which lay face up, tested fewer cards."
    own = list(filter(insight.is_own_in_open_kind, named))
    if own and not any(map(insight.is_own_in_open_kind, best)):
        return f"Naming {listed(own)} from {voice.possessive} own hand tested fewer cards."
    for card in named:
        if insight.is_ruled_out_but_showable(card) and card not in best:
            name = capitalised(in_a_sentence(card))
            return f"{name} was already ruled out, but could still be shown."
    return _BEHIND_THE_BEST[board, grade == "good"]


def _known_holder(name: str, card: Card) -> str:
    return f"It was already certain that {name} had {in_a_sentence(card)}, and could just show it."


def _accused(judge: Judge, cards: Triple, grade: Grade, voice: Voice) -> Iterator[str]:
    insight = judge.insight
    yield f"{voice.subject} accused {listed(cards)}."
    if insight.certain and grade == "best":
        yield "Nothing else fitted, and it won the game."
    elif not insight.chance(cards):
        if cleared := [card for card in cards if not insight.stashed(card)]:
            yield f"The evidence had already ruled out {listed(cleared)}."
        else:
            yield "The evidence had already ruled out those three together."
    else:
        chance, among = odds(judge.chance_of(cards)), insight.possible
        if chance == odds(1 / among):
            yield f"It was a guess among {among} answers, and its chance was {chance}."
        else:
            yield f"It was a guess among {among} answers, some likelier than others."
            yield f"Its chance was {chance}."
        if grade == "good":
            yield "That is a fair risk if the others are close."


def _showed(judge: Judge, action: Action, voice: Voice) -> Iterator[str]:
    now, card, name = judge.now, action["card"], in_a_sentence(action["card"])
    asker, seen = now.names[now.view.turn], now.shown_to(now.view.turn)
    if card in seen:
        yield f"{voice.subject} showed {name} to {asker} again, and gave away no new card."
    elif seen.intersection(now.showable):
        yield f"{voice.subject} showed {name} to {asker}, when a card shown before would have done."
    else:
        yield f"{voice.subject} showed {name} to {asker}. No other card gave away less."


def _ended(judge: Judge, voice: Voice) -> Iterator[str]:
    now, insight = judge.now, judge.insight
    if insight.certain and "accuse" in now.offered:
        yield f"{voice.subject} ended the turn without accusing, though the answer was certain."
        if not judge.plain_to_see:
            yield "It was hard to see: it took more than ticks and crosses."
    elif now.may_travel or "ask" in now.offered:
        if now.may_travel and not now.location:
            yield f"{voice.subject} ended the turn in a corridor, without moving."
        else:
            yield f"{voice.subject} ended the turn without asking a question."
    else:
        yield f"{voice.subject} did not guess, with {insight.possible} answers still possible."


def _went(judge: Judge, action: Action, grade: Grade, voice: Voice) -> Iterator[str]:
    to, arrives = judge.destination(action)
    name, insight = in_a_sentence(to), judge.insight
    if action["type"] == "passage":
        yield f"{voice.subject} took the passage to {name}."
    elif to == judge.now.location:
        yield f"{voice.subject} stayed {inside(to)}."
    elif arrives:
        yield f"{voice.subject} went to {name}."
    else:
        yield f"{voice.subject} headed for {name}, and stopped in a corridor."
    if insight.certain:
        if arrives:
            yield "The answer was certain, and any room would do to accuse from."
        elif grade != "best":
            yield "The answer was certain, and this put off the win."
    elif grade == "best":
        yield "No other move promised more." if arrives else "That roll offered nothing better."
    elif arrives and insight.worth.of(to) <= NOTHING:
        yield "No question there could tell anything new about the stash."
    elif arrives and (holder := insight.holder(to)) is not None:
        yield _known_holder(judge.now.names[holder], to)
    elif _best_looks(judge) and not (arrives and insight.worth.looking.get(to)):
        yield "That passed up a look at a face-down card."
    elif arrives and insight.is_ruled_out_but_showable(to):
        yield "That card was already ruled out, but could still be shown."
    elif not arrives and _better_asks(judge):
        yield "That cost a question."
    else:
        yield (
            "Another move promised a little more."
            if grade == "good"
            else "Another move promised more."
        )


def _best_looks(judge: Judge) -> bool:
    """Whether the best option reaches a corner whose card has not been seen."""
    if judge.best["type"] not in ("move", "passage"):
        return False
    to, arrives = judge.destination(judge.best)
    return arrives and bool(judge.insight.worth.looking.get(to))


def _better_asks(judge: Judge) -> bool:
    """Whether the best option leads to a question on this turn."""
    best = judge.best
    return best["type"] == "ask" or (best["type"] == "move" and judge.destination(best)[1])

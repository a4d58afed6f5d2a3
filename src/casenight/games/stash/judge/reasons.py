"""An option that the judge prefers, and why: a hint now, or what was better in a review."""

from typing import Final, NamedTuple

from casenight.engine.offers import Action
from casenight.engine.review import Voice
from casenight.games.stash.cards import Card, Triple, in_a_sentence
from casenight.games.stash.judge.scores import NOTHING, Judge
from casenight.games.stash.words import capitalised, listed


class Said(NamedTuple):
    """One thought in whole sentences: to a player about to move, and looking back."""

    hint: str
    review: str


_TO_ACCUSE: Final = Said("Any room will do to accuse from.", "Any room would do to accuse from.")


def recommend(judge: Judge, action: Action, voice: Voice) -> Said:
    """The move, and then the reason. `action` is the judge's best, or its best question."""
    move, why = _move(judge, action), _why(judge, action, voice)
    return Said(f"{move.hint} {why.hint}", f"{move.review} {why.review}")


def _move(judge: Judge, action: Action) -> Said:
    match action["type"]:
        case "show":
            card = in_a_sentence(action["card"])
            return Said(f"Show {card}.", f"Showing {card} was better.")
        case "accuse":
            cards = listed(judge.insight.favourite)
            return Said(f"Accuse {cards}.", f"It was time to accuse {cards}.")
        case "ask":
            cards = listed(_chosen(judge, judge.cards_of(action)))
            if judge.now.may_travel:
                return Said(
                    f"Stay and ask about {cards}.", f"Staying to ask about {cards} was better."
                )
            return Said(f"Ask about {cards}.", f"Asking about {cards} was better.")
        case "roll":
            return Said("Roll the dice.", "Rolling was better.")
        case "undo":
            return Said("Undo that move.", "Undoing the move was better.")
        case "end":
            return Said("End the turn.", "Ending the turn was better.")
        case _:
            return _journey(judge, action)


def _chosen(judge: Judge, cards: Triple) -> tuple[Card, ...]:
    """The cards of a question that the asker picks. On the board, the pawn gives the location."""
    return cards[:2] if judge.now.opening.board else cards


def _journey(judge: Judge, action: Action) -> Said:
    to, arrives = judge.destination(action)
    room = in_a_sentence(to)
    if action["type"] == "passage":
        return Said(f"Take the secret passage to {room}.", f"The passage to {room} was better.")
    if arrives:
        return Said(f"Go to {room}.", f"Going to {room} was better.")
    return Said(f"Head for {room}.", f"Heading for {room} was better.")


def _why(judge: Judge, action: Action, voice: Voice) -> Said:
    match action["type"]:
        case "show":
            return _why_show(judge, action["card"])
        case "accuse":
            return Said("Nothing else fits.", "Nothing else fitted.")
        case "ask":
            return _why_ask(judge, judge.cards_of(action), voice)
        case "roll":
            return _why_roll(judge)
        case "undo" if judge.insight.certain:
            return Said(
                "There is a quicker way into a room, to accuse.",
                "There was a quicker way into a room, to accuse.",
            )
        case "undo":
            return Said(
                "There is a way to a better question.", "There was a way to a better question."
            )
        case "end":
            return _why_end(judge)
        case _:
            to, arrives = judge.destination(action)
            return _why_there(judge, to, voice) if arrives else _why_head_for(judge)


def _why_show(judge: Judge, card: Card) -> Said:
    now = judge.now
    asker = now.names[now.view.turn]
    if len(now.showable) == 1:
        return Said(f"No other card fits. Only {asker} sees it.", "No other card fitted.")
    if card in now.shown_to(now.view.turn):
        return Said(
            f"{asker} has seen it before, so it gives away no new card.",
            f"{asker} had seen it before.",
        )
    if len(now.showable) == 3:
        return Said(
            f"All three are new to {asker}, so any will do.", f"All three were new to {asker}."
        )
    return Said(
        f"Both cards are new to {asker}, so either will do.", f"Both cards were new to {asker}."
    )


def _why_ask(judge: Judge, cards: Triple, voice: Voice) -> Said:
    insight, named = judge.insight, _chosen(judge, cards)
    showable = [card for card in cards if insight.can_be_shown(card)]
    if any(insight.holder(card) is not None for card in named):
        return Said(
            "This time a card that is already placed helps: it narrows the question.",
            "For once, a card that was already placed would have narrowed the question.",
        )
    if judge.now.opening.board and all(map(insight.is_own_in_open_kind, named)):
        only = listed(showable, "or")
        return Said(
            f"This time {voice.possessive} own hand helps: only {only} can be shown.",
            f"For once {voice.possessive} own hand helped: only {only} could be shown.",
        )
    if any(map(insight.is_ruled_out_but_showable, named)):
        return Said(
            "This time a ruled-out card helps: who holds it is a clue to other cards.",
            "For once a ruled-out card helped: who held it was a clue to other cards.",
        )
    hidden = [card for card in named if card not in showable]
    tested = [card for card in showable if insight.holder(card) is None]
    if hidden and tested:
        either, these = listed(hidden, "or"), listed(tested)
        return Said(
            f"Nobody can show {either}, so it tests {these}.",
            f"Nobody could show {either}, so it would have tested {these}.",
        )
    doubted = [card for card in cards if insight.in_doubt(card)]
    if not doubted:
        return Said(
            "Learning who holds them helps to settle other cards.",
            "Learning who held them would have helped to settle other cards.",
        )
    if len(doubted) == len(cards):
        subject = "Each of the three cards"
    else:
        subject = "Each" if doubted == list(named) else capitalised(listed(doubted))
    return Said(
        f"{subject} could still be in the stash.", f"{subject} could still have been in the stash."
    )


def _why_roll(judge: Judge) -> Said:
    now = judge.now
    if judge.insight.certain:
        return _TO_ACCUSE
    if "passage" in now.offered:
        return Said(
            "A roll is likely to lead to better questions than the passage.",
            "A roll was likely to lead to better questions than the passage.",
        )
    if "ask" in now.offered:
        return Said(
            "A better room may be in reach. If not, you can still stay.",
            "A better room might have been in reach, and staying was still allowed.",
        )
    if now.location:
        return Said(
            "At this table, each question needs a new room.",
            "At this table, each question needed a new room.",
        )
    return Said("Questions are asked inside rooms.", "Questions are asked inside rooms.")


def _why_end(judge: Judge) -> Said:
    now, insight = judge.now, judge.insight
    if insight.certain:
        return Said(
            "The accusation has to wait for a room.", "The accusation had to wait for a room."
        )
    if now.opening.board and now.location is None:
        return Said("Nobody can ask from a corridor.", "Nobody can ask from a corridor.")
    if "ask" in now.offered and not now.opening.board:
        return Said(
            "No question can tell anything new about the stash.",
            "No question could tell anything new about the stash.",
        )
    if "ask" in now.offered:
        return Said(
            "No question here can tell anything new about the stash.",
            "No question there could tell anything new about the stash.",
        )
    return Said(
        f"{insight.possible} answers still fit, so an accusation would be a guess.",
        "The answer was not yet certain.",
    )


def _why_head_for(judge: Judge) -> Said:
    now = judge.now
    if judge.insight.certain:
        return _TO_ACCUSE
    if any(route.arrives and route.steps for route in (now.view.routes or {}).values()):
        return Said(
            "A question there next is worth more than any in reach now.",
            "A question there next was worth more than any in reach.",
        )
    if "ask" in now.offered:
        return Said("Asking here would tell too little.", "Staying to ask promised too little.")
    return Said(
        "No new room is in reach, and that way leads to the best questions.",
        "No new room was in reach, and that way led to the best questions.",
    )


def _why_there(judge: Judge, to: Card, voice: Voice) -> Said:
    insight = judge.insight
    if insight.certain:
        return _TO_ACCUSE
    if insight.worth.looking.get(to):
        return Said(
            "The card that lies there could rule something out.",
            "The card that lay there could have ruled something out.",
        )
    if insight.in_doubt(to):
        return Said("The stash could be there.", "The stash could have been there.")
    if insight.worth.asking[to] <= NOTHING:
        return Said(
            "It is on the way to better questions.", "It was on the way to better questions."
        )
    if to in judge.now.hand:
        return Said(
            f"That card is in {voice.possessive} hand, so a question there tests who and how.",
            f"That card was in {voice.possessive} hand, so a question there tested who and how.",
        )
    if not insight.can_be_shown(to):
        return Said(
            "Nobody can show that card, so a question there tests who and how.",
            "Nobody could show that card, so a question there tested who and how.",
        )
    return Said(
        "It is not the hiding place, but a question there still tests who and how.",
        "It was not the hiding place, but a question there still tested who and how.",
    )

"""The moments at which the coach speaks.

A lesson that says what to do next is given only when the hint says the same. The others follow
from the log, so a page that was closed at the time still gets them.
"""

from collections.abc import Iterator

from casenight.deduction.case.model import Question
from casenight.deduction.explain.proof import explain
from casenight.engine.coaching import Lesson
from casenight.engine.prose import listing
from casenight.games.stash import events as e
from casenight.games.stash.cards import CREW, INDEX, KINDS, NAMES, Card, Triple, in_a_sentence
from casenight.games.stash.coach.inference import SHORT_PROOF, first_inference
from casenight.games.stash.judge.insight import by_counting
from casenight.games.stash.situation import Situation
from casenight.games.stash.words import inside, listed


def lessons(now: Situation, hinted: str | None) -> tuple[Lesson, ...]:
    """`hinted` is the type of the hint's action, if the player has a prompt."""
    reached = (
        _aim(now),
        _first_showing(now, hinted),
        _first_move(now, hinted),
        _first_location(now, hinted),
        _first_question(now, hinted),
        _first_card(now),
        _hidden_card(now),
        first_inference(now.case),
        _unanswered(now),
        _solved(now, hinted),
    )
    return tuple(filter(None, reached))


def _aim(now: Situation) -> Lesson:
    others = (
        "Every other card is in a hand, or lies face up."
        if now.view.face_up
        else "Every other card has been dealt."
    )
    return Lesson(
        "aim",
        "Your aim",
        "Be the first to name the three cards hidden in the stash: who took it, how, and where it "
        f"is. {others} So each card that you see, starting with your own hand, is one that you "
        "can rule out.",
        "hand",
    )


def _own_question(now: Situation, *, answered: bool) -> Question | None:
    """The player's first question that was answered, or their first that was not."""
    questions = (entry for entry in now.case.log if isinstance(entry, Question))
    return next((q for q in questions if q.asker == now.seat and bool(q.shown) == answered), None)


def _first_showing(now: Situation, hinted: str | None) -> Lesson | None:
    if hinted != "show" or now.view.question is None or now.has_done(e.Shown):
        return None
    asker = now.names[now.view.turn]
    return Lesson(
        "first-showing",
        "A question for you",
        f"{asker} asked about {listed(now.view.question.cards)}. You hold {listed(now.showable)}, "
        f"so you must show {'one' if now.showable[1:] else 'that card'}. Only {asker} sees it.",
        "show",
    )


def _first_move(now: Situation, hinted: str | None) -> Lesson | None:
    if hinted not in ("roll", "move", "passage") or now.has_done(e.Moved):
        return None
    sentences = [f"You play {NAMES[CREW[now.seat]]}."]
    if now.location and not now.has_done(e.Asked):
        sentences.append(f"A question has pulled you to {in_a_sentence(now.location)}.")
    sentences.append("You get to see other players’ cards by asking questions inside rooms.")
    if hinted == "passage":
        sentences.append("From a corner, you may take the secret passage without rolling.")
    elif hinted == "roll":
        sentences.append("Roll, then tap a room to see the way, and tap it again to go.")
    else:
        sentences.append("Tap a room to see the way, and tap it again to go.")
    target = "board" if hinted == "move" else hinted
    return Lesson("first-move", "Your first move", " ".join(sentences), target)


def _first_location(now: Situation, hinted: str | None) -> Lesson | None:
    if hinted != "ask" or now.location is None or now.has_done(e.Asked):
        return None
    here = in_a_sentence(now.location)
    sentences = [
        f"You are {inside(now.location)}, and may ask one question: "
        "a crew member, a method and this room.",
        _who_answers(now),
    ]
    if now.location in now.hand:
        sentences.append(f"You hold {here} yourself, so only the other two can be shown.")
    return Lesson("first-location", "Your first room", " ".join(sentences), "ask")


def _first_question(now: Situation, hinted: str | None) -> Lesson | None:
    """For a quick case, which has no room to arrive in."""
    if hinted != "ask" or now.opening.board or now.has_done(e.Asked):
        return None
    text = (
        "You may ask one question a turn. Tap three rows of the sheet: a crew member, a method "
        f"and a room. {_who_answers(now)}"
    )
    return Lesson("first-question", "Your first question", text, "ask")


def _who_answers(now: Situation) -> str:
    if now.opening.everyone_shows:
        return "Each player who holds any of the three must show you one."
    left = now.names[(now.seat + 1) % len(now.names)]
    return (
        f"It goes round the table from {left}. The first player who holds any of the three must "
        "show you one."
    )


def _first_card(now: Situation) -> Lesson | None:
    question = _own_question(now, answered=True)
    if question is None:
        return None
    sentences = [
        f"{now.names[shower]} showed you {in_a_sentence(card)}, so that card is not in the stash."
        for shower, card in question.showings
        if card
    ]
    if question.passed:
        passers = listing(now.names[seat] for seat in question.passed)
        sentences.append(f"{passers} passed, and so cannot have {listed(question.cards, 'or')}.")
    sentences.append("Keep track in your notes: the assistant marks shown cards and passes.")
    return Lesson("first-card", "Your first card", " ".join(sentences), "notes")


def _hidden_card(now: Situation) -> Lesson | None:
    """The first card that one rival showed to another."""
    for entry in (entry for entry in now.case.log if isinstance(entry, Question)):
        if unseen := [player for player, card in entry.showings if card is None]:
            shower = now.names[unseen[0]]
            return Lesson(
                "hidden-card",
                "A hidden card",
                f"{shower} showed {now.names[entry.asker]} a card, and so holds "
                f"{listed(entry.cards, 'or')}. The assistant leaves this to you: “Note it” gives "
                f"all three one number in {shower}’s column. If {shower} turns out to lack two, "
                "you know the third.",
                "note",
            )
    return None


def _unanswered(now: Situation) -> Lesson | None:
    question = _own_question(now, answered=False)
    if question is None:
        return None
    own = [card for card in question.cards if card in now.hand]
    face_up = [card for card in question.cards if card in now.view.face_up]
    rest = [card for card in question.cards if card not in (*own, *face_up)]
    if face_up:
        meaning = _beside_face_up(own, face_up, rest)
    elif not rest:
        meaning = "You hold all three, so you learned nothing."
    elif now.view.corners:
        meaning = f"So {listed(rest)} must be in the stash, or face down in a corner."
    elif own:
        meaning = f"You hold {listed(own)}, so {listed(rest)} must be in the stash."
    else:
        meaning = "You hold none of them either, so all three must be in the stash."
    return Lesson(
        "unanswered",
        "Nobody could answer",
        f"No other player has {listed(question.cards, 'or')}. {meaning} Everyone saw those "
        "passes, but only you know your hand.",
        "log",
    )


def _beside_face_up(own: list[Card], face_up: list[Card], rest: list[Card]) -> str:
    """What an unanswered question means when it named a card that lies face up."""
    if not rest:
        return "You could already see all three, so you learned nothing."
    held = [f"You hold {listed(own)}."] if own else []
    return " ".join(
        [*held, f"You can see {listed(face_up)} face up, so {listed(rest)} must be in the stash."]
    )


def _solved(now: Situation, hinted: str | None) -> Lesson | None:
    insight = by_counting(now.evidence)
    if not insight.certain or now.seat in now.view.out:
        return None
    sentences = [f"It is {listed(insight.favourite)}.", *_reasons(now, insight.favourite)]
    if hinted == "accuse":
        sentences.append("Accuse now to win. You get only one try.")
    elif now.opening.accuse_anywhere or not now.opening.board:
        sentences.append("To win, name them on your turn.")
    else:
        sentences.append("To win, you must be inside a room on your turn, and name them.")
    target = "accuse" if hinted == "accuse" else "notes"
    return Lesson("solved", "You have the answer", " ".join(sentences), target)


def _reasons(now: Situation, stash: Triple) -> Iterator[str]:
    """Why each card is certain: by elimination, by passes, or by a proof if one is short."""
    others = [column for seat, column in enumerate(now.view.marks) if seat != now.seat]
    seen, last_left, passed_on, worked_out = now.seen, [], [], []
    for name, kind, card in zip(
        ("crew member", "method", "room"), KINDS.values(), stash, strict=True
    ):
        if seen.issuperset(set(kind) - {card}):
            last_left.append(name)
        elif all(column[INDEX[card]] == "n" for column in others) and not now.view.corners:
            passed_on.append(card)
        else:
            worked_out.append(card)
    if last_left:
        yield f"You have seen every other {listing(last_left)}."
    if passed_on:
        yield f"Everyone else has passed on {listed(passed_on)}, which you do not hold."
    if len(worked_out) == 1:
        proof = explain(now.case, worked_out[0])
        if not proof.counting and len(" ".join(proof.sentences)) <= SHORT_PROOF:
            yield from proof.sentences
            return
    if worked_out:
        yield (
            "Taken together, the cards shown and the passes leave no other place for "
            f"{listed(worked_out, 'or')}. "
            "The review will give the proof."
        )

"""The coach of a first game, in either role. It knows only what its pupil's seat knows."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from casenight.engine.coaching import Advice, Hint, Lesson
from casenight.engine.offers import Action
from casenight.engine.prose import listing
from casenight.engine.seat_state import SeatState
from casenight.games.caper.bots import levels
from casenight.games.caper.events import THIEF
from casenight.games.caper.marks import ELSEWHERE, RIGHT
from casenight.games.caper.questions.english import understand

_View = Mapping[str, Any]
_TELLS = {
    "safecracker": "the Safecracker, so the letter was a consonant",
    "driver": "the Driver, so the letter was a vowel",
    "mastermind": "the Mastermind, which hides the kind of letter but is now gone for good",
}


def advise(state: SeatState) -> Advice:
    if state["status"] != "playing" or state["seat"] is None:
        return Advice()
    lessons = _thief_lessons if state["seat"] == THIEF else _detective_lessons
    return Advice(tuple(lessons(state)), _hint(state) if state["prompt"] else None)


def _thief_lessons(state: SeatState) -> Iterator[Lesson]:
    view = state["view"]
    if view["step"] == "plan":
        yield Lesson(
            "plan",
            "Pick your Caper",
            "You will steal a five-letter word. One of its letters must be on no card: here, "
            f"{_letters(view['missing'], 'or')}. You steal the other four, each from a different "
            "card. Type a word, or take an idea.",
            "missing",
        )
    if view["step"] == "steal":
        yield Lesson(
            "steal",
            "Steal a letter",
            f"You still need {_letters(view['to_steal'], 'and')}, in any order. Tap a card that "
            "has one, and send a Thief Card with it, face down. The Detective then asks about "
            "that card’s word, and searches one card.",
            "grid",
        )
    if view["step"] == "steal" and view["meeple"] is not None:
        yield Lesson(
            "meeple",
            "Mind the meeple",
            f"The red meeple stays on {_word(view, view['meeple'])} until the next search. "
            "Steal from under it and you are caught at once.",
            "meeple",
        )
    if caught := _latest(state, "caught"):
        yield Lesson(
            "caught",
            "Caught, but not beaten",
            f"You were found at {_word(view, caught['card'])}, and had to show "
            f"{_TELLS[caught['thief_card']]}. You keep the letter, and the Detective earns one "
            "guess at your Caper. Last out four rounds and two more guesses, and you win.",
            "grid",
        )


def _detective_lessons(state: SeatState) -> Iterator[Lesson]:
    view = state["view"]
    if view["step"] == "question":
        yield Lesson(
            "ask",
            "Find the Thief",
            "The Thief has a secret five-letter word, the Caper, and has just stolen one of its "
            f"letters from one of these {len(view['left'])} cards. Ask a yes-or-no question about "
            "that card’s word. The best ones split the cards in half.",
            "grid",
        )
    if view["step"] in ("question", "search") and view["questions_used"]:
        left = listing([_word(view, card) for card in view["left"]], "or")
        yield Lesson(
            "search",
            "Search a card",
            f"The Thief is at {left}. You get up to two questions, then tap one card to search it. "
            "A catch earns a guess at the Caper. After only one question, it earns a question "
            "about the Caper too.",
            "grid",
        )
    if view["step"] == "interrogation" and (caught := _latest(state, "caught")):
        yield Lesson(
            "caught",
            "Caught!",
            f"One letter of the Caper came from {_word(view, caught['card'])}. The Thief showed "
            f"{_TELLS[caught['thief_card']]}. And exactly one letter of the Caper is on no card: "
            f"{_letters(view['missing'], 'or')}. Now guess a word.",
            "board",
        )
    if guessed := _latest(state, "guessed"):
        yield Lesson("marks", "Read the marks", _marks(guessed["word"], guessed["marks"]), "board")
    if view["step"] == "last_interrogation":
        yield Lesson(
            "last",
            "Two guesses left",
            "The four thefts are done. Your next guess gets its marks, and the one after it is "
            "your last. Name the Caper with either, and you win.",
            "board",
        )


def _marks(word: str, marks: str) -> str:
    sentences = [
        f"{meaning}: {_letters(letters, 'and') if letters else 'none this time'}."
        for sign, meaning in (
            (RIGHT, "X marks a letter in its right place"),
            (ELSEWHERE, "O marks a letter that belongs elsewhere"),
        )
        for letters in ["".join(c for c, got in zip(word, marks, strict=True) if got == sign)]
    ]
    return f"You guessed {word.upper()}. {' '.join(sentences)} The Caper has no place for the rest."


def _hint(state: SeatState) -> Hint:
    view = state["view"]
    if view["step"] == "plan":
        word = view["ideas"][0]
        secret = next(letter for letter in word if letter in view["missing"])
        text = f"Try {word.upper()}. Its Secret Letter, {secret.upper()}, is on no card."
        return Hint(text, {"type": "plan", "word": word}, "actions")
    # Seeded by the position, so that a reload brings the same advice.
    action = levels.hard(state, Random(f"{view['grid']}{state['seq']}"))
    target = f"card-{action['card']}" if "card" in action else "actions"
    return Hint(_reason(action, view), action, target)


def _reason(action: Action, view: _View) -> str:
    match action:
        case {"type": "steal", "letter": letter, "card": card, "thief_card": crew}:
            return f"Steal {letter.upper()} from {_word(view, card)}, with the {crew.title()}."
        case {"type": "ask", "text": text} if view["topic"] == "card":
            question, left = understand(text), [view["grid"][card] for card in view["left"]]
            yes = sum(map(question.holds, left)) if question else 0
            return f"Ask “{text}” It splits the cards {yes} to {len(left) - yes}."
        case {"type": "ask", "text": text}:
            return f"You may ask about the Caper itself. Try “{text}”"
        case {"type": "search", "card": card}:
            why = "the only card left" if len(view["left"]) == 1 else "a likely place"
            return f"Search {_word(view, card)}: it is {why}."
        case {"type": "guess", "word": word} if view["step"] == "last_guess":
            return f"Guess {word.upper()}: no word fits the evidence better."
        case {"type": "guess", "word": word}:
            return f"Guess {word.upper()}: right or wrong, its marks should tell you most."
        case _:
            return "Answer yes or no if the question is fair. If it is not, send it back."


def _latest(state: SeatState, kind: str) -> dict[str, Any] | None:
    return next((event for event in reversed(state["events"]) if event["type"] == kind), None)


def _word(view: _View, card: int) -> str:
    return str(view["grid"][card]).upper()


def _letters(letters: str, conjunction: str) -> str:
    return listing(letters.upper(), conjunction)

"""Checks and previews of typed Capers, guesses and questions (W3, W12, W18, W19).

It has only the view, so no refusal can tell a secret.
"""

import unicodedata
from collections import Counter
from collections.abc import Sequence, Set
from itertools import combinations

import msgspec

from casenight.engine.errors import Illegal
from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.engine.prose import listing
from casenight.games.caper import words
from casenight.games.caper.events import THIEF
from casenight.games.caper.grid import Card, Grid, all_capers, can_steal, cards_with, loot_of
from casenight.games.caper.questions import english, kit
from casenight.games.caper.questions.meaning import Question, SecretLetter
from casenight.games.caper.questions.nearest import nearest
from casenight.games.caper.view import View

LONGEST_QUESTION = 200
_LONGEST_TYPED = 1000
_SUGGESTIONS = 3
_TIMES = {2: "two", 3: "three", 4: "four"}


class WordReading(msgspec.Struct, frozen=True):
    word: str
    secret_letter: str | None = None
    """Of a Caper; a guess need not have one."""


class QuestionReading(msgspec.Struct, frozen=True):
    understood: bool
    reading: str | None = None
    yes: tuple[Card, ...] | None = None
    """How a question about the robbed word splits the cards that are left."""
    no: tuple[Card, ...] | None = None
    to_thief: bool = False
    """Whether the Thief gives the answer, and not the game."""
    suggestions: tuple[str, ...] = ()
    """For a question that is not understood, the nearest ones that are."""


def preview(view: View, action: Action, bots: Set[Seat]) -> object:
    match action["type"]:
        case "plan":
            return read_caper(action["word"], view.grid, view.rules)
        case "guess":
            return WordReading(read_word(action["word"], view.rules))
        case "ask":
            return _read_question(action["text"], view, bot_thief=THIEF in bots)
        case _:
            return {}


def choices(view: View, kind: str, field: str) -> Sequence[object]:
    if kind == "ask":
        return _askable(view)
    return all_capers(view.grid, view.rules) if kind == "plan" else words.dictionary(view.rules)


def explain(view: View, action: Action) -> str | None:
    match view.step, action.get("type"):
        case "question", "search" if not view.questions_used:
            return "Ask a question before you search."
        case "search", "ask":
            return "You have had both of your questions. Search a card."
        case "question" | "search", "guess":
            return "A guess takes an Interrogation: catch the Thief first."
        case _:
            return None


def on_one_line(text: str) -> str:
    """Also without the characters that cannot be shown or stored."""
    shown = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(shown).split())


def read_word(typed: object, rules: int) -> str:
    if not isinstance(typed, str):
        raise Illegal('The "word" must be text: a five-letter word.', "not_a_word")
    word = words.as_listed(typed[:_LONGEST_TYPED])
    if not words.ALPHABET.issuperset(word) or len(typed) > _LONGEST_TYPED:
        raise Illegal("Type one five-letter word, in the letters A to Z.", "not_a_word")
    if len(word) != words.CAPER_LENGTH:
        raise Illegal(f"A Caper has five letters, and that has {len(word)}.", "wrong_length")
    if not words.in_dictionary(word, rules):
        raise Illegal(f"Unknown word: {word.upper()} is not in the dictionary.", "unknown_word")
    return word


def read_caper(typed: object, grid: Grid, rules: int) -> WordReading:
    word = read_word(typed, rules)
    secret = [letter for letter in word if not cards_with(letter, grid)]
    if not secret:
        raise Illegal(
            f"{word.upper()} has no Secret Letter: all of its letters are on the cards.",
            "no_secret_letter",
        )
    if len(secret) > 1:
        letters = list(dict.fromkeys(letter.upper() for letter in secret))
        raise Illegal(
            f"{word.upper()} has more than one Secret Letter: "
            f"{listing(letters, 'and')} are on no card."
            if len(letters) > 1
            else f"{word.upper()} has more than one {letters[0]}, which is on no card. "
            "The Secret Letter may occur only once.",
            "several_secret_letters",
        )
    loot = loot_of(word, grid)
    groups = ("".join(group) for size in (2, 3, 4) for group in combinations(loot, size))
    if crowded := next((group for group in groups if not can_steal(group, grid)), None):
        holders = [held.upper() for held in grid if set(held) & set(crowded)]
        needy = [
            f"{_TIMES[count]} {letter}’s" if count > 1 else letter
            for letter, count in Counter(crowded.upper()).items()
        ]
        raise Illegal(
            f"Too few cards for {word.upper()}: {listing(needy, 'and')} need a card "
            f"each, and only {listing(holders, 'and')} can give them.",
            "too_few_cards",
        )
    return WordReading(word, secret[0])


def _read_question(typed: object, view: View, bot_thief: bool) -> QuestionReading:
    text = _read_text(typed)
    question = english.understand(text, view.grid, view.topic)
    if question is None:
        if english.is_about_position(text, view.grid):
            raise Illegal(
                "Questions are about the words, never about their position in the grid.",
                "grid_position",
            )
        suggestions = _suggestions(text, view)
        if reason := _why_not_passed_on(view, bot_thief):
            raise Illegal(f"{reason} Try “{suggestions[0]}”", "declined", suggestions)
        return QuestionReading(understood=False, to_thief=True, suggestions=suggestions)
    if english.topics(text) - {view.topic}:
        raise Illegal(
            "This question must be about the Caper itself, not about a card."
            if view.topic == "caper"
            else "This question must be about the word being robbed. "
            "Only an Enhanced Interrogation may ask about the Caper.",
            "wrong_topic",
        )
    if view.topic == "caper":
        if not _can_be_asked(question, view):
            raise Illegal(
                "The Thief has already sent two back, so ask about the Caper’s letters.",
                "declined",
                _suggestions(text, view),
            )
        return QuestionReading(True, question.text, to_thief=not question.by_spelling)
    yes = tuple(card for card in view.left if question.holds(view.grid[card]))
    return QuestionReading(True, question.text, yes, tuple(c for c in view.left if c not in yes))


def _read_text(typed: object) -> str:
    if not isinstance(typed, str):
        raise Illegal('The "text" of a question must be text.', "not_a_question")
    if len(typed) > _LONGEST_TYPED or len(text := on_one_line(typed)) > LONGEST_QUESTION:
        raise Illegal(f"A question has at most {LONGEST_QUESTION} characters.", "too_long")
    if any(unicodedata.category(character) == "Cs" for character in text):
        raise Illegal("That question has a broken character in it.", "not_a_question")
    if not any(character.isalnum() for character in text):
        raise Illegal("Type a question that can be answered yes or no.", "not_a_question")
    return text


def _why_not_passed_on(view: View, bot_thief: bool) -> str | None:
    if bot_thief:
        return "The game does not know that question, and a bot Thief cannot answer it."
    if not view.open_questions:
        return "The game does not know that question, and a public table takes no others."
    if view.understood_only:
        return "The game does not know that question, and the Thief has already sent two back."
    return None


def _can_be_asked(question: Question, view: View) -> bool:
    if view.topic == "card":
        return not isinstance(question, SecretLetter)
    return question.by_spelling or not view.understood_only


def _askable(view: View) -> Sequence[str]:
    if view.topic == "card" or not view.understood_only:
        return kit.texts()
    return [question.text for question in kit.stock() if _can_be_asked(question, view)]


def _suggestions(text: str, view: View) -> tuple[str, ...]:
    """Each is accepted if it is sent as it stands."""
    found: dict[str, None] = {}
    for question in nearest(text, view.grid, view.topic, [view.grid[card] for card in view.left]):
        if _can_be_asked(question, view):
            found[question.text] = None
        if len(found) == _SUGGESTIONS:
            break
    return tuple(found)

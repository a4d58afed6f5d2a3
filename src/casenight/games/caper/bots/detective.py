"""The Detective at three levels."""

from collections.abc import Callable
from random import Random

from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.caper import words
from casenight.games.caper.bots import judgement
from casenight.games.caper.bots.belief import believe
from casenight.games.caper.bots.evidence import Evidence, evidence_in
from casenight.games.caper.grid import all_capers, everyday_capers
from casenight.games.caper.marks import RIGHT
from casenight.games.caper.questions import kit
from casenight.games.caper.questions.meaning import Question

_IMPATIENCE = 0.4
"""How often Easy skips its second question."""


def easy(state: SeatState, rng: Random) -> Action:
    """Asks whatever tells some cards apart, and forgets the O marks of all but the last guess."""
    view = state["view"]
    if view["step"] in ("question", "search"):
        impatient = view["questions_used"] and rng.random() < _IMPATIENCE
        return _search_any(state, rng) if impatient else _hunt(state, rng, rng.choice)
    evidence = evidence_in(state["events"])
    earlier = evidence.guesses[:-1]

    def keeps_old_x_marks(word: str) -> bool:
        return all(
            (letter == guessed) == (sign == RIGHT)
            for guess, marks in earlier
            for letter, guessed, sign in zip(word, guess, marks, strict=True)
        )

    recalled = Evidence(guesses=evidence.guesses[-1:])
    return _guess(lambda listed: list(filter(keeps_old_x_marks, recalled.allowed(listed))), rng)


def normal(state: SeatState, rng: Random) -> Action:
    """Halves the cards, and guesses by the marks; it checks only its last guess on the grid."""
    view = state["view"]
    if view["step"] in ("question", "search"):
        left = {view["grid"][card]: 1.0 for card in view["left"]}
        return _hunt(
            state, rng, lambda useful: max(useful, key=lambda q: judgement.answer_bits(q, left))
        )
    if view["topic"] == "caper":
        return _ask(rng.choice([kit.has(letter) for letter in "aeilorst"]))
    evidence = evidence_in(state["events"])
    if view["step"] != "last_guess":
        return _guess(evidence.allowed, rng)
    legal = set(all_capers(evidence.grid))
    return _guess(lambda listed: [word for word in evidence.allowed(listed) if word in legal], rng)


def hard(state: SeatState, rng: Random) -> Action:
    view, evidence = state["view"], evidence_in(state["events"])
    if view["step"] in ("question", "search"):
        return _hunt_by_odds(evidence, view["questions_used"], rng)
    capers = believe(evidence).capers
    if view["topic"] == "caper" and len(capers) > 1:
        return _ask(judgement.best_caper_question(capers, rng))
    return {
        "type": "guess",
        "word": judgement.best_guess(capers, judgement.GUESSES_AFTER[view["step"]], rng),
    }


def _hunt_by_odds(evidence: Evidence, questions_used: int, rng: Random) -> Action:
    # Everyday Capers are a third of the work, and nearly all of the weight while any is left.
    odds = believe(evidence, everyday_capers(evidence.grid)).cards
    if not any(odds):
        odds = believe(evidence).cards
    cards = judgement.card_odds(evidence.grid, odds)
    if question := judgement.next_question(cards, questions_used):
        return _ask(question)
    chances = judgement.search_odds(cards)
    (word,) = rng.choices(list(chances), list(chances.values()))
    return {"type": "search", "card": evidence.grid.index(word)}


def _hunt(state: SeatState, rng: Random, pick: Callable[[list[Question]], Question]) -> Action:
    view = state["view"]
    left = [view["grid"][card] for card in view["left"]]
    if view["step"] == "question":
        useful = [q for q in kit.simple() if 0 < sum(map(q.holds, left)) < len(left)]
        if useful or not view["questions_used"]:
            rng.shuffle(useful)
            return _ask(pick(useful or list(kit.simple())))
    return _search_any(state, rng)


def _search_any(state: SeatState, rng: Random) -> Action:
    return {"type": "search", "card": rng.choice(state["view"]["left"])}


def _guess(fitting: Callable[[tuple[str, ...]], list[str]], rng: Random) -> Action:
    """Any word that fits: an everyday one or, failing that, one from the rest of the dictionary."""
    for listed in (words.everyday(), words.dictionary()):
        if sayable := [word for word in fitting(listed) if not words.is_coarse(word)]:
            return {"type": "guess", "word": rng.choice(sayable)}
    return {"type": "guess", "word": rng.choice(words.everyday())}


def _ask(question: Question) -> Action:
    return {"type": "ask", "text": question.text}

"""The rules: each seat's offers and clock, and the events that an action causes."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec

from casenight.engine.chance import Chance
from casenight.engine.events import Seat
from casenight.engine.game import Clock
from casenight.engine.offers import Action, Offer, actions_in
from casenight.engine.options import Options
from casenight.games.caper import words
from casenight.games.caper.drafts import on_one_line
from casenight.games.caper.events import (
    DETECTIVE,
    THIEF,
    Answered,
    Asked,
    CaperEvent,
    Caught,
    Dealt,
    Guessed,
    Planned,
    Revealed,
    Searched,
    SentBack,
    Started,
    Stole,
    ThiefCard,
    TimedOut,
)
from casenight.games.caper.grid import CARDS, Card, deal, draw_capers, draw_cards, thefts_open
from casenight.games.caper.marks import SOLVED, mark
from casenight.games.caper.questions import stored
from casenight.games.caper.questions.english import understand
from casenight.games.caper.state import State

VERSION = words.RULES
PLANNING_TIMERS = 3
IDEAS = 6

_ASK: Offer = {"type": "ask", "text": None}
_SEARCH: Offer = {"type": "search", "card": tuple(CARDS)}
_GUESS: Offer = {"type": "guess", "word": None}


class CaperOptions(Options, frozen=True, kw_only=True):
    interrogation_clock: Annotated[
        bool,
        msgspec.Meta(
            title="Interrogation clock",
            description="The Detective has two minutes for a guess. Always on at public tables. "
            "A slow game ignores it.",
        ),
    ] = True


def set_up(seats: int, options: CaperOptions, chance: Chance) -> list[CaperEvent]:
    timed = options.public or options.days or (options.interrogation_clock and not options.tutorial)
    seconds = options.pace.interrogation if timed else None
    grid, attempt, picks = deal(chance)
    ideas = draw_capers(grid, chance.draws("ideas"), IDEAS)
    return [
        Started(
            None, VERSION, seats, options.turn_seconds, seconds, open_questions=not options.public
        ),
        Dealt(None, grid, ideas, len(words.card_words()), attempt, picks),
    ]


def follows_chance(state: State, event: CaperEvent, chance: Chance) -> bool:
    if not isinstance(event, Dealt):
        return True
    drawable = len(CARDS) <= event.deck_size < 2**32
    if not drawable or event.picks != draw_cards(chance, event.attempt, event.deck_size):
        return False
    if state.terms.rules == VERSION:
        return event.grid == deal(chance).grid
    # Version 1 had today's cards but other everyday Capers, so it passed over other grids.
    deck = words.card_words()
    return event.deck_size == len(deck) and event.grid == tuple(deck[at] for at in event.picks)


def decided_otherwise(state: State, events: Sequence[CaperEvent]) -> bool:
    """Version 1 drew a late Thief's Caper from other words, understood fewer questions, and had
    other word classes."""
    match events:
        case [TimedOut(step="plan"), Planned()]:
            return state.step == "plan"
        case [Asked()]:
            return state.step == "question" or state.enhanced
        case [Answered(seat=seat, text=text, reading=reading)] if seat == DETECTIVE:
            question = understand(text, state.grid, state.topic)
            unchanged = question is not None and question.by_spelling and question.text == reading
            return (state.step == "question" or state.enhanced) and not unchanged
        case _:
            return False


def prompts(state: State) -> Mapping[Seat, Clock | None]:
    """A question that is sent back returns to the clock of the step that it was asked in (W19)."""
    timer = state.terms.timer
    key = f"{state.step}-{state.round}-{state.questions_used}"
    match state.step:
        case "plan":
            return {THIEF: Clock(key, PLANNING_TIMERS * timer) if timer else None}
        case "steal" | "answer":
            key = f"{key}-{state.topic}-{state.sent_back}"
            return {THIEF: Clock(key, timer) if timer else None}
        case "question" | "search" | "last_guess":
            return {DETECTIVE: Clock(key, timer) if timer else None}
        case "interrogation" | "last_interrogation":
            seconds = state.terms.interrogation_seconds
            return {DETECTIVE: Clock(key, seconds) if seconds else None}
        case "over":
            return {}


def offers(state: State, seat: Seat) -> Sequence[Offer]:
    match state.step:
        case "plan":
            return [{"type": "plan", "word": None}]
        case "steal":
            return [
                {"type": "steal", "card": cards, "letter": [letter], "thief_card": crew}
                for letter, cards in thefts_open(state.to_steal, state.grid, state.robbed).items()
                for crew in [_thief_cards(state, letter)]
            ]
        case "question":
            return [_ASK, _SEARCH] if state.questions_used else [_ASK]
        case "answer":
            return [{"type": "answer", "reply": _replies(state)}]
        case "search":
            return [_SEARCH]
        case "interrogation" | "last_interrogation" | "last_guess":
            return [_ASK, _GUESS] if state.enhanced else [_GUESS]
        case "over":
            return []


def decide(state: State, seat: Seat, action: Action, chance: Chance) -> list[CaperEvent]:
    match action["type"]:
        case "plan":
            return [Planned(THIEF, words.as_listed(action["word"]))]
        case "steal":
            return _steal(state, action["card"], action["letter"], action["thief_card"])
        case "ask":
            return [_ask(state, on_one_line(action["text"]))]
        case "answer":
            return [_reply(state, action["reply"])]
        case "search":
            return _search(state, action["card"])
        case _:
            return _guess(state, words.as_listed(action["word"]))


def time_out(state: State, seat: Seat, chance: Chance) -> list[CaperEvent]:
    """The Thief makes a random legal move, never a random answer; the Detective loses a step."""
    timed_out = TimedOut(seat, state.step)
    draws = chance.draws("timeout", state.round)
    match state.step:
        case "plan":
            return [timed_out, Planned(THIEF, *draw_capers(state.grid, draws, 1))]
        case "steal":
            thefts = [theft for offer in offers(state, seat) for theft in actions_in(offer)]
            return [timed_out, *decide(state, seat, draws.pick(thefts), chance)]
        case "answer":
            return [timed_out, _reply(state, "unfair")]
        case "last_guess":
            return [timed_out, _won_by(THIEF, state)]
        case _:
            return [timed_out]


def winners(state: State) -> list[Seat]:
    return [] if state.winner is None else [state.winner]


def _thief_cards(state: State, letter: str) -> list[ThiefCard]:
    specialist: ThiefCard = "driver" if letter in words.VOWELS else "safecracker"
    return [specialist, "mastermind"] if state.mastermind else [specialist]


def _steal(state: State, card: Card, letter: str, thief_card: ThiefCard) -> list[CaperEvent]:
    stole = Stole(THIEF, state.round, card, letter, thief_card)
    if card == state.meeple:
        return [stole, Caught(THIEF, card, thief_card, enhanced=False)]
    return [stole]


def _ask(state: State, text: str) -> CaperEvent:
    question = understand(text, state.grid, state.topic)
    if question is None:
        return Asked(DETECTIVE, text, state.topic)
    reading, meaning = question.text, stored.to_json(question)
    if state.topic == "card":
        answer = question.holds(state.grid[state.thefts[-1].card])
        fits = tuple(card for card in CARDS if question.holds(state.grid[card]) == answer)
        return Answered(DETECTIVE, text, answer, "card", reading, fits, meaning)
    if question.by_spelling:
        answer = question.holds(state.caper)
        return Answered(DETECTIVE, text, answer, "caper", reading, None, meaning)
    # To the Thief even where the game is sure, or who answers would tell of the Caper (W22).
    return Asked(DETECTIVE, text, "caper", reading, meaning)


def _replies(state: State) -> list[str]:
    """Where the game is sure of the answer, the Thief cannot give the other one (W18, W22)."""
    meaning = state.pending_meaning
    verdict = stored.from_json(meaning).verdict(state.caper) if meaning else None
    return [*{None: ["yes", "no"], True: ["yes"], False: ["no"]}[verdict], "unfair"]


def _reply(state: State, reply: str) -> CaperEvent:
    text, meaning = state.pending or "", state.pending_meaning
    if reply == "unfair":
        return SentBack(THIEF, text)
    reading = stored.from_json(meaning).text if meaning else None
    return Answered(THIEF, text, reply == "yes", state.topic, reading, None, meaning)


def _search(state: State, card: Card) -> list[CaperEvent]:
    theft = state.thefts[-1]
    if card == theft.card:
        caught = Caught(DETECTIVE, card, theft.thief_card, enhanced=state.questions_used == 1)
        return [Searched(DETECTIVE, card, "caught"), caught]
    return [Searched(DETECTIVE, card, "clue" if card in state.robbed else "miss")]


def _guess(state: State, word: str) -> list[CaperEvent]:
    guessed = Guessed(DETECTIVE, word, mark(word, state.caper))
    if guessed.marks == SOLVED:
        return [guessed, _won_by(DETECTIVE, state)]
    if state.step == "last_guess":
        return [guessed, _won_by(THIEF, state)]
    return [guessed]


def _won_by(winner: Seat, state: State) -> Revealed:
    return Revealed(winner, state.caper, state.thefts)

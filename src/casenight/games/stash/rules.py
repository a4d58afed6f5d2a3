"""What a seat may do, and what comes of it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from casenight.engine.chance import Chance
from casenight.engine.events import Seat
from casenight.engine.game import Clock
from casenight.engine.offers import Action, Offer
from casenight.games.stash import events as e
from casenight.games.stash.board import Route, location_of, routes
from casenight.games.stash.cards import CREW, KINDS, LOCATIONS, METHODS, Card, Triple
from casenight.games.stash.deal import dice_of_turn
from casenight.games.stash.floor_plan import PASSAGES
from casenight.games.stash.state import State

ROLL: Final[Offer] = {"type": "roll"}
MOVE: Final[Offer] = {"type": "move", "to": LOCATIONS}
PASSAGE: Final[Offer] = {"type": "passage"}
UNDO: Final[Offer] = {"type": "undo"}
ASK: Final[Offer] = {"type": "ask", "crew": CREW, "method": METHODS}
ASK_ANYWHERE: Final[Offer] = {"type": "ask", **KINDS}
ACCUSE: Final[Offer] = {"type": "accuse", **KINDS}
END: Final[Offer] = {"type": "end"}


def prompts(state: State) -> Mapping[Seat, Clock | None]:
    """While an answer is awaited the asker is not prompted, which stops their turn clock."""
    if state.over:
        return {}
    opening, turn, question = state.opening, state.turn, state.question
    if opening.turn_seconds is None:
        return dict.fromkeys(question.waiting if question else (turn.seat,))
    if question:
        return dict.fromkeys(question.waiting, Clock(f"show-{turn.number}", opening.show_seconds))
    seconds, floor = opening.turn_seconds, opening.resume_seconds
    return {turn.seat: _turn_clock(turn.number, seconds, floor, turn.asked)}


@lru_cache(maxsize=1024)
def _turn_clock(number: int, seconds: int, floor: int, asked: bool) -> Clock:
    """A question that nobody can answer leaves time to accuse, like one that is answered."""
    return Clock(f"turn-{number}", seconds, floor, resumed=asked)


def offers(state: State, seat: Seat) -> list[Offer]:
    if state.question:
        return [{"type": "show", "card": state.matching(seat, state.question.cards)}]
    turn, location = state.turn, state.location(seat)
    if not state.opening.board:
        return [ACCUSE, END] if turn.asked else [ASK_ANYWHERE, ACCUSE, END]
    allowed = []
    if not (turn.dice or turn.moved or turn.asked):
        allowed += [ROLL, PASSAGE] if location in PASSAGES else [ROLL]
    elif may_move(state):
        allowed.append(MOVE)
    elif turn.moved and not (turn.undone or turn.asked or turn.peeked):
        allowed.append(UNDO)
    if location:
        allowed += [ASK, ACCUSE] if _may_ask(state, location) else [ACCUSE]
    elif state.opening.accuse_anywhere:
        allowed.append(ACCUSE)
    return [*allowed, END]


def may_move(state: State) -> bool:
    turn = state.turn
    return turn.dice is not None and not (turn.moved or turn.asked or state.over)


def _may_ask(state: State, location: Card) -> bool:
    return not state.turn.asked and location != barred_location(state)


def barred_location(state: State) -> Card | None:
    """The location in which `must_move` forbids this turn's question."""
    turn = state.turn
    if state.opening.must_move and turn.seat not in state.pulled:
        return location_of(turn.origin)
    return None


def corners_to_look_in(state: State) -> tuple[Card, ...]:
    """The corners whose card a move there would show. Staying in one shows nothing."""
    return tuple(corner for corner in state.corners if corner != state.turn.origin)


def routes_of_turn(state: State) -> Mapping[Card, Route]:
    return routes(state.opening.plan, state.turn.origin, sum(state.turn.dice or ()))


def decide(state: State, seat: Seat, action: Action, chance: Chance) -> list[e.StashEvent]:
    place = state.place(seat)
    match action["type"], place:
        case "roll", _:
            return [e.Rolled(seat, dice_of_turn(state, chance))]
        case "move", _:
            return _move(state, seat, action["to"])
        case "passage", str(corner):
            return _arrive(state, e.Moved(seat, PASSAGES[corner], None, (), passage=True))
        case "undo", _:
            origin = state.turn.origin
            return [
                e.Undone(seat, location_of(origin), None if isinstance(origin, str) else origin)
            ]
        case "ask", _:
            location = action.get("location", place)
            return _ask(state, seat, (action["crew"], action["method"], location))
        case "show", _:
            return [e.Shown(seat, state.turn.seat, action["card"])]
        case "accuse", _:
            return _accuse(state, seat, (action["crew"], action["method"], action["location"]))
        case _:
            return [e.TurnEnded(seat, timed_out=False), _next_turn(state)]


def time_out(state: State, seat: Seat, chance: Chance) -> list[e.StashEvent]:
    """A turn just ends. A card is shown for its holder: one that the asker has seen, if any."""
    if state.question is None:
        return [e.TurnEnded(seat, timed_out=True), _next_turn(state)]
    asker = state.turn.seat
    cards = state.matching(seat, state.question.cards)
    seen = [card for card in cards if card in state.seen[asker]]
    # A fixed order would tell the asker that the holder lacks the cards earlier in it.
    # Holders who run out of time together draw apart, or one's card would hint at the other's hand.
    purpose = f"show-{seat}" if state.opening.everyone_shows else "show"
    card = chance.draws(purpose, state.turn.number).pick(seen or cards)
    return [e.Shown(seat, asker, card, timed_out=True)]


def winners(state: State) -> list[Seat]:
    return [] if state.winner is None else [state.winner]


def _move(state: State, seat: Seat, location: Card) -> list[e.StashEvent]:
    route = routes_of_turn(state)[location]
    if route.stop is None:
        return _arrive(state, e.Moved(seat, location, None, route.path, passage=False))
    walked = route.path[: route.path.index(route.stop) + 1]
    return [e.Moved(seat, None, route.stop, walked, passage=False)]


def _arrive(state: State, moved: e.Moved) -> list[e.StashEvent]:
    """Coming into a location with a face-down card, you look at it."""
    location = moved.location
    if location is not None and location in corners_to_look_in(state):
        return [moved, e.Peeked(moved.seat, location, state.corners[location])]
    return [moved]


def _ask(state: State, asker: Seat, cards: Triple) -> list[e.StashEvent]:
    """The question goes round from the asker's left and stops at the first match.

    Where everyone answers it does not stop: all who cannot show a card pass at once.
    """
    events: list[e.StashEvent] = [e.Asked(asker, cards)]
    for seat in state.seats_after(asker):
        if not state.matching(seat, cards):
            events.append(e.Passed(seat))
        elif not state.opening.everyone_shows:
            break
    all_passed = len(events) == state.seats
    return [*events, e.Unanswered(asker)] if all_passed else events


def _accuse(state: State, seat: Seat, cards: Triple) -> list[e.StashEvent]:
    accused = e.Accused(seat, cards, cards == state.stash, state.stash)
    if accused.correct or len(state.out) + 1 == state.seats:
        winner = seat if accused.correct else None
        return [accused, e.Revealed(None, winner, state.hands, state.stash, state.corners)]
    return [accused, _next_turn(state)]


def draw(state: State) -> list[e.StashEvent]:
    return [e.Revealed(None, None, state.hands, state.stash, state.corners)]


def _next_turn(state: State) -> e.TurnBegan:
    """The last player left takes turn after turn."""
    turn = state.turn
    for seat in state.seats_after(turn.seat):
        if seat not in state.out:
            return e.TurnBegan(seat, turn.number + 1)
    return e.TurnBegan(turn.seat, turn.number + 1)

"""The whole table, with nothing hidden, and how each event changes it."""

from collections.abc import Mapping
from typing import Final, Literal

import msgspec
from msgspec.structs import replace

from casenight.engine.events import Seat
from casenight.games.secrets import events as e
from casenight.games.secrets.cards import SLOTS, Card, Slot, Time

ACTIONS_A_TURN: Final = 2

Taken = Literal["collect", "accuse"] | Time


class Player(msgspec.Struct, frozen=True):
    cards: tuple[Card | None, ...] = (None,) * len(SLOTS)
    evidence: int = 0
    locker: int = 0
    ready: bool = False

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple([slot for slot, card in enumerate(self.cards) if card])

    @property
    def face_down(self) -> tuple[Slot, ...]:
        return tuple([slot for slot, card in enumerate(self.cards) if card and not card.face_up])

    def time_at(self, slot: Slot) -> Time:
        card = self.cards[slot]
        if card is None:
            raise ValueError(f"Slot {slot} is empty.")
        return card.time


class State(msgspec.Struct, frozen=True):
    opened: e.Opened
    players: tuple[Player, ...]
    pool: int
    discarded: int = 0
    badge: Seat | None = None
    first: Seat = 0
    turn: Seat | None = None
    """`None` while cards are being chosen."""
    turns: int = 0
    idle_turns: int = 0
    """Turns begun since the pool last shrank."""
    taken: tuple[Taken, ...] = ()
    actions_left: int = 0
    replying: Seat | None = None
    result: e.Revealed | None = None

    @property
    def seats(self) -> int:
        return len(self.players)


def begin(opened: e.Opened) -> State:
    return State(opened, (Player(),) * opened.seats, opened.pool)


def evolve(state: State, event: e.SecretsEvent) -> State:
    match event:
        case e.TurnBegan():
            return _turn_began(state, event.seat)
        case e.Collected():
            return _from_pool(_take(state, "collect"), event.seat)
        case e.Accused():
            return _accused(_take(state, "accuse"), event)
        case e.Used():
            state = replace(state, actions_left=0) if event.badge else _take(state, event.card)
            return _used(state, event)
        case e.Exposed():
            return _turn_up(replace(state, replying=None), event.target, event.slot)
        case e.Covered():
            moves = dict(zip(event.emptied, event.to or (), strict=True))
            return _move(replace(state, actions_left=0), event.seat, moves)
        case e.Claimed():
            return replace(state, badge=event.seat, actions_left=0)
        case e.Ended():
            return replace(state, actions_left=0)
        case e.Discarded():
            return replace(state, pool=state.pool - 1, discarded=state.discarded + 1, idle_turns=0)
        case e.Picked():
            return replace(state, first=event.first)
        case e.Arranged():
            cards = tuple(Card(time) for time in event.cards or ())
            return _with(state, event.seat, cards=cards, ready=True)
        case e.Revealed():
            return replace(state, result=event, actions_left=0)
        case e.Opened() | e.TimedOut():
            return state


def _turn_began(state: State, seat: Seat) -> State:
    # Nobody else can accuse during this turn, so a card's safety may as well end as it begins.
    cards = [card and Card(card.time, card.face_up) for card in state.players[seat].cards]
    return replace(
        _with(state, seat, cards=tuple(cards)),
        turn=seat,
        turns=state.turns + 1,
        idle_turns=state.idle_turns + 1,
        taken=(),
        actions_left=ACTIONS_A_TURN,
    )


def _accused(state: State, event: e.Accused) -> State:
    state = _gain(state, event.seat, -1)
    if event.correct:
        state = _with(state, event.seat, locker=state.players[event.seat].locker + 1)
        state = _lay(state, event.target, {event.slot: None})
        return replace(state, badge=event.target) if state.seats > 2 else state
    state = _gain(state, event.target, 1)
    if event.herring:
        return _turn_up(_from_pool(state, event.target), event.target, event.slot)
    return state


def _used(state: State, event: e.CardUse) -> State:
    match event:
        case e.ShookDown():
            state = replace(state, replying=event.target if event.reply else None)
            return _turn_up(state, event.target, event.slot)
        case e.Shuffled(swapped=True, slots=(one, other)):
            return _move(state, event.target, {one: other, other: one})
        case e.PulledRank():
            return _gain(_gain(state, event.target, -1), event.seat, 1)
        case _:
            return state


def _take(state: State, action: Taken) -> State:
    return replace(state, taken=(*state.taken, action), actions_left=state.actions_left - 1)


def _from_pool(state: State, seat: Seat) -> State:
    return _gain(replace(state, pool=state.pool - 1, idle_turns=0), seat, 1)


def _gain(state: State, seat: Seat, pieces: int) -> State:
    return _with(state, seat, evidence=state.players[seat].evidence + pieces)


def _turn_up(state: State, seat: Seat, slot: Slot) -> State:
    player = state.players[seat]
    if slot not in player.face_down:
        return state
    return _lay(state, seat, {slot: Card(player.time_at(slot), face_up=True, safe=True)})


def _move(state: State, seat: Seat, moves: Mapping[Slot, Slot]) -> State:
    """Picks up the cards and lays them face down."""
    player = state.players[seat]
    laid = {to: Card(player.time_at(slot)) for slot, to in moves.items()}
    return _lay(state, seat, dict.fromkeys(moves) | laid)


def _lay(state: State, seat: Seat, laid: Mapping[Slot, Card | None]) -> State:
    cards = [laid.get(slot, card) for slot, card in enumerate(state.players[seat].cards)]
    return _with(state, seat, cards=tuple(cards))


def _with(state: State, seat: Seat, **changes: object) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))

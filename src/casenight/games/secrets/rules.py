"""From an action, or a clock that ran out, to the events that follow."""

from collections.abc import Sequence
from functools import reduce
from typing import Final

from casenight.engine.chance import Chance
from casenight.engine.events import Seat
from casenight.engine.game import Clock
from casenight.engine.offers import Action
from casenight.engine.options import Options, Seconds
from casenight.engine.pace import LIVE
from casenight.games.secrets import events as e
from casenight.games.secrets import powers
from casenight.games.secrets.cards import RED_HERRING, SLOTS, TIMES, Slot, Time
from casenight.games.secrets.scoring import reveal
from casenight.games.secrets.state import State, evolve
from casenight.games.secrets.teams import partner_of

VERSION: Final = 1
PIECES_A_PLAYER: Final = 8
PRINTED_TIMES: Final = (2, 3, 5, 8)
IDLE_ROUNDS: Final = 3
TIMERS_TO_ARRANGE: Final = 3


class SecretsOptions(Options, frozen=True, kw_only=True):
    timer: Seconds | None = 45


def set_up(seats: int, options: Options, chance: Chance) -> list[e.SecretsEvent]:
    pool = PIECES_A_PLAYER * seats
    return [
        e.Opened(None, VERSION, seats, pool, PRINTED_TIMES, IDLE_ROUNDS, options.turn_seconds),
        e.Picked(None, _first(seats, chance)),
    ]


def prompts(state: State) -> dict[Seat, Clock | None]:
    timer = state.opened.timer
    if state.result:
        return {}
    if state.turn is None:
        clock = Clock("arrange", TIMERS_TO_ARRANGE * timer) if timer else None
        return {seat: clock for seat, player in enumerate(state.players) if not player.ready}
    if state.replying is not None:
        return {state.replying: Clock(f"reply {state.turns}", LIVE.reply) if timer else None}
    if not timer:
        return {state.turn: None}
    return {state.turn: Clock(f"turn {state.turns}", timer, min(timer, LIVE.resume))}


def decide(state: State, seat: Seat, action: Action, chance: Chance) -> list[e.SecretsEvent]:
    return _with_what_follows(state, [_act(state, seat, action)])


def time_out(state: State, seat: Seat, chance: Chance) -> list[e.SecretsEvent]:
    """D16."""
    events: list[e.SecretsEvent]
    if state.turn is None:
        events = [e.Arranged(seat, _random_layout(seat, chance), at_random=True)]
    elif seat == state.replying:
        events = [_expose(state, seat, _random_slot(state, chance), at_random=True)]
    elif "collect" in state.taken:
        events = [e.TimedOut(seat), e.Ended(seat)]
    else:
        events = [e.TimedOut(seat), e.Collected(seat)]
        if state.actions_left > 1 and state.pool > 1:
            events.append(e.Ended(seat))
    return _with_what_follows(state, events)


def follows_chance(state: State, event: e.SecretsEvent, chance: Chance) -> bool:
    match event:
        case e.Picked():
            return event.first == _first(state.seats, chance)
        case e.Arranged(at_random=True):
            return event.cards == _random_layout(event.seat, chance)
        case e.Exposed(at_random=True):
            return event.slot == _random_slot(state, chance)
        case _:
            return True


def _act(state: State, seat: Seat, action: Action) -> e.SecretsEvent:
    match action["type"]:
        case "arrange":
            return e.Arranged(seat, tuple(action["cards"]), at_random=False)
        case "collect":
            return e.Collected(seat)
        case "accuse":
            return _accuse(state, seat, action["seat"], action["slot"], action["time"])
        case "use":
            return powers.use(state, seat, action)
        case "expose":
            return _expose(state, seat, action["slot"], at_random=False)
        case "cover":
            return _cover(state, seat, action["from"], action["to"])
        case "claim" if state.badge is not None:
            return e.Claimed(seat, state.badge)
        case "end":
            return e.Ended(seat)
        case _:
            raise ValueError(f"{action} was never offered.")


def _accuse(state: State, seat: Seat, target: Seat, slot: Slot, time: Time) -> e.Accused:
    truth = state.players[target].time_at(slot)
    correct = time == truth
    return e.Accused(seat, target, slot, time, correct, not correct and truth == RED_HERRING)


def _expose(state: State, seat: Seat, slot: Slot, *, at_random: bool) -> e.Exposed:
    target = _on_turn(state)
    return e.Exposed(seat, target, slot, state.players[target].time_at(slot), at_random)


def _cover(state: State, seat: Seat, lifted: Sequence[Slot], laid: Sequence[Slot]) -> e.Covered:
    emptied, to = zip(*sorted(zip(lifted, laid, strict=True)), strict=True)
    return e.Covered(seat, emptied, tuple(sorted(to)), to, partner_of(seat, state.seats))


def _with_what_follows(state: State, events: list[e.SecretsEvent]) -> list[e.SecretsEvent]:
    state = reduce(evolve, events, state)
    following = _next_by_itself(state)
    return [*events, *_with_what_follows(state, [following])] if following else events


def _next_by_itself(state: State) -> e.SecretsEvent | None:
    """What happens without anyone's choice: the next turn, or D13."""
    if state.turn is None:
        return e.TurnBegan(state.first) if all(p.ready for p in state.players) else None
    if state.pool == 0:
        return None if state.result else reveal(state)
    if state.actions_left or state.replying is not None:
        return None
    if state.idle_turns >= state.opened.idle_rounds * state.seats:
        return e.Discarded(None)
    return e.TurnBegan((state.turn + 1) % state.seats)


def _on_turn(state: State) -> Seat:
    return state.first if state.turn is None else state.turn


def _first(seats: int, chance: Chance) -> Seat:
    return chance.draws("first").below(seats)


def _random_layout(seat: Seat, chance: Chance) -> tuple[Time, ...]:
    return tuple(chance.draws("layout", seat).shuffled(TIMES)[: len(SLOTS)])


def _random_slot(state: State, chance: Chance) -> Slot:
    return chance.draws("reply", state.turns).pick(state.players[_on_turn(state)].face_down)

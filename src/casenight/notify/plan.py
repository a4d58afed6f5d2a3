"""What to send when a push comes due, as its table stands by then, and when to look again."""

from typing import NamedTuple

from msgspec.structs import replace

from casenight.engine.events import Seat
from casenight.engine.pace import DAY
from casenight.notify import wording
from casenight.storage.pushes import Push
from casenight.tables.model.snapshot import Snapshot

_LOOK_AGAIN_SECONDS = 600


class Plan(NamedTuple):
    send: wording.Notification | None
    then: Push | None


def warning_seconds(turn: int) -> float:
    """How long before a deadline its warning comes."""
    return min(turn / 4, DAY)


def plan(
    push: Push,
    snapshot: Snapshot,
    seat: Seat,
    league: str | None,
    *,
    looking: bool,
    now: float,
    wall: float,
) -> Plan:
    """`now` is play time, which the deadlines are in."""
    if snapshot.match.over:
        is_news = push.kind == "result" and snapshot.room.at(seat).unseen_result and not looking
        return Plan(wording.game_over(snapshot, seat) if is_news else None, None)
    clock, turn, send = snapshot.clocks[seat], snapshot.pace.turn, None
    if push.kind == "round" and league is not None and not looking:
        send = wording.new_round(snapshot, seat, league)
    if turn is None or clock.due is None or clock.bot or clock.by_order:
        return Plan(send, None)
    left, warned_of = clock.remaining(now), push.warned_of
    wait = left - warning_seconds(turn)
    if push.kind == "turn" and not looking:
        send = wording.your_move(snapshot, seat, left)
    if wait <= 0 and looking and warned_of != clock.due:
        wait = _LOOK_AGAIN_SECONDS
    elif wait <= 0:
        if warned_of != clock.due and left > 0:
            send = wording.near_deadline(snapshot, seat, left)
        # A missed step may leave the move with the same player, on a new clock.
        wait, warned_of = left + _LOOK_AGAIN_SECONDS, clock.due
    then = replace(push, kind="deadline", send_at=wall + wait, failures=0, warned_of=warned_of)
    return Plan(send, then)

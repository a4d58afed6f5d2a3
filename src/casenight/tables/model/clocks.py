"""Each seat's clock, and when a bot's move is due. All times are play time."""

import random
from collections.abc import Mapping, Sequence, Set
from typing import TypeAlias

from msgspec import Struct

from casenight.engine.events import Seat, Viewer
from casenight.engine.game import Clock
from casenight.engine.pace import Pace
from casenight.tables.model.room import Room


class SeatClock(Struct, frozen=True, omit_defaults=True):
    """Stored with every move: a field may be added with a default, but never renamed."""

    prompted: bool = False
    key: str | None = None
    """The key of the `Clock` that this seat was last on."""
    left: float = 0
    """Seconds that were left when the clock last started."""
    due: float | None = None
    """When the clock runs out or the bot moves. `None` while neither is coming."""
    bot: bool = False
    held: bool = False
    """This bot waits until the one person at the table lets it go on."""
    by_order: bool = False
    """This person's standing order replies, at once."""

    def remaining(self, now: float) -> float:
        """Downtime is refunded with a little to spare, which must not show as extra time."""
        if self.due is None or self.bot:
            return self.left
        return max(0.0, min(self.left, self.due - now))


Clocks: TypeAlias = tuple[SeatClock, ...]

_HELD = SeatClock(prompted=True, bot=True, held=True)


def clocks_after(
    clocks: Sequence[SeatClock],
    room: Room,
    pace: Pace,
    prompts: Mapping[Seat, Clock | None],
    mover: Viewer,
    now: float,
    *,
    hold_bots: bool,
    by_order: Set[Seat] = frozenset(),
) -> Clocks:
    """The clocks once `prompts` are open, after a move by `mover` or a change to the room."""
    after = []
    for seat, clock in enumerate(clocks or [SeatClock()] * len(room.seats)):
        if seat not in prompts:
            clock = SeatClock(False, clock.key, clock.remaining(now)) if clock.prompted else clock
        elif room.at(seat).played_by:
            clock = _HELD if hold_bots else _for_bot(clock, room, pace, seat == mover, now)
        elif seat in by_order:
            clock = SeatClock(True, due=now, by_order=True)
        else:
            clock = _for_person(clock, _at_pace(prompts[seat], pace), room, seat == mover, now)
        after.append(clock)
    return tuple(after)


def next_due(clocks: Clocks) -> float | None:
    return min([clock.due for clock in clocks if clock.due is not None], default=None)


def _at_pace(allowed: Clock | None, pace: Pace) -> Clock | None:
    if allowed is None or pace.turn is None:
        return allowed
    return allowed._replace(seconds=pace.turn, floor=pace.resume)


def _for_person(
    before: SeatClock, allowed: Clock | None, room: Room, moved: bool, now: float
) -> SeatClock:
    left = before.remaining(now)
    if allowed is None:
        return SeatClock(True, before.key, left)
    if allowed.key != before.key:
        left = allowed.seconds
    elif not before.prompted or (moved and allowed.resumed):
        left = max(left, allowed.floor)
    elif before.due is None:
        # The table was paused, which must not make a turn longer than its timer.
        left = max(left, min(allowed.floor, allowed.seconds))
    return SeatClock(True, allowed.key, left, None if room.unattended else now + left)


def _for_bot(before: SeatClock, room: Room, pace: Pace, moved: bool, now: float) -> SeatClock:
    """At an unattended table bots still play up to a person's prompt, which an action can answer.

    With no person's seat left to come round to, they stop at once. But a rated game that everyone
    has left is played out, so that leaving counts.
    """
    if room.skipping if room.members else room.rated:
        return SeatClock(True, due=now, bot=True)
    if all(seated.played_by for _, seated in room.taken()):
        return SeatClock(True, bot=True)
    if before.bot and before.due is not None and not moved:
        return before
    # The pause is drawn without a look at the game, so that it tells nothing.
    pause = 0.0 if room.options["bot_pace"] == "instant" else random.uniform(*pace.bot_delay)
    return SeatClock(True, due=now + pause, bot=True)
